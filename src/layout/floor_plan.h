/* A designer's graph, and the floor plan that is made of it. Coordinates are indexed by axis, 0 for
 * x and 1 for y, so that one piece of code serves both. */
#ifndef MAZE_LAYOUT_FLOOR_PLAN_H
#define MAZE_LAYOUT_FLOOR_PLAN_H

#include "core/rng.h"

/* The limits are those of lua/maze/level/graph/design.lua. */
enum {
  PLAN_HALLS = 60,
  PLAN_DEGREE = 8,
  PLAN_JOINS = PLAN_HALLS * PLAN_DEGREE / 2,
  PLAN_FORMS = 8,  /* the ways to turn and mirror a prefab */
  PLAN_POINTS = 4, /* a corridor's two ends and at most two bends */
  PLAN_BOXES = PLAN_HALLS + PLAN_JOINS * (PLAN_POINTS - 1),
  NO_HALL = -1
};

/* Work is counted in comparisons of two boxes. Drawing a hall or a corridor costs about so many. */
enum { PLAN_DRAW_WORK = 20 };

/* The tiles from `low` up to, but not including, `high`. */
typedef struct PlanBox {
  int32_t low[2], high[2];
} PlanBox;

/* A prefab, turned one way. `gaps[axis][end]` is the side that a corridor leaves along that axis,
 * towards lower (0) or higher (1) coordinates. It has a '1' at each offset where a doorway may
 * begin. */
typedef struct HallForm {
  int32_t size[2];
  const char *gaps[2][2];
} HallForm;

/* A hall takes one of its forms. With none, it is any rectangle with sides from `least` to `most`.
 */
typedef struct GraphHall {
  int32_t least, most;
  int form_count;
  HallForm forms[PLAN_FORMS];
  int degree;
  int neighbors[PLAN_DEGREE];
  int joins[PLAN_DEGREE]; /* the join that leads to each neighbour */
} GraphHall;

typedef struct HallGraph {
  int hall_count, join_count;
  GraphHall halls[PLAN_HALLS];
  int32_t corridor_width;
} HallGraph;

typedef struct PlacedHall {
  PlanBox box;
  const HallForm *form; /* NULL for a plain rectangle */
} PlacedHall;

/* The way that the top left tile of a square brush takes. It begins just inside hall `from`, and
 * ends just inside hall `to`. */
typedef struct PlanCorridor {
  int from, to;
  int point_count;
  int32_t points[PLAN_POINTS][2];
} PlanCorridor;

/* Ground that is taken, by a hall or by a straight piece of corridor (NO_HALL). */
typedef struct PlanObstacle {
  PlanBox box;
  int hall;
} PlanObstacle;

/* There is always a tile of wall, at corners too, between halls and corridors that aren't joined.
 */
typedef struct FloorPlan {
  const HallGraph *graph;
  PlacedHall halls[PLAN_HALLS];
  PlanCorridor corridors[PLAN_JOINS];
  PlanObstacle obstacles[PLAN_BOXES]; /* a stack, so that the latest can be taken back */
  int obstacle_count;
  int64_t work; /* grows with the time spent */
} FloorPlan;

/* The tiles between two boxes along an axis; negative where they overlap on it. */
INLINE int32_t plan_gap(const PlanBox *a, const PlanBox *b, int axis) {
  return MAX(b->low[axis] - a->high[axis], a->low[axis] - b->high[axis]);
}

/* The tiles between two boxes, along both axes together. */
INLINE int32_t plan_distance(const PlanBox *a, const PlanBox *b) {
  return MAX(plan_gap(a, b, 0), 0) + MAX(plan_gap(a, b, 1), 0);
}

INLINE int32_t plan_between(Rng *rng, int32_t least, int32_t most) {
  return least + (int32_t)rng_below(rng, (uint32_t)(most - least + 1));
}

/* Whether a box keeps a wall between itself and everything but the two halls that it may touch. */
INLINE bool plan_is_clear(FloorPlan *plan, const PlanBox *box, int hall, int other_hall) {
  for (int i = plan->obstacle_count - 1; i >= 0; i--) {
    const PlanObstacle *obstacle = &plan->obstacles[i];
    plan->work++;
    if (plan_gap(box, &obstacle->box, 0) > 0 || plan_gap(box, &obstacle->box, 1) > 0) continue;
    if (obstacle->hall == NO_HALL) return false;
    if (obstacle->hall != hall && obstacle->hall != other_hall) return false;
  }
  return true;
}

INLINE void plan_take(FloorPlan *plan, const PlanBox *box, int hall) {
  PlanObstacle *obstacle = &plan->obstacles[plan->obstacle_count++];
  obstacle->box = *box;
  obstacle->hall = hall;
}

#endif
