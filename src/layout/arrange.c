/* Halls are placed one at a time, each with its corridors to all the neighbours that came before
 * it. Several places are drawn for each, and the cheapest is kept. Where none is found, the search
 * jumps back over a random number of halls, which grows for as long as it gets no further. */
#include "layout/arrange.h"

#include "layout/plan_corridors.h"

#include <stdlib.h>

enum {
  PLACE_DRAWS = 60,  /* the most places that are drawn for a hall in one turn */
  PLACE_CHOICES = 5, /* it stops drawing when so many were good */
  CORRIDOR_COST = 3, /* of a tile of corridor, beside 1 for a tile farther from the middle */
  BEND_COST = 4,
  CROWDING_COST = 6,
  HALL_STRIDE = 7,   /* how far a hall can be counted on to carry a cycle */
  LOOSE_STRIDE = 3,  /* and how much farther for each degree of looseness */
  CYCLE_OPENING = 3, /* the two ends of a cycle like to be this many strides apart, at most */
  ASIDE_ONE_IN = 4,  /* of the places that are drawn need a bend */
  HALL_SIDES = 4
};

/* A place for the hall whose turn it is. */
typedef struct HallPlace {
  PlacedHall hall;
  PlanCorridor corridors[PLAN_DEGREE]; /* to its earlier neighbours */
  PlanBox bounds;
  int32_t wanted; /* length of corridor */
  int32_t cost;
} HallPlace;

/* The neighbours of a hall that were placed before it, with their joins. */
typedef struct EarlierHalls {
  int count;
  int halls[PLAN_DEGREE];
  int joins[PLAN_DEGREE];
} EarlierHalls;

static EarlierHalls earlier_neighbors(const Arranger *arranger, int turn) {
  const GraphHall *hall = &arranger->plan->graph->halls[arranger->order.turns[turn].hall];
  EarlierHalls earlier = {0, {0}, {0}};
  for (int way = 0; way < hall->degree; way++) {
    if (arranger->order.turn_of[hall->neighbors[way]] > turn) continue;
    earlier.halls[earlier.count] = hall->neighbors[way];
    earlier.joins[earlier.count] = hall->joins[way];
    earlier.count++;
  }
  return earlier;
}

/* Draws a hall's form or size, with its top left at (0, 0). */
static PlacedHall draw_hall(const GraphHall *hall, Rng *rng) {
  PlacedHall placed = {{{0, 0}, {0, 0}}, NULL};
  if (hall->form_count > 0) placed.form = &hall->forms[plan_between(rng, 0, hall->form_count - 1)];
  for (int axis = 0; axis < 2; axis++) {
    if (placed.form)
      placed.box.high[axis] = placed.form->size[axis];
    else
      placed.box.high[axis] = plan_between(rng, hall->least, hall->most);
  }
  return placed;
}

static void shift_hall(PlacedHall *hall, int axis, int32_t by) {
  hall->box.low[axis] += by;
  hall->box.high[axis] += by;
}

/* Moves a new hall so that the tile (0, 0) is within it, and off its edge if the limits allow. */
static void move_over_origin(const Arranger *arranger, PlacedHall *hall) {
  for (int axis = 0; axis < 2; axis++) {
    int32_t size = hall->box.high[axis];
    int32_t low = -plan_between(arranger->rng, 1, MAX(size - 2, 1));
    low = MIN(low, arranger->options->limits.high[axis] - size);
    low = MAX(low, arranger->options->limits.low[axis]);
    shift_hall(hall, axis, low);
  }
}

/* The length of corridor that a hall would like. Its load needs room as an area does, so this grows
 * as the square root of that. It also keeps away from a neighbour with more joins than sides. */
static int32_t wanted_length(const Arranger *arranger, int turn, const EarlierHalls *earlier) {
  int32_t load = arranger->order.turns[turn].load;
  for (int i = 0; i < earlier->count; i++)
    load += MAX(arranger->plan->graph->halls[earlier->halls[i]].degree - HALL_SIDES, 0);
  int32_t root = 0;
  while (root * root < load) root++;
  return 1 + root * arranger->options->looseness;
}

/* Moves a new hall so that one of its doorways faces one of a neighbour's. Now and then it goes to
 * the side as well, which a bend must make up for. */
static bool move_beside(const Arranger *arranger, PlacedHall *hall, const PlacedHall *neighbor,
                        int32_t wanted) {
  Rng *rng = arranger->rng;
  int32_t width = arranger->plan->graph->corridor_width;
  int32_t longest = arranger->options->longest;
  int axis = plan_between(rng, 0, 1);
  PlanDoorway out = {axis, plan_between(rng, 0, 1), 0};
  PlanDoorway in = {axis, !out.end, 0};
  if (!draw_doorway(&out, neighbor, width, rng)) return false;
  if (!draw_doorway(&in, hall, width, rng)) return false;
  int32_t widest = plan_between(rng, MIN(wanted, longest), longest);
  int32_t gap = plan_between(rng, 1, widest); /* so short ones are likelier */
  if (out.end)
    shift_hall(hall, axis, neighbor->box.high[axis] + gap);
  else
    shift_hall(hall, axis, neighbor->box.low[axis] - gap - hall->box.high[axis]);
  shift_hall(hall, !axis, out.across - in.across);
  bool goes_aside = rng_below(rng, ASIDE_ONE_IN) == 0;
  if (goes_aside) shift_hall(hall, !axis, plan_between(rng, gap - longest, longest - gap));
  return true;
}

/* Sets the bounds of the whole with this hall in it, and says whether they are allowed. */
static bool fits_limits(const Arranger *arranger, HallPlace *place, int turn) {
  const ArrangeOptions *options = arranger->options;
  const PlanBox *box = &place->hall.box;
  const PlanBox *before = turn > 0 ? &arranger->bounds_after[turn - 1] : box;
  for (int axis = 0; axis < 2; axis++) {
    int32_t low = MIN(before->low[axis], box->low[axis]);
    int32_t high = MAX(before->high[axis], box->high[axis]);
    if (low < options->limits.low[axis] || high > options->limits.high[axis]) return false;
    if (high - low > options->extent[axis]) return false;
    place->bounds.low[axis] = low;
    place->bounds.high[axis] = high;
  }
  return true;
}

/* Says whether the cycle that a hall is on could still be closed, and adds to the cost as its two
 * ends are too near or too far. */
static bool keeps_cycle_open(const Arranger *arranger, HallPlace *place, const HallTurn *turn) {
  if (turn->partner == NO_HALL || turn->between == 0) return true;
  const FloorPlan *plan = arranger->plan;
  int32_t stride = HALL_STRIDE + plan->graph->corridor_width - 1;
  stride += LOOSE_STRIDE * arranger->options->looseness;
  int32_t apart = plan_distance(&place->hall.box, &plan->halls[turn->partner].box);
  if (apart > turn->between * stride + arranger->options->longest) return false;
  place->cost += abs(apart - MIN(turn->between, CYCLE_OPENING) * stride * 2 / 3);
  return true;
}

/* Halls are drawn towards the middle, which keeps the level compact. But those that have neighbours
 * still to place need room for them. */
static int32_t cost_of_position(const Arranger *arranger, const PlanBox *box, int turn,
                                bool is_last) {
  if (turn == 0) return 0;
  const PlanBox *bounds = &arranger->bounds_after[turn - 1];
  int32_t away = 0;
  for (int axis = 0; axis < 2; axis++)
    away += abs(box->low[axis] + box->high[axis] - bounds->low[axis] - bounds->high[axis]) / 2;
  if (is_last) return away;
  return arranger->options->looseness > 0 ? -away : away / 2;
}

/* A hall with neighbours still to place would like all else to be as far off as its corridor is
 * long. */
static int32_t cost_of_crowding(FloorPlan *plan, const HallPlace *place) {
  int32_t nearest = place->wanted;
  for (int i = 0; i < plan->obstacle_count; i++)
    nearest = MIN(nearest, plan_distance(&place->hall.box, &plan->obstacles[i].box));
  plan->work += plan->obstacle_count;
  return CROWDING_COST * (place->wanted - nearest);
}

/* Finds the corridors of a place, and adds their cost. It leaves the plan's ground as it was. */
static bool find_corridors(Arranger *arranger, HallPlace *place, int hall,
                           const EarlierHalls *earlier) {
  FloorPlan *plan = arranger->plan;
  int obstacle_count = plan->obstacle_count;
  plan->halls[hall] = place->hall;
  plan_take(plan, &place->hall.box, hall);
  int found = 0;
  while (found < earlier->count) {
    PlanCorridor *corridor = &place->corridors[found];
    int32_t length = find_corridor(corridor, plan, hall, earlier->halls[found],
                                   arranger->options->longest, arranger->rng);
    if (length == 0) break;
    take_corridor(plan, corridor);
    place->cost +=
        CORRIDOR_COST * abs(length - place->wanted) + BEND_COST * (corridor->point_count - 2);
    found++;
  }
  plan->obstacle_count = obstacle_count;
  return found == earlier->count;
}

/* Draws a place, and says whether it is a good one. */
static bool draw_place(Arranger *arranger, HallPlace *place, int turn,
                       const EarlierHalls *earlier) {
  FloorPlan *plan = arranger->plan;
  const HallTurn *step = &arranger->order.turns[turn];
  const GraphHall *hall = &plan->graph->halls[step->hall];
  plan->work += PLAN_DRAW_WORK;
  place->hall = draw_hall(hall, arranger->rng);
  place->wanted = wanted_length(arranger, turn, earlier);
  if (turn == 0) {
    move_over_origin(arranger, &place->hall);
  } else {
    int neighbor = earlier->halls[plan_between(arranger->rng, 0, earlier->count - 1)];
    if (!move_beside(arranger, &place->hall, &plan->halls[neighbor], place->wanted)) return false;
  }
  const PlanBox *box = &place->hall.box;
  for (int i = 0; i < earlier->count; i++) {
    int32_t distance = plan_distance(box, &plan->halls[earlier->halls[i]].box);
    if (distance > arranger->options->longest) return false;
  }
  bool is_last = earlier->count == hall->degree;
  place->cost = cost_of_position(arranger, box, turn, is_last);
  if (!fits_limits(arranger, place, turn) || !keeps_cycle_open(arranger, place, step)) return false;
  if (!plan_is_clear(plan, box, NO_HALL, NO_HALL)) return false;
  if (!find_corridors(arranger, place, step->hall, earlier)) return false;
  if (!is_last && place->wanted > 1) place->cost += cost_of_crowding(plan, place);
  return true;
}

/* Takes back this turn and all later ones, and then tries to place its hall. */
static bool take_turn(Arranger *arranger, int turn) {
  FloorPlan *plan = arranger->plan;
  plan->obstacle_count = arranger->obstacles_before[turn];
  EarlierHalls earlier = earlier_neighbors(arranger, turn);
  HallPlace places[2];
  HallPlace *best = NULL;
  int choices = 0;
  for (int draw = 0; draw < PLACE_DRAWS && choices < PLACE_CHOICES; draw++) {
    HallPlace *place = best == &places[0] ? &places[1] : &places[0];
    if (!draw_place(arranger, place, turn, &earlier)) continue;
    choices++;
    if (!best || place->cost < best->cost) best = place;
  }
  if (!best) return false;
  int hall = arranger->order.turns[turn].hall;
  plan->halls[hall] = best->hall;
  plan_take(plan, &best->hall.box, hall);
  for (int i = 0; i < earlier.count; i++) {
    plan->corridors[earlier.joins[i]] = best->corridors[i];
    take_corridor(plan, &best->corridors[i]);
  }
  arranger->bounds_after[turn] = best->bounds;
  return true;
}

bool arrange_begin(Arranger *arranger, const HallGraph *graph, const ArrangeOptions *options,
                   FloorPlan *plan, Rng *rng) {
  arranger->plan = plan;
  arranger->options = options;
  arranger->rng = rng;
  arranger->obstacles_before[0] = 0;
  arranger->turn = 0;
  arranger->farthest = 0;
  arranger->failures = 0;
  plan->graph = graph;
  order_halls(&arranger->order, graph, options->root);
  return arranger->order.count == graph->hall_count;
}

bool arrange_step(Arranger *arranger, int64_t work) {
  FloorPlan *plan = arranger->plan;
  plan->work = 0;
  while (arranger->turn < arranger->order.count) {
    if (plan->work >= work) return false;
    if (!take_turn(arranger, arranger->turn)) {
      arranger->failures++;
      int jump = plan_between(arranger->rng, 1, 1 + arranger->failures);
      arranger->turn = MAX(arranger->turn - jump, 0);
      continue;
    }
    arranger->turn++;
    arranger->obstacles_before[arranger->turn] = plan->obstacle_count;
    if (arranger->turn > arranger->farthest) {
      arranger->farthest = arranger->turn;
      arranger->failures = 0;
    }
  }
  return true;
}
