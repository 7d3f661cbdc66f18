#include "layout/plan_corridors.h"

#include <stdlib.h>

enum { BENT_DRAWS = 8 }; /* pairs of doorways that are tried for a corridor with bends */

/* A doorway is never at a corner, where it could touch one on the next side. */
static bool allows_doorway(const PlacedHall *hall, const PlanDoorway *doorway, int32_t width) {
  int other = !doorway->axis;
  int32_t offset = doorway->across - hall->box.low[other];
  if (offset < 1 || doorway->across + width >= hall->box.high[other]) return false;
  return !hall->form || hall->form->gaps[doorway->axis][doorway->end][offset] == '1';
}

bool draw_doorway(PlanDoorway *doorway, const PlacedHall *hall, int32_t width, Rng *rng) {
  int other = !doorway->axis;
  int32_t count = hall->box.high[other] - hall->box.low[other] - width - 1;
  if (count < 1) return false;
  int32_t first = plan_between(rng, 0, count - 1);
  for (int32_t i = 0; i < count; i++) {
    doorway->across = hall->box.low[other] + 1 + (first + i) % count;
    if (allows_doorway(hall, doorway, width)) return true;
  }
  return false;
}

/* Adds the place of the brush when it is just inside a doorway. */
static void add_corridor_end(PlanCorridor *corridor, const PlanBox *hall,
                             const PlanDoorway *doorway, int32_t width) {
  int32_t *point = corridor->points[corridor->point_count++];
  int axis = doorway->axis;
  point[axis] = doorway->end ? hall->high[axis] - width : hall->low[axis];
  point[!axis] = doorway->across;
}

static void add_corridor_bend(PlanCorridor *corridor, int axis, int32_t along, int32_t across) {
  int32_t *point = corridor->points[corridor->point_count++];
  point[axis] = along;
  point[!axis] = across;
}

/* The tiles of the straight piece that begins at a point, without those in the halls at the ends.
 */
static PlanBox corridor_piece(const PlanCorridor *corridor, int piece, int32_t width) {
  const int32_t *from = corridor->points[piece];
  const int32_t *to = corridor->points[piece + 1];
  bool is_first = piece == 0;
  bool is_last = piece == corridor->point_count - 2;
  PlanBox box;
  for (int axis = 0; axis < 2; axis++) {
    box.low[axis] = MIN(from[axis], to[axis]);
    box.high[axis] = MAX(from[axis], to[axis]) + width;
    if (from[axis] == to[axis]) continue;
    bool rises = from[axis] < to[axis];
    if (rises ? is_first : is_last) box.low[axis] += width;
    if (rises ? is_last : is_first) box.high[axis] -= width;
  }
  return box;
}

static int32_t corridor_length(const PlanCorridor *corridor, int32_t width) {
  int32_t length = -width;
  for (int i = 1; i < corridor->point_count; i++)
    for (int axis = 0; axis < 2; axis++)
      length += abs(corridor->points[i][axis] - corridor->points[i - 1][axis]);
  return length;
}

static bool corridor_is_clear(FloorPlan *plan, const PlanCorridor *corridor) {
  int last = corridor->point_count - 2;
  for (int piece = 0; piece <= last; piece++) {
    PlanBox box = corridor_piece(corridor, piece, plan->graph->corridor_width);
    int behind = piece == 0 ? corridor->from : NO_HALL;
    int ahead = piece == last ? corridor->to : NO_HALL;
    if (!plan_is_clear(plan, &box, behind, ahead)) return false;
  }
  return true;
}

/* A doorway in the side of a hall that faces another along an axis, with `across` still to be set.
 */
static PlanDoorway facing_doorway(const PlanBox *hall, const PlanBox *other, int axis) {
  bool is_before = hall->low[axis] + hall->high[axis] < other->low[axis] + other->high[axis];
  PlanDoorway doorway = {axis, is_before, 0};
  return doorway;
}

/* Tries each place where the two halls face each other, from the middle outwards. */
static bool find_straight(PlanCorridor *corridor, FloorPlan *plan) {
  const PlacedHall *a = &plan->halls[corridor->from];
  const PlacedHall *b = &plan->halls[corridor->to];
  int32_t width = plan->graph->corridor_width;
  int axis = plan_gap(&a->box, &b->box, 0) > 0 ? 0 : 1;
  int32_t first = MAX(a->box.low[!axis], b->box.low[!axis]) + 1;
  int32_t last = MIN(a->box.high[!axis], b->box.high[!axis]) - 1 - width;
  PlanDoorway out = facing_doorway(&a->box, &b->box, axis);
  PlanDoorway in = facing_doorway(&b->box, &a->box, axis);
  for (int32_t i = 0; i <= last - first; i++) {
    int32_t swing = i % 2 ? (i + 1) / 2 : -(i / 2);
    out.across = first + (last - first) / 2 + swing;
    in.across = out.across;
    if (!allows_doorway(a, &out, width) || !allows_doorway(b, &in, width)) continue;
    corridor->point_count = 0;
    add_corridor_end(corridor, &a->box, &out, width);
    add_corridor_end(corridor, &b->box, &in, width);
    if (corridor_is_clear(plan, corridor)) return true;
  }
  return false;
}

/* Whether a bend at this coordinate lies ahead of a doorway, with a wall between it and the hall.
 */
static bool bend_is_ahead(const PlanBox *hall, const PlanDoorway *doorway, int32_t along,
                          int32_t width) {
  int axis = doorway->axis;
  return doorway->end ? along > hall->high[axis] : along + width < hall->low[axis];
}

/* Draws a doorway of each hall, and joins them by an L, or by a Z if they face each other. */
static bool draw_bent(PlanCorridor *corridor, const FloorPlan *plan, Rng *rng) {
  const PlacedHall *a = &plan->halls[corridor->from];
  const PlacedHall *b = &plan->halls[corridor->to];
  int32_t width = plan->graph->corridor_width;
  PlanDoorway out = facing_doorway(&a->box, &b->box, plan_between(rng, 0, 1));
  PlanDoorway in = facing_doorway(&b->box, &a->box, plan_between(rng, 0, 1));
  if (!draw_doorway(&out, a, width, rng) || !draw_doorway(&in, b, width, rng)) return false;
  int axis = out.axis;
  corridor->point_count = 0;
  add_corridor_end(corridor, &a->box, &out, width);
  if (in.axis == axis) {
    int32_t gap = plan_gap(&a->box, &b->box, axis);
    if (gap < width + 2 || in.across == out.across) return false;
    int32_t along = MIN(a->box.high[axis], b->box.high[axis]) + (gap - width) / 2;
    add_corridor_bend(corridor, axis, along, out.across);
    add_corridor_bend(corridor, axis, along, in.across);
  } else {
    if (!bend_is_ahead(&a->box, &out, in.across, width)) return false;
    if (!bend_is_ahead(&b->box, &in, out.across, width)) return false;
    add_corridor_bend(corridor, axis, in.across, out.across);
  }
  add_corridor_end(corridor, &b->box, &in, width);
  return true;
}

int32_t find_corridor(PlanCorridor *corridor, FloorPlan *plan, int from, int to, int32_t longest,
                      Rng *rng) {
  int32_t width = plan->graph->corridor_width;
  if (plan_distance(&plan->halls[from].box, &plan->halls[to].box) > longest) return 0;
  corridor->from = from;
  corridor->to = to;
  if (find_straight(corridor, plan)) return corridor_length(corridor, width);
  int32_t shortest = 0;
  PlanCorridor bent = *corridor;
  for (int draw = 0; draw < BENT_DRAWS; draw++) {
    plan->work += PLAN_DRAW_WORK;
    if (!draw_bent(&bent, plan, rng)) continue;
    int32_t length = corridor_length(&bent, width);
    if (length > longest || !corridor_is_clear(plan, &bent)) continue;
    *corridor = bent;
    shortest = length;
    longest = length - 1;
  }
  return shortest;
}

void take_corridor(FloorPlan *plan, const PlanCorridor *corridor) {
  for (int piece = 0; piece < corridor->point_count - 1; piece++) {
    PlanBox box = corridor_piece(corridor, piece, plan->graph->corridor_width);
    plan_take(plan, &box, NO_HALL);
  }
}
