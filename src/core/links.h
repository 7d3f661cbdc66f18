/* A Map's links: steps between any two tiles, such as stairs and portals.
 *
 * They are a hash table with chaining, in which each link is found under both of its tiles. A chain
 * is kept sorted, so the order of a tile's links doesn't depend on the order in which they were
 * made, and a restored Map breaks ties between paths as the original did. */
#ifndef MAZE_CORE_LINKS_H
#define MAZE_CORE_LINKS_H

#include "core/point.h"

enum { MAX_LINKS = 1 << 20, MAX_LINKS_A_TILE = 1024 };

/* A cost's magnitude is the number of bits in its whole part, and costs are below 2^20. */
enum { COST_MAGNITUDES = 21 };

/* A link as it is seen from one of its two tiles. */
typedef struct LinkEnd {
  Point here, there;
  double cost;         /* 0 where it costs what entering its end does */
  bool leaves, enters; /* whether it can be taken from `here`, and to `here` */
  uint32_t next;       /* in its chain, as an index plus 1; 0 after the last */
} LinkEnd;

typedef struct Links {
  LinkEnd *ends;            /* two for each link, with no gaps */
  uint32_t *chains;         /* the first end of each, as in LinkEnd */
  uint32_t count;           /* of ends */
  uint32_t capacity;        /* of ends, and the number of chains: 0 or a power of two */
  uint32_t far;             /* links between tiles that aren't side by side */
  uint32_t priced;          /* links with a cost of their own */
  double cheapest, dearest; /* bounds of those costs */
  uint32_t by_magnitude[COST_MAGNITUDES]; /* how many of those costs have each magnitude */
} Links;

INLINE bool is_far_link(const LinkEnd *end) {
  int64_t dx = end->here.x - end->there.x;
  int64_t dy = end->here.y - end->there.y;
  return dx * dx + dy * dy > 1;
}

INLINE uint64_t links_bytes(uint32_t capacity) {
  return (uint64_t)capacity * (sizeof(LinkEnd) + sizeof(uint32_t));
}

/* Moves the links to `memory`, which has links_bytes(capacity) bytes. */
INTERNAL void links_move(Links *links, void *memory, uint32_t capacity);

/* There must be room for two more ends, and no link yet that leads the same way. */
INTERNAL void links_add(Links *links, Point from, Point to, bool one_way, double cost);

/* Removes the link that can be taken from one tile to the other, if there is one. */
INTERNAL void links_remove(Links *links, Point from, Point to);

INLINE uint32_t *chain_of(const Links *links, Point at) {
  const uint64_t golden = UINT64_C(0x9e3779b97f4a7c15); /* Fibonacci hashing */
  uint64_t key = (uint64_t)at.y << 29 ^ (uint64_t)at.x;
  return &links->chains[(key * golden >> 40) & (links->capacity - 1)];
}

INLINE const LinkEnd *skip_to_link(const Links *links, Point at, uint32_t next) {
  while (next && !same_point(links->ends[next - 1].here, at)) next = links->ends[next - 1].next;
  return next ? &links->ends[next - 1] : NULL;
}

/* These two go through the links of a tile, and give NULL after the last. */
INLINE const LinkEnd *first_link(const Links *links, Point at) {
  return links->count ? skip_to_link(links, at, *chain_of(links, at)) : NULL;
}

INLINE const LinkEnd *next_link(const Links *links, const LinkEnd *end) {
  return skip_to_link(links, end->here, end->next);
}

#endif
