/* Shortest paths on a Map. A search reuses one Search, and cleans up only the tiles that it
 * touched, so a short path costs the same on any size of map.
 *
 * Costs are fixed-point. Equal routes then tie exactly, and the same way on every CPU. */
#ifndef MAZE_SEARCH_SEARCH_H
#define MAZE_SEARCH_SEARCH_H

#include "core/touch.h"

#define SQRT2 1.41421356237309504880

enum { WALKABLE = 1 };

typedef uint64_t Cost;

typedef struct Lead {
  Cost estimate;
  Point at;
} Lead;

typedef struct Search {
  MapListener listener;
  const Map *map;
  uint8_t *ground;
  uint64_t revision, ground_revision;
  Cost *costs;       /* per tile, valid where touched */
  uint32_t *touched; /* tile indices */
  uint32_t touched_count;
  uint8_t *steps; /* of the last path; it shares the memory of `costs` */
  Lead *leads;    /* a heap from the front, and a stack from the back */
  uint32_t lead_capacity;
  uint64_t turn; /* counts the searches */
  uint64_t priced_revision;
  bool priced, uniform;      /* uniform: every walkable tile costs the same */
  double unit;               /* the Cost of 1 */
  Cost price[2][TILE_KINDS]; /* of entering a tile: straight and diagonally */
  Cost least[2];
} Search;

typedef struct Query {
  const Point *sources, *blocked;
  uint32_t source_count, blocked_count;
  bool diagonal;
  bool has_goal, settle_for_nearest;
  Point goal;
  Cost range; /* without a goal: the search measures the way to the sources, up to this */
} Query;

typedef enum { FOUND, EXHAUSTED, OUT_OF_LEADS } Outcome;

/* The caller sets `leads`, and gives more whenever a search runs out. */
INTERNAL void search_init(Search *search, const Map *map, Arena *arena);

/* Changes whenever the map does. */
INLINE uint64_t search_revision(const Search *search) {
  return search->revision + search->map->kinds_revision;
}

/* Brings the prices up to date with the map's kinds of tile. */
INTERNAL void search_price(Search *search);

/* Makes the query's blocked points solid, but for its sources, or undoes that. */
INTERNAL void search_block(Search *search, const Query *query, bool blocked);

/* Sources are walkable. The results stand until search_clean, which must come next. */
INTERNAL Outcome search_run(Search *search, const Query *query);
INTERNAL void search_clean(Search *search);

/* Finds a path from the query's one source, and leaves its `length` steps in `steps`. */
INTERNAL Outcome search_path(Search *search, const Query *query, uint32_t *length);

INTERNAL double search_path_cost(const Search *search, Point from, uint32_t length);

#endif
