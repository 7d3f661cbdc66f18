#include "search/field.h"

#include <string.h>

#define NO_COST UINT64_MAX
#define BLOCKED (NO_COST - 1)
#define NO_STEPS UINT32_MAX

uint64_t field_plan(Field *field, Search *search, const Query *query, double range) {
  const Map *map = search->map;
  search_price(search);
  memset(field, 0, sizeof *field);
  field->search = search;
  field->revision = search_revision(search);
  field->diagonal = query->diagonal;
  field->in_steps = search->uniform && !query->diagonal;
  /* With a hair to spare, so that three steps of 0.1 are within a range of 0.3. */
  field->range = (Cost)MIN(range * search->unit * (1 + 1e-14), 9e18);
  int32_t reach = (int32_t)MIN(field->range / search->least[0], MAX_TILES);
  Point low = {map->width, map->height}, high = {1, 1};
  for (uint32_t i = 0; i < query->source_count; i++) {
    Point goal = query->sources[i];
    low.x = MIN(low.x, goal.x - reach), high.x = MAX(high.x, goal.x + reach);
    low.y = MIN(low.y, goal.y - reach), high.y = MAX(high.y, goal.y + reach);
  }
  field->corner.x = MAX(low.x, 1) - 1;
  field->corner.y = MAX(low.y, 1) - 1;
  field->width = MAX(MIN(high.x, map->width) - field->corner.x, 0);
  field->height = MAX(MIN(high.y, map->height) - field->corner.y, 0);
  return map_bytes(field->width, field->height) * (field->in_steps ? 4 : 8);
}

static bool in_window(const Field *field, Point at) {
  int32_t x = at.x - field->corner.x, y = at.y - field->corner.y;
  return x >= 1 && x <= field->width && y >= 1 && y <= field->height;
}

INLINE uint32_t entry_index(const Field *field, Point at) {
  return (uint32_t)((at.y - field->corner.y) * (field->width + 2) + at.x - field->corner.x);
}

/* Breadth first. Entries are the steps plus 1, with 0 for solid tiles and the border, and NO_STEPS
 * for the rest, so that one comparison tells whether a neighbour is news. */
static void count_steps(Field *field, Search *search, const Query *query) {
  const Map *map = search->map;
  uint32_t *steps = (uint32_t *)field->entries, *queue = search->touched, count = 0;
  const size_t width = (size_t)field->width, stride = width + 2;
  memset(steps, 0, stride * sizeof *steps);
  memset(steps + stride * (size_t)(field->height + 1), 0, stride * sizeof *steps);
  for (Point at = field->corner; ++at.y <= field->corner.y + field->height;) {
    const uint8_t *ground = search->ground + tile_index(map, at);
    uint32_t *row = steps + entry_index(field, at);
    size_t x = 1;
    for (uint8_t block[16]; x + sizeof block <= width; x += sizeof block) { /* this vectorises */
      memcpy(block, ground + x, sizeof block);
      for (size_t i = 0; i < sizeof block; i++) row[x + i] = 0U - block[i];
    }
    for (; x <= width; x++) row[x] = 0U - ground[x];
    row[0] = row[width + 1] = 0;
  }
  for (uint32_t i = 0; i < query->source_count; i++) {
    queue[count] = entry_index(field, query->sources[i]);
    count += steps[queue[count]] == NO_STEPS;
    steps[entry_index(field, query->sources[i])] = 1;
  }
  const size_t around[4] = {0 - stride, 1, stride, SIZE_MAX};
  const Cost most = field->range / search->least[0];
  for (uint32_t next = 0; next < count && steps[queue[next]] <= most; next++) {
    const size_t here = queue[next];
    const uint32_t farther = steps[here] + 1;
    unsigned fresh = 0;
    UNROLLED
    for (int step = 0; step < 4; step++)
      fresh |= (unsigned)(steps[here + around[step]] == NO_STEPS) << step;
    for (; fresh; fresh &= fresh - 1) {
      size_t there = here + around[lowest_bit(fresh)];
      /* Rows lie far apart in memory, so those that the search is heading for are sent for now. */
      PREFETCH(steps, there + 4 * stride);
      PREFETCH(steps, there - 4 * stride);
      steps[there] = farther;
      queue[count++] = (uint32_t)there;
    }
  }
  if (count == 0) return;
  field->farthest.x = field->corner.x + (int32_t)(queue[count - 1] % stride);
  field->farthest.y = field->corner.y + (int32_t)(queue[count - 1] / stride);
}

static bool add_up_costs(Field *field, Search *search, const Query *query) {
  Query ranged = *query;
  ranged.range = field->range;
  if (search_run(search, &ranged) == OUT_OF_LEADS) return false;
  Cost *costs = (Cost *)field->entries, most = 0;
  memset(costs, 0xff, (size_t)map_bytes(field->width, field->height) * sizeof *costs);
  for (uint32_t i = 0; i < query->blocked_count; i++)
    if (in_window(field, query->blocked[i])) costs[entry_index(field, query->blocked[i])] = BLOCKED;
  for (uint32_t i = 0; i < search->touched_count; i++) {
    Point at = tile_point(search->map, search->touched[i]);
    Cost cost = costs[entry_index(field, at)] = search->costs[search->touched[i]];
    if (cost >= most) most = cost, field->farthest = at;
  }
  return true;
}

bool field_measure(Field *field, Search *search, const Query *query) {
  bool done = true;
  search->turn++;
  search_block(search, query, true);
  if (field->in_steps)
    count_steps(field, search, query);
  else
    done = add_up_costs(field, search, query);
  search_clean(search);
  search_block(search, query, false);
  return done;
}

static Cost cost_at(const Field *field, Point at) {
  if (!in_window(field, at)) return NO_COST;
  if (!field->in_steps) return ((const Cost *)field->entries)[entry_index(field, at)];
  uint32_t steps = ((const uint32_t *)field->entries)[entry_index(field, at)];
  return steps == 0 || steps == NO_STEPS ? NO_COST : (steps - 1) * field->search->least[0];
}

double field_distance(const Field *field, Point at) {
  Cost cost = cost_at(field, at);
  return cost >= BLOCKED ? -1 : (double)cost / field->search->unit;
}

static bool is_clear(const Field *field, Point at) {
  return is_walkable(field->search->map, at) && cost_at(field, at) != BLOCKED;
}

bool field_advance(const Field *field, Point *at) {
  const Map *map = field->search->map;
  Cost here = cost_at(field, *at);
  for (int step = 0; here < BLOCKED && step < (field->diagonal ? 8 : 4); step++) {
    Point to = {at->x + step_x[step], at->y + step_y[step]};
    Point past_x = {to.x, at->y}, past_y = {at->x, to.y};
    Cost there = cost_at(field, to);
    if (there >= here || !is_clear(field, past_x) || !is_clear(field, past_y)) continue;
    if (there + field->search->price[step / 4][map_get(map, to)] != here) continue;
    *at = to;
    return true;
  }
  return false;
}
