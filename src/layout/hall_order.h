/* The order in which the halls of a graph are placed. */
#ifndef MAZE_LAYOUT_HALL_ORDER_H
#define MAZE_LAYOUT_HALL_ORDER_H

#include "layout/floor_plan.h"

typedef struct HallTurn {
  int hall;
  int partner; /* an earlier hall that a cycle must still get back to, or NO_HALL */
  int between; /* how many halls of that cycle are still to come between the two */
  int load;    /* how many later halls hang from it */
} HallTurn;

typedef struct HallOrder {
  HallTurn turns[PLAN_HALLS];
  int count;
  int turn_of[PLAN_HALLS]; /* by hall; NO_HALL until it has one */
} HallOrder;

/* Orders the halls that can be reached from `root`. Each has a neighbour before it, but the root.
 */
INTERNAL void order_halls(HallOrder *order, const HallGraph *graph, int root);

#endif
