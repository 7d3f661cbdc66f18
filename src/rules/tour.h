/* A lower bound of the cost of winning, for puzzles in which many things must be fetched in any
 * order. That is the travelling salesman's problem, and this is its usual bound: the way to the
 * nearest thing still to be fetched, a minimum spanning tree of them all, and the way from the
 * nearest of them to an exit. It is measured with everything open. */
#ifndef MAZE_RULES_TOUR_H
#define MAZE_RULES_TOUR_H

#include "rules/hopes.h"
#include "rules/legs.h"

enum { MAX_STOPS = 64 };

typedef struct Tour {
  Puzzle *puzzle;
  uint32_t count; /* of stops: things without which no exit can be reached */
  uint32_t things[MAX_STOPS];
  uint32_t sites[MAX_STOPS];
  Cost *costs; /* for each site: to each stop, and then to an exit */
} Tour;

/* What is left of a tour in some state. */
typedef struct Remainder {
  uint64_t stops; /* as a set */
  Cost cost;      /* from the first of them on */
} Remainder;

INTERNAL void plan_tour(Tour *tour, Hopes *hopes, Walker *walker);

INTERNAL Remainder tour_remainder(const Tour *tour, const uint64_t *state);

/* The bound from a site; NO_COST if no win lies that way. */
INTERNAL Cost tour_bound(const Tour *tour, const Remainder *remainder, uint32_t site);

#endif
