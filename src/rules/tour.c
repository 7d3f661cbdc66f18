#include "rules/tour.h"

static const Cost *costs_from(const Tour *tour, uint32_t site) {
  return tour->costs + (size_t)site * (tour->count + 1);
}

/* Sums stop at NO_COST. */
static Cost add_costs(Cost a, Cost b) {
  return a > NO_COST - b ? NO_COST : a + b;
}

static void choose_stops(Tour *tour, Hopes *hopes) {
  enum { MAX_TRIES = 4 * MAX_STOPS, MAX_COSTS = 1 << 22 };
  Puzzle *puzzle = tour->puzzle;
  uint32_t most = MIN((uint32_t)MAX_STOPS, MAX_COSTS / (puzzle->site_count + 1));
  uint32_t tries = 0;
  for (uint32_t number = 1; number <= puzzle->site_count && tries < MAX_TRIES; number++) {
    const Site *site = &puzzle->sites[number];
    for (uint32_t i = 0; i < site->count && tour->count < most && tries < MAX_TRIES; i++) {
      uint32_t index = puzzle->occupants[site->first + i];
      const Thing *thing = &puzzle->input.things[index];
      if (!thing->gives || thing->width * thing->height > 1) continue;
      tries++;
      if (hope_for_exit(hopes, index)) continue;
      tour->things[tour->count] = index;
      tour->sites[tour->count++] = number;
    }
  }
}

static void copy_costs(Tour *tour, const Walker *walker, uint32_t column) {
  const Puzzle *puzzle = tour->puzzle;
  for (uint32_t site = 1; site <= puzzle->site_count; site++)
    tour->costs[(size_t)site * (tour->count + 1) + column] =
        walker->costs[puzzle->sites[site].tile];
}

void plan_tour(Tour *tour, Hopes *hopes, Walker *walker) {
  Puzzle *puzzle = walker->puzzle;
  tour->puzzle = puzzle;
  tour->count = 0;
  choose_stops(tour, hopes);
  /* Each stop is measured over the whole map, and that may take a quarter of the work. */
  int64_t tiles = (int64_t)map_bytes(puzzle->map->width, puzzle->map->height);
  tour->count = (uint32_t)MIN((int64_t)tour->count, MAX(puzzle->work_left, 0) / 4 / tiles);
  tour->costs = TAKE(puzzle->arena, Cost, (uint64_t)(puzzle->site_count + 1) * (tour->count + 1));
  for (uint32_t stop = 0; stop < tour->count; stop++) {
    measure_way_to(walker, &puzzle->sites[tour->sites[stop]].tile, 1);
    copy_costs(tour, walker, stop);
  }
  List exits = NEW_LIST(puzzle->arena, uint32_t);
  for (uint32_t site = 1; site <= puzzle->site_count; site++)
    if (puzzle->sites[site].has_exit) APPEND(exits, uint32_t, puzzle->sites[site].tile);
  measure_way_to(walker, ITEMS(exits, uint32_t), exits.count);
  copy_costs(tour, walker, tour->count);
}

static bool is_fetched(const Tour *tour, const uint64_t *state, uint32_t stop) {
  const Rules *rules = &tour->puzzle->layout.rules;
  const Thing *thing = &rules->things[tour->things[stop]];
  if (thing->entered) return count_of(rules, state, thing->entered);
  return count_of(rules, state, thing->gives) == rules->counters[thing->gives].most;
}

/* Prim's algorithm, with the cheaper direction between each two stops. */
static Cost spanning_cost(const Tour *tour, uint64_t stops) {
  Cost nearest[MAX_STOPS];
  memset(nearest, UINT8_MAX, tour->count * sizeof(Cost));
  Cost total = 0;
  for (unsigned joined = lowest_bit(stops); (stops &= ~(UINT64_C(1) << joined)) != 0;) {
    const Cost *from_joined = costs_from(tour, tour->sites[joined]);
    unsigned next = lowest_bit(stops);
    for (uint64_t rest = stops; rest; rest &= rest - 1) {
      unsigned stop = lowest_bit(rest);
      Cost between = MIN(from_joined[stop], costs_from(tour, tour->sites[stop])[joined]);
      nearest[stop] = MIN(nearest[stop], between);
      if (nearest[stop] < nearest[next]) next = stop;
    }
    total = add_costs(total, nearest[next]);
    joined = next;
  }
  return total;
}

Remainder tour_remainder(const Tour *tour, const uint64_t *state) {
  Remainder remainder = {0, NO_COST};
  int64_t count = 0;
  for (uint32_t stop = 0; stop < tour->count; stop++) {
    if (is_fetched(tour, state, stop)) continue;
    remainder.stops |= UINT64_C(1) << stop;
    remainder.cost = MIN(remainder.cost, costs_from(tour, tour->sites[stop])[tour->count]);
    count++;
  }
  tour->puzzle->work_left -= count * count / 16;
  if (count > 0) remainder.cost = add_costs(remainder.cost, spanning_cost(tour, remainder.stops));
  return remainder;
}

Cost tour_bound(const Tour *tour, const Remainder *remainder, uint32_t site) {
  const Cost *costs = costs_from(tour, site);
  if (!remainder->stops) return costs[tour->count];
  Cost nearest = NO_COST;
  for (uint64_t rest = remainder->stops; rest; rest &= rest - 1)
    nearest = MIN(nearest, costs[lowest_bit(rest)]);
  return add_costs(nearest, remainder->cost);
}
