#include "search/field.h"
#include "search/repair.h"

#include <string.h>

void field_init(Field *field, Search *search, const Mover *mover, Direction direction,
                double range) {
  memset(field, 0, sizeof *field);
  field->search = search;
  field->mover = *mover;
  field->range = range;
  field->entries.name = "entries";
  field->goal_memory.name = "goal memory";
  field->costs.mover = &field->mover;
  field->costs.direction = direction;
}

void flight_init(Field *flight, Field *threat) {
  field_init(flight, threat->search, &threat->mover, ENTERING, 0);
  flight->threat = threat;
  flight->entries.name = "flight's entries";
  flight->costs.mover = &threat->mover;
  flight->costs.within = &threat->costs;
}

void field_set_goals(Field *field, Points goals) {
  field->goals = goals;
  field->entries.is_current = false;
}

/* The stretch of an axis from `low` to `high`, as far as the map has it, as the corner and the size
 * of a window. */
static void fit_axis(int32_t low, int32_t high, int32_t size, bool wraps, int32_t *corner,
                     int32_t *length) {
  if (!wraps || high - low >= size) {
    low = MAX(wraps ? 1 : low, 1);
    high = MIN(wraps ? size : high, size);
  }
  *corner = low - 1;
  *length = MAX(high - low + 1, 0);
}

static bool has_far_link_at(const Links *links, Point at) {
  for (const LinkEnd *link = first_link(links, at); link; link = next_link(links, link))
    if (is_far_link(link)) return true;
  return false;
}

/* It goes through the window's tiles or the Map's links, whichever are fewer. */
static bool has_far_link(const Window *window) {
  const Links *links = &window->map->links;
  if (links->far == 0) return false;
  if (window_size(window) < links->count) {
    for (uint32_t index = 0; index < window_size(window); index++) {
      Point at = entry_point(window, index);
      if (entry_index(window, at) && has_far_link_at(links, at)) return true;
    }
    return false;
  }
  for (uint32_t i = 0; i < links->count; i++)
    if (is_far_link(&links->ends[i]) && entry_index(window, links->ends[i].here)) return true;
  return false;
}

/* The rectangle around the goals that so many steps can't leave. A link may lead anywhere. */
static Window window_around(const Map *map, Points goals, int32_t steps) {
  Point low = {INT32_MAX, INT32_MAX};
  Point high = {INT32_MIN, INT32_MIN};
  for (uint32_t i = 0; i < goals.count; i++) {
    Point goal = goals.at[i];
    if (!map_contains(map, goal)) continue;
    low = point_at(MIN(low.x, goal.x - steps), MIN(low.y, goal.y - steps));
    high = point_at(MAX(high.x, goal.x + steps), MAX(high.y, goal.y + steps));
  }
  Window window = {map, {0, 0}, 0, 0};
  if (low.x > high.x) return window;
  fit_axis(low.x, high.x, map->width, wraps_x(map), &window.corner.x, &window.width);
  fit_axis(low.y, high.y, map->height, wraps_y(map), &window.corner.y, &window.height);
  return has_far_link(&window) ? whole_map(map) : window;
}

/* Settles what the entries are, from the prices. */
static void plan_costs(Field *field) {
  const double hair = 1e-14; /* so that three steps of 0.1 are within a range of 0.3 */
  const double most = 9e18;  /* nearly 2^63 */
  const Map *map = field->search->map;
  const Prices *prices = &field->prices;
  Costs *costs = &field->costs;
  Cost range = (Cost)MIN(field->range * prices->unit * (1 + hair), most);
  Cost cheapest = prices->least_straight;
  if (map->links.priced) cheapest = MIN(cheapest, (Cost)(map->links.cheapest * prices->unit));
  Cost steps = MIN(range / cheapest, (Cost)MAX_TILES);
  costs->window = window_around(map, field->goals, (int32_t)steps);
  costs->in_steps = prices->uniform && !field->mover.diagonal;
  costs->highest = AT_GOAL + (costs->in_steps ? steps : range);
}

static void count_steps(Field *field) {
  Costs *costs = &field->costs;
  Breadth search = costs_breadth(costs, field->search->tiles);
  for (uint32_t i = 0; i < field->goals.count; i++)
    breadth_add(&search, entry_index(&costs->window, field->goals.at[i]), AT_GOAL);
  breadth_run(&search, UINT32_MAX);
  if (search.count > 0) costs->last = search.queue[search.count - 1];
}

static void add_up_costs(Field *field, Frontier *frontier) {
  Costs *costs = &field->costs;
  for (uint32_t i = 0; i < field->goals.count; i++) {
    uint32_t index = entry_index(&costs->window, field->goals.at[i]);
    if (cost_entry(costs, index) != OUT_OF_REACH) continue;
    set_cost_entry(costs, index, AT_GOAL);
    frontier_put(frontier, AT_GOAL, index, LINK_STEP);
  }
  costs->is_canonical = field->prices.uniform;
  costs_spread(costs, frontier, UINT64_MAX);
  costs->is_canonical = false; /* a repair starts from the middle of paths */
}

static bool take_entries(Field *field, Shortage *shortage) {
  Costs *costs = &field->costs;
  uint64_t entry_size = costs->in_steps ? sizeof(uint32_t) : sizeof(Cost);
  field->entries.is_current = false;
  if (!require_block(&field->entries, window_size(&costs->window) * entry_size, shortage))
    return false;
  costs->entries = field->entries.memory;
  costs->last = 0;
  return true;
}

static bool measure(Field *field, Shortage *shortage) {
  plan_costs(field);
  if (!take_entries(field, shortage)) return false;
  Frontier frontier = frontier_in(&field->search->frontier);
  costs_clear(&field->costs);
  if (field->costs.in_steps)
    count_steps(field);
  else
    add_up_costs(field, &frontier);
  field->is_repaired = false;
  return frontier_held(&frontier, &field->search->frontier, shortage);
}

/* Mends the entries if only a few tiles have changed. An overflow is a shortage even though
 * measuring may need no frontier, or no repair would ever get one. */
static bool try_repair(Field *field, const Prices *prices, Shortage *shortage) {
  Search *search = field->search;
  bool is_same_plan =
      field->entries.is_current && field->kinds_revision == search->map->kinds_revision &&
      field->layout_revision == search->map->layout_revision &&
      prices->unit == field->prices.unit && prices->uniform == field->prices.uniform &&
      prices->least_straight == field->prices.least_straight;
  field->prices = *prices;
  field->mover.prices = &field->prices;
  if (!is_same_plan || search->edits - field->edits > JOURNAL_SIZE) return false;
  Frontier frontier = frontier_in(&search->frontier);
  field->is_repaired = true;
  if (repair_costs(&field->costs, search, field->edits, field->goals, &frontier)) return true;
  frontier_held(&frontier, &search->frontier, shortage);
  return false;
}

static bool update_distances(Field *field, bool afresh, Shortage *shortage) {
  Search *search = field->search;
  const Map *map = search->map;
  bool is_unchanged = field->edits == search->edits &&
                      field->kinds_revision == map->kinds_revision &&
                      field->layout_revision == map->layout_revision;
  if (afresh && (field->is_repaired || !is_unchanged)) field->entries.is_current = false;
  if (field->entries.is_current && is_unchanged) return true;
  Prices own_prices;
  search_begin(search, &field->mover, &own_prices);
  search_block(search, &field->mover, field->goals);
  bool is_current = try_repair(field, field->mover.prices, shortage);
  if (!is_current && !shortage->block) is_current = measure(field, shortage);
  search_unblock(search, &field->mover);
  field->entries.is_current = is_current;
  field->edits = search->edits;
  field->kinds_revision = map->kinds_revision;
  field->layout_revision = map->layout_revision;
  field->version++;
  return is_current;
}

/* Brogue's safety map. Each tile starts at 1.2 times how much nearer to the threat it is than the
 * farthest one, and is then lowered to what it costs to walk to a safer one. Since a gain in
 * distance is worth more than the steps that it takes, a long way out beats a near corner. */
static void seed_flight(Costs *costs) {
  const Costs *threat = costs->within;
  uint32_t size = (uint32_t)window_size(&costs->window);
  Cost farthest = AT_GOAL;
  for (uint32_t index = 0; index < size; index++)
    if (is_reached(cost_entry(threat, index))) farthest = MAX(farthest, cost_entry(threat, index));
  for (uint32_t index = 0; index < size; index++) {
    Cost entry = cost_entry(threat, index);
    if (is_reached(entry)) {
      Cost nearer = entry_cost(threat, farthest) - entry_cost(threat, entry);
      entry = AT_GOAL + nearer + nearer / 5;
    }
    set_cost_entry(costs, index, entry);
  }
}

static bool update_flight(Field *flight, Shortage *shortage) {
  Field *threat = flight->threat;
  Costs *costs = &flight->costs;
  if (!update_distances(threat, false, shortage)) return false;
  if (flight->entries.is_current && flight->version == threat->version) return true;
  costs->window = threat->costs.window;
  costs->highest = OUT_OF_REACH - 1;
  if (!take_entries(flight, shortage)) return false;
  seed_flight(costs);
  /* A tile that has a better neighbour will be lowered, and go on the frontier then. */
  Frontier frontier = frontier_in(&flight->search->frontier);
  for (uint32_t index = 0, size = (uint32_t)window_size(&costs->window); index < size; index++) {
    Cost entry = cost_entry(costs, index);
    if (is_reached(entry) &&
        entry_by_neighbours(costs, entry_point(&costs->window, index)) >= entry)
      frontier_put(&frontier, entry, index, 0);
  }
  costs_spread(costs, &frontier, UINT64_MAX);
  flight->version = threat->version;
  flight->entries.is_current = frontier_held(&frontier, &flight->search->frontier, shortage);
  return flight->entries.is_current;
}

bool field_update(Field *field, bool afresh, Shortage *shortage) {
  return field->threat ? update_flight(field, shortage) : update_distances(field, afresh, shortage);
}

double field_distance(const Field *field, Point at) {
  const Costs *costs = &field->costs;
  Cost entry = cost_entry(costs, entry_index(&costs->window, at));
  return is_reached(entry) ? (double)entry_cost(costs, entry) / costs->mover->prices->unit : -1;
}

/* Of several such steps it takes the first, or in flight the one that is farthest from the threat.
 */
bool field_advance(const Field *field, Point *at) {
  const Costs *costs = &field->costs;
  Cost entry = cost_entry(costs, entry_index(&costs->window, *at));
  if (!is_reached(entry)) return false;
  double farthest = -1;
  for (Moves moves = costs_moves(costs, *at, false); next_move(&moves, false);) {
    if (entry_by_move(costs, &moves) != entry) continue;
    double distance = field->threat ? field_distance(field->threat, moves.to) : 0;
    if (distance > farthest) *at = moves.to;
    if (!field->threat) return true;
    farthest = MAX(farthest, distance);
  }
  return farthest >= 0;
}

bool field_farthest(const Field *field, Point *at) {
  if (field->costs.last == 0) return false;
  *at = entry_point(&field->costs.window, field->costs.last);
  return true;
}
