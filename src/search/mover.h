/* A mover says where it fits and what each step costs it. touch.h says which tiles touch, and every
 * search asks those two. */
#ifndef MAZE_SEARCH_MOVER_H
#define MAZE_SEARCH_MOVER_H

#include "search/frontier.h"
#include "search/ground.h"

#define SQRT2 1.41421356237309504880

enum { MAX_MOVER_SIZE = 16 };

/* Entries of a mover's `costs`, besides the costs themselves. */
#define AS_ON_MAP 0.0
#define SOLID_TO_MOVER (-1.0)

/* A mover's costs in fixed point. They are for the kinds of tile that the Map has, so a kind that
 * is only set costs neither time nor precision. */
typedef struct Prices {
  double unit;    /* the Cost of 1 */
  bool uniform;   /* every straight step and link costs the same */
  bool as_ground; /* what is solid to the mover is just what is solid on the Map */
  Cost least_straight, least_diagonal;
  Cost straight[TILE_KINDS], diagonal[TILE_KINDS]; /* of entering a tile */
} Prices;

typedef struct Mover {
  const Map *map;
  bool diagonal;
  int32_t size;        /* it covers so many tiles each way, and its place is the top left one */
  const double *costs; /* NULL, or by tile */
  Points blocked;
  /* The rest is set for the time of a search. */
  const uint8_t *marks; /* of a Ground in which `blocked` is marked; NULL where there is none */
  const Prices *prices;
  bool is_simple; /* the grid is plain, and the mover fits just where the marks say WALKABLE */
} Mover;

/* A mover of one tile, with straight steps and the Map's own costs. */
INTERNAL Mover usual_mover(const Map *map);

INTERNAL void set_prices(Prices *prices, const Mover *mover, const Ground *ground);

/* What entering a kind of tile costs the mover, or SOLID_TO_MOVER. */
INLINE double mover_cost(const Mover *mover, uint8_t tile) {
  if (mover->costs && mover->costs[tile] != AS_ON_MAP) return mover->costs[tile];
  return mover->map->solid[tile] ? SOLID_TO_MOVER : mover->map->cost[tile];
}

/* Tile i of the size * size that the mover covers. It may be outside the map. */
INLINE Point covered_tile(const Mover *mover, Point at, int32_t i) {
  return map_wrapped(mover->map, point_at(at.x + i % mover->size, at.y + i / mover->size));
}

INLINE bool may_cover(const Mover *mover, Point at) {
  if (!map_contains(mover->map, at)) return false;
  uint32_t index = tile_index(mover->map, at);
  if (mover->marks && mover->marks[index] & BLOCKED) return false;
  return mover_cost(mover, mover->map->tiles[index]) > 0;
}

INTERNAL bool large_mover_fits(const Mover *mover, Point at);
INTERNAL uint8_t dearest_tile(const Mover *mover, Point at);

/* The set of steps that a large mover may take from a place where it fits. */
INTERNAL unsigned large_mover_steps(const Mover *mover, Point at);

/* Whether the mover can stand at a place. */
INLINE bool mover_fits(const Mover *mover, Point at) {
  return mover->size == 1 ? may_cover(mover, at) : large_mover_fits(mover, at);
}

/* The kind of tile that the mover pays for at a place where it fits. */
INLINE uint8_t paid_tile(const Mover *mover, Point at) {
  if (mover->size > 1) return dearest_tile(mover, at);
  return mover->map->tiles[tile_index(mover->map, at)];
}

/* The price of the current move, which enters the place `entered`: its `to`, or its `from` in a
 * search that runs backwards. */
INLINE Cost move_price(const Mover *mover, const Moves *move, Point entered) {
  if (move->link && move->link->cost > 0) return (Cost)(move->link->cost * mover->prices->unit);
  uint8_t tile = paid_tile(mover, entered);
  return is_diagonal(move->step) ? mover->prices->diagonal[tile] : mover->prices->straight[tile];
}

/* The set of steps from a place to those where the mover fits. */
INLINE unsigned fitting_steps(const Mover *mover, Point at) {
  unsigned open = 0;
  for (unsigned step = 0; step < step_count(mover->diagonal); step++)
    open |= (unsigned)mover_fits(mover, map_step(mover->map, at, step)) << step;
  return open;
}

/* The octile or Manhattan distance: what a way between two tiles would cost on the cheapest ground,
 * with nothing in between. */
INLINE Cost open_price(const Prices *prices, Point offset, bool diagonal) {
  Cost dx = (Cost)(offset.x < 0 ? -offset.x : offset.x);
  Cost dy = (Cost)(offset.y < 0 ? -offset.y : offset.y);
  Cost both = diagonal ? MIN(dx, dy) : 0;
  return both * prices->least_diagonal + (dx + dy - 2 * both) * prices->least_straight;
}

#endif
