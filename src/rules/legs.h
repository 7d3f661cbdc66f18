/* A leg is a walk from a tile to a site, on which the state stays as it is. Legs are found by
 * Dijkstra's algorithm on the tiles. */
#ifndef MAZE_RULES_LEGS_H
#define MAZE_RULES_LEGS_H

#include "rules/puzzle.h"

#define NO_COST UINT64_MAX

typedef struct Leg {
  Hop last;  /* its `from` is 0 unless this is the leg's only move */
  Cost cost; /* of all its moves */
} Leg;

/* The tiles at which a walk ends. */
typedef enum { AT_NO_TILE, PAST_PICKUPS, AT_SITES, AT_EACH_TILE } Ending;

typedef struct Walker {
  Puzzle *puzzle;
  Cost *costs; /* by tile; NO_COST where the last walk didn't come */
  uint32_t *parents;
  List reached; /* of tiles */
  Frontier frontier;
} Walker;

INTERNAL Walker new_walker(Puzzle *puzzle);

/* Adds to a list of Legs the cheapest from a tile to each at which a walk ends or passes a pickup,
 * and also each that is one move. The tile itself may be among the ends. Of the state, only what
 * tiles need matters. */
INTERNAL void list_legs_from(Walker *walker, uint32_t from, const uint64_t *state, Ending ending,
                             List *legs);

/* Adds to a list of tiles those of such a leg that is not one move to a site, but for `from`. */
INTERNAL void walk_leg(Walker *walker, uint32_t from, uint32_t to, const uint64_t *state,
                       Ending ending, List *tiles);

/* Sets `costs` to the cost from each tile to the nearest of some goals, with everything open. */
INTERNAL void measure_way_to(Walker *walker, const uint32_t *goals, uint32_t count);

#endif
