#include "search/search.h"

#include <stdlib.h>
#include <string.h>

/* A search's own bits in the map's ground. The top three are the step that reached the tile. */
enum { REACHED = 2, CLOSED = 4, SOURCE = 8, STEP_SHIFT = 5 };

static void note_change(MapListener *listener, Point at, uint8_t old_tile) {
  Search *search = (Search *)listener;
  (void)old_tile;
  search->revision++;
  search->ground[tile_index(search->map, at)] = is_walkable(search->map, at);
}

void search_init(Search *search, const Map *map, Arena *arena) {
  uint64_t bytes = map_bytes(map->width, map->height);
  memset(search, 0, sizeof *search);
  search->map = map;
  search->listener.tile_changed = note_change;
  search->ground = TAKE(arena, uint8_t, bytes);
  search->costs = TAKE(arena, Cost, bytes);
  search->steps = (uint8_t *)search->costs;
  search->touched = TAKE(arena, uint32_t, (uint64_t)map->width * (uint64_t)map->height + 1);
}

void search_price(Search *search) {
  const Map *map = search->map;
  if (search->priced && search->priced_revision == map->kinds_revision) return;
  search->priced = true;
  search->priced_revision = map->kinds_revision;
  for (uint32_t i = 0; i < map_bytes(map->width, map->height); i++)
    search->ground[i] = is_walkable(map, tile_point(map, i));
  double least = MAX_COST, most = MIN_COST;
  for (int tile = 0; tile < TILE_KINDS; tile++)
    if (!map->solid[tile]) least = MIN(least, map->cost[tile]), most = MAX(most, map->cost[tile]);
  search->uniform = least == most;

  /* As fine as can be while a walk over every tile, plus an estimate, stays below 2^63. */
  uint64_t longest = 4 * map_bytes(map->width, map->height) * ((uint64_t)most + 1);
  Cost unit = UINT64_C(1) << 56;
  while (unit > (UINT64_C(1) << 63) / longest) unit /= 2;
  search->unit = (double)unit;
  search->least[0] = search->least[1] = UINT64_MAX;
  for (int tile = 0; tile < TILE_KINDS; tile++) {
    Cost straight = map->solid[tile] ? 0 : (Cost)(map->cost[tile] * search->unit);
    /* 0x6a09e667f3bcc908 / 2^64 is the square root of 2, less 1. */
    const uint64_t high = 0x6a09e667, low = 0xf3bcc908;
    Cost extra = (straight >> 32) * high + ((straight >> 32) * low >> 32) +
                 ((straight & UINT32_MAX) * high >> 32);
    search->price[0][tile] = straight;
    search->price[1][tile] = straight + extra;
    if (straight == 0 || straight >= search->least[0]) continue;
    search->least[0] = straight;
    search->least[1] = straight + extra;
  }
}

/* The leads still to follow. Most new ones are as good as the one just taken: they skip the heap,
 * and come out newest first, which takes the search straight on towards the goal. */
typedef struct Queue {
  Lead *leads;
  uint32_t heap_size, stack_top, capacity;
  Cost current;
} Queue;

INLINE void sift_up(Lead *heap, uint32_t at, Lead lead) {
  for (; at > 0 && heap[(at - 1) / 2].estimate > lead.estimate; at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  heap[at] = lead;
}

INLINE void queue_put(Queue *queue, Lead lead) {
  if (lead.estimate == queue->current)
    queue->leads[--queue->stack_top] = lead;
  else
    sift_up(queue->leads, queue->heap_size++, lead);
}

/* The hole sinks to the bottom without asking about the last lead, which saves a branch a level. */
INLINE Lead queue_take(Queue *queue) {
  Lead *heap = queue->leads;
  if (queue->stack_top < queue->capacity) return heap[queue->stack_top++];
  Lead best = heap[0];
  uint32_t size = --queue->heap_size, hole = 0;
  for (uint32_t child = 1; child < size; child = 2 * hole + 1) {
    child += heap[child + 1].estimate < heap[child].estimate;
    heap[hole] = heap[child];
    hole = child;
  }
  sift_up(heap, hole, heap[size]);
  queue->current = best.estimate;
  return best;
}

/* The cost from `at` to `goal` if nothing were in the way. */
INLINE Cost open_cost(const Search *search, Point at, Point goal, bool diagonal) {
  Cost dx = (Cost)abs(at.x - goal.x), dy = (Cost)abs(at.y - goal.y), both = MIN(dx, dy);
  if (!diagonal) return (dx + dy) * search->least[0];
  return both * search->least[1] + (dx + dy - 2 * both) * search->least[0];
}

INLINE bool can_step(const uint8_t *here, int32_t stride, int dx, int dy) {
  return dx == 0 || dy == 0 || (here[dx] & here[(ptrdiff_t)dy * stride] & WALKABLE);
}

INLINE unsigned arrival_step(unsigned ground) {
  return ground >> STEP_SHIFT;
}

INLINE unsigned opposite(unsigned step) {
  return step ^ 2;
}

enum { FORK = 4, DEAD_END };

/* The straight step that leads on from a tile that was entered by `step`, if there is just one. */
INLINE unsigned step_onward(const uint8_t *here, int32_t stride, unsigned step) {
  static const uint8_t only[16] = {DEAD_END, 0,    1,    FORK, 2,    FORK, FORK, FORK,
                                   3,        FORK, FORK, FORK, FORK, FORK, FORK, FORK};
  unsigned open = (here[-stride] & WALKABLE) | (here[1] & WALKABLE) << 1 |
                  (here[stride] & WALKABLE) << 2 | (here[-1] & WALKABLE) << 3;
  return only[open & ~(1U << opposite(step))];
}

/* A move in the making: where it has come to, by which step, and at what cost from the source. */
typedef struct Move {
  Point at;
  int32_t index;
  unsigned step;
  Cost cost;
} Move;

/* Runs on through a corridor, whose tiles need no leads, to a fork, the goal or a tile that has
 * been reached. False at a dead end. */
INLINE bool run_corridor(const Search *search, Move *move, int32_t goal) {
  const Map *map = search->map;
  const int32_t stride = map->stride, offsets[4] = {-stride, 1, stride, -1};
  while (move->index != goal && search->ground[move->index] == WALKABLE) {
    unsigned step = step_onward(search->ground + move->index, stride, move->step);
    if (step >= FORK) return step == FORK;
    move->step = step;
    move->index += offsets[step];
    move->at.x += step_x[step], move->at.y += step_y[step];
    move->cost += search->price[0][map->tiles[move->index]];
  }
  return !(search->ground[move->index] & CLOSED);
}

/* The steps worth trying after `step`, as a set, where all tiles cost the same. Any other leads to
 * a tile that is as cheap to reach with the diagonal steps first. */
INLINE unsigned steps_after(const uint8_t *here, int32_t stride, unsigned step) {
  unsigned left = (step + 3) % 4, right = (step + 1) % 4, steps = 1U << step;
  if (step >= 4) return steps | 1U << (step - 4) | 1U << right;
  const uint8_t *behind = here - step_y[step] * stride - step_x[step];
  if (!behind[step_y[left] * stride + step_x[left]])
    steps |= 1U << left | 1U << diagonal_after(left);
  if (!behind[step_y[right] * stride + step_x[right]])
    steps |= 1U << right | 1U << diagonal_after(step);
  return steps;
}

/* A*, or Dijkstra's search where there is no goal. It ends within `slack` steps of the goal. */
INLINE Outcome explore(Search *search, Queue queue, const Query *query, int slack, bool diagonal,
                       bool has_goal) {
  const Map *map = search->map;
  const int32_t stride = map->stride;
  const Point goal = query->goal;
  const bool skips_corridors = has_goal && !diagonal && !query->settle_for_nearest;
  uint8_t *ground = search->ground;
  Cost *costs = search->costs;
  while (queue.heap_size > 0 || queue.stack_top < queue.capacity) {
    if (queue.stack_top - queue.heap_size < 8) return OUT_OF_LEADS;
    Point at = queue_take(&queue).at;
    int32_t here = at.y * stride + at.x;
    unsigned arrival = ground[here];
    if (arrival & CLOSED) continue;
    ground[here] |= CLOSED;
    if (has_goal && abs(at.x - goal.x) + abs(at.y - goal.y) <= slack) return FOUND;
    unsigned last = arrival_step(arrival), steps = arrival & SOURCE ? 255 : ~(1U << opposite(last));
    if (diagonal && search->uniform && !(arrival & SOURCE))
      steps = steps_after(ground + here, stride, last);
    UNROLLED
    for (unsigned step = 0; step < 4U + 4U * diagonal; step++) {
      if (!(steps >> step & 1)) continue;
      int dx = step_x[step], dy = step_y[step];
      Move move = {{at.x + dx, at.y + dy}, here + dy * stride + dx, step, 0};
      if ((ground[move.index] & (WALKABLE | CLOSED)) != WALKABLE) continue;
      if (!can_step(ground + here, stride, dx, dy)) continue;
      move.cost = costs[here] + search->price[step / 4][map->tiles[has_goal ? move.index : here]];
      if (skips_corridors && !run_corridor(search, &move, goal.y * stride + goal.x)) continue;
      bool reached = ground[move.index] & REACHED;
      if (reached ? move.cost >= costs[move.index] : !has_goal && move.cost > query->range)
        continue;
      if (!reached) search->touched[search->touched_count++] = (uint32_t)move.index;
      ground[move.index] = (uint8_t)(WALKABLE | REACHED | move.step << STEP_SHIFT);
      costs[move.index] = move.cost;
      Lead lead = {move.cost, move.at};
      if (has_goal) lead.estimate += open_cost(search, move.at, goal, diagonal);
      queue_put(&queue, lead);
    }
  }
  return EXHAUSTED;
}

Outcome search_run(Search *search, const Query *query) {
  const Map *map = search->map;
  Queue queue = {search->leads, 0, search->lead_capacity, search->lead_capacity, 0};
  for (uint32_t i = 0; i < query->source_count; i++) {
    uint32_t index = tile_index(map, query->sources[i]);
    if (search->ground[index] & REACHED) continue;
    if (queue.stack_top == 0) return OUT_OF_LEADS;
    search->ground[index] |= REACHED | SOURCE;
    search->costs[index] = 0;
    search->touched[search->touched_count++] = index;
    Lead lead = {0, query->sources[i]};
    queue_put(&queue, lead);
  }
  if (!query->has_goal)
    return query->diagonal ? explore(search, queue, query, 0, true, false)
                           : explore(search, queue, query, 0, false, false);
  /* Next to a goal that can't be entered is as near as can be. */
  int slack = map_contains(map, query->goal) && !search->ground[tile_index(map, query->goal)];
  return query->diagonal ? explore(search, queue, query, slack, true, true)
                         : explore(search, queue, query, slack, false, true);
}

void search_clean(Search *search) {
  uint8_t *ground = search->ground;
  for (uint32_t i = 0; i < search->touched_count; i++) ground[search->touched[i]] = WALKABLE;
  search->touched_count = 0;
}

/* Walks the straight line to the goal. If it is all of the cheapest ground, nothing is shorter, and
 * it looks better than the other paths that are as short. */
static bool walk_straight(Search *search, const Query *query, uint32_t *length) {
  static const uint8_t steps[3][3] = {{7, 0, 4}, {3, 0, 1}, {6, 2, 5}}; /* by dy and dx */
  const Map *map = search->map;
  Point at = query->sources[0], goal = query->goal;
  int64_t width = abs(goal.x - at.x), height = abs(goal.y - at.y), error = 0;
  int toward_x = goal.x < at.x ? -1 : 1, toward_y = goal.y < at.y ? -1 : 1;
  for (*length = 0; at.x != goal.x || at.y != goal.y;) {
    /* A step in x adds `height` to the error, and one in y takes `width` from it. */
    bool in_x = 2 * error + height <= width && at.x != goal.x, in_y = !in_x;
    if (query->diagonal) {
      in_x = width >= height || 2 * (error - width) + height <= 0;
      in_y = height >= width || 2 * (error + height) - width > 0;
    }
    int dx = in_x * toward_x, dy = in_y * toward_y;
    if (!can_step(search->ground + tile_index(map, at), map->stride, dx, dy)) return false;
    at.x += dx, at.y += dy, error += in_x * height - in_y * width;
    uint32_t here = tile_index(map, at);
    if (!search->ground[here] || search->price[0][map->tiles[here]] != search->least[0])
      return false;
    search->steps[(*length)++] = steps[dy + 1][dx + 1];
  }
  return true;
}

/* The closed tile nearest to the goal as the crow flies, and of those the cheapest to reach. */
static uint32_t nearest_tile(const Search *search, Point goal) {
  uint32_t best = 0;
  int64_t best_distance = INT64_MAX;
  for (uint32_t i = 0; i < search->touched_count; i++) {
    uint32_t index = search->touched[i];
    if (!(search->ground[index] & CLOSED)) continue;
    Point at = tile_point(search->map, index);
    int64_t dx = at.x - goal.x, dy = at.y - goal.y, distance = dx * dx + dy * dy;
    if (distance > best_distance) continue;
    if (distance < best_distance || search->costs[index] < search->costs[best]) best = index;
    best_distance = distance;
  }
  return best;
}

static uint32_t trace_back(Search *search, uint32_t end) {
  const Map *map = search->map;
  uint8_t *steps = search->steps;
  uint32_t length = 0;
  for (unsigned back = 0; !(search->ground[end] & SOURCE);
       steps[length++] = (uint8_t)opposite(back)) {
    const uint8_t *here =
        search->ground + end; /* a corridor's tiles were run through, not reached */
    back = *here & REACHED ? opposite(arrival_step(*here)) : step_onward(here, map->stride, back);
    end += (uint32_t)(step_y[back] * map->stride + step_x[back]);
  }
  for (uint32_t i = 0; i < length / 2; i++) {
    uint8_t step = steps[i];
    steps[i] = steps[length - 1 - i];
    steps[length - 1 - i] = step;
  }
  return length;
}

void search_block(Search *search, const Query *query, bool blocked) {
  const Map *map = search->map;
  for (uint32_t i = 0; i < query->blocked_count; i++)
    if (is_walkable(map, query->blocked[i]))
      search->ground[tile_index(map, query->blocked[i])] = !blocked;
  for (uint32_t i = 0; i < query->source_count; i++)
    search->ground[tile_index(map, query->sources[i])] = WALKABLE;
}

Outcome search_path(Search *search, const Query *query, uint32_t *length) {
  const Map *map = search->map;
  search->turn++;
  search_price(search);
  search_block(search, query, true);
  bool goal_is_free =
      map_contains(map, query->goal) && search->ground[tile_index(map, query->goal)];
  Outcome outcome = goal_is_free && walk_straight(search, query, length) ? FOUND : EXHAUSTED;
  if (outcome != FOUND && (goal_is_free || query->settle_for_nearest)) {
    /* An estimate from far outside the map could overflow. It only orders the search. */
    Query inside = *query;
    inside.goal.x = MAX(0, MIN(inside.goal.x, map->width + 1));
    inside.goal.y = MAX(0, MIN(inside.goal.y, map->height + 1));
    outcome = search_run(search, &inside);
    if (outcome == FOUND && goal_is_free) {
      *length = trace_back(search, tile_index(map, query->goal));
    } else if (outcome != OUT_OF_LEADS && query->settle_for_nearest) {
      *length = trace_back(search, nearest_tile(search, query->goal));
      outcome = FOUND;
    }
    search_clean(search);
  }
  search_block(search, query, false);
  return outcome;
}

double search_path_cost(const Search *search, Point from, uint32_t length) {
  const Map *map = search->map;
  double straight = 0, diagonal = 0;
  for (uint32_t i = 0; i < length; i++) {
    unsigned step = search->steps[i];
    from.x += step_x[step], from.y += step_y[step];
    double cost = map->cost[map->tiles[tile_index(map, from)]];
    if (step < 4)
      straight += cost;
    else
      diagonal += cost;
  }
  return straight + diagonal * SQRT2;
}
