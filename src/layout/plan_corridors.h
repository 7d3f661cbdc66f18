/* Corridors between two halls of a floor plan: straight, or with one or two bends. */
#ifndef MAZE_LAYOUT_PLAN_CORRIDORS_H
#define MAZE_LAYOUT_PLAN_CORRIDORS_H

#include "layout/floor_plan.h"

/* Where a corridor leaves a hall. */
typedef struct PlanDoorway {
  int axis;       /* along which it leaves */
  int end;        /* 0 towards lower coordinates, and 1 towards higher ones */
  int32_t across; /* its lowest coordinate on the other axis */
} PlanDoorway;

/* Draws `across` for a doorway whose axis and end are set. False if that side can have none. */
INTERNAL bool draw_doorway(PlanDoorway *doorway, const PlacedHall *hall, int32_t width, Rng *rng);

/* Looks for a clear corridor of at most `longest` tiles between two placed halls. Gives its length,
 * or 0 if it found none. It takes no ground. */
INTERNAL int32_t find_corridor(PlanCorridor *corridor, FloorPlan *plan, int from, int to,
                               int32_t longest, Rng *rng);

INTERNAL void take_corridor(FloorPlan *plan, const PlanCorridor *corridor);

#endif
