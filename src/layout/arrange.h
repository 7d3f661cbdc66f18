/* Lays out a graph of halls compactly, by a randomised search that may fail. */
#ifndef MAZE_LAYOUT_ARRANGE_H
#define MAZE_LAYOUT_ARRANGE_H

#include "layout/hall_order.h"

typedef struct ArrangeOptions {
  int root;          /* the hall that is placed first. It covers the tile (0, 0) */
  PlanBox limits;    /* nothing lies outside these */
  int32_t extent[2]; /* the greatest width and height of the whole */
  int32_t longest;   /* corridor */
  int32_t looseness; /* from 0: how much room a hall leaves for those that hang from it */
} ArrangeOptions;

typedef struct Arranger {
  FloorPlan *plan;
  const ArrangeOptions *options;
  Rng *rng;
  HallOrder order;
  int turn;                             /* the halls of all earlier turns have their places */
  int farthest;                         /* the latest turn that it has got to */
  int failures;                         /* since it got there */
  int obstacles_before[PLAN_HALLS + 1]; /* by turn */
  PlanBox bounds_after[PLAN_HALLS]; /* by turn. Corridors lie within the bounds of their halls */
} Arranger;

/* Begins a search, which keeps all these pointers. False if the graph isn't connected. */
INTERNAL bool arrange_begin(Arranger *arranger, const HallGraph *graph,
                            const ArrangeOptions *options, FloorPlan *plan, Rng *rng);

/* Searches on for about so much work. True once the plan has all its halls and corridors. */
INTERNAL bool arrange_step(Arranger *arranger, int64_t work);

#endif
