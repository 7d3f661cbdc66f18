#include "search/jump.h"
#include "search/canonical.h"

#include <stdlib.h>

enum { WORK_A_JUMP_POINT = 8 }; /* against 1 for a tile of a diagonal run */

/* What every run of one search needs. */
typedef struct Runs {
  Search *search;
  const Prices *prices;
  const uint8_t *marks;
  const Plane *planes;
  ptrdiff_t stride;
  Frontier frontier;
  Point goal;
  uint32_t goal_tile;
  uint32_t parent; /* the jump point that the runs start from */
  uint64_t work;
} Runs;

INLINE void add_jump_point(Runs *runs, Point at, uint32_t tile, Cost cost, unsigned step) {
  if (runs->marks[tile] & CLOSED || !search_offer(runs->search, tile, cost, step)) return;
  Cost left = open_price(runs->prices, point_at(runs->goal.x - at.x, runs->goal.y - at.y), true);
  frontier_put(&runs->frontier, cost + left, tile, runs->parent);
}

/* Runs straight on from a tile whose bit in the step's plane is `bit`. If the run stops at anything
 * but a wall, that is a jump point. */
INLINE void run_straight(Runs *runs, Point at, uint32_t tile, uint32_t bit, Cost cost,
                         unsigned step) {
  int32_t length = (int32_t)run_length(runs->planes[step].bits, bit);
  uint32_t stop = tile + (uint32_t)(length * step_offset(step, runs->stride));
  if (!(runs->marks[stop] & WALKABLE)) return;
  Point end = {at.x + length * step_x[step], at.y + length * step_y[step]};
  add_jump_point(runs, end, stop, cost + (Cost)length * runs->prices->least_straight, step);
}

/* Runs diagonally between the straight step `first` and the next clockwise, as far as it can, and
 * runs straight on in those two directions from each tile. */
INLINE void run_diagonally(Runs *runs, Point at, uint32_t tile, Cost cost, unsigned first) {
  const unsigned second = step_clockwise(first);
  const unsigned step = diagonal_after(first);
  const Point way = {step_x[step], step_y[step]};
  const Plane *first_plane = &runs->planes[first];
  const Plane *second_plane = &runs->planes[second];
  const uint32_t first_advance = plane_bit(first_plane, way) - first_plane->origin;
  const uint32_t second_advance = plane_bit(second_plane, way) - second_plane->origin;
  uint32_t first_bit = plane_bit(first_plane, at);
  uint32_t second_bit = plane_bit(second_plane, at);
  for (;;) {
    const uint8_t *mark = runs->marks + tile;
    unsigned sides =
        mark[step_offset(first, runs->stride)] & mark[step_offset(second, runs->stride)];
    if (!(sides & mark[step_offset(step, runs->stride)] & WALKABLE)) return;
    at.x += way.x;
    at.y += way.y;
    tile += (uint32_t)step_offset(step, runs->stride);
    first_bit += first_advance;
    second_bit += second_advance;
    cost += runs->prices->least_diagonal;
    runs->work++;
    if (RARELY(tile == runs->goal_tile)) {
      add_jump_point(runs, at, tile, cost, step);
      return;
    }
    run_straight(runs, at, tile, first_bit, cost, first);
    run_straight(runs, at, tile, second_bit, cost, second);
  }
}

INLINE void start_runs(Runs *runs, uint32_t tile, Cost cost, unsigned steps) {
  Point at = tile_point(runs->search->map, tile);
  runs->parent = tile;
  runs->work += WORK_A_JUMP_POINT;
  UNROLLED
  for (unsigned step = 0; step < STRAIGHT_STEPS; step++) {
    if (steps >> step & 1)
      run_straight(runs, at, tile, plane_bit(&runs->planes[step], at), cost, step);
    if (steps >> diagonal_after(step) & 1) run_diagonally(runs, at, tile, cost, step);
  }
}

/* The way from a jump point to the next: so many diagonal steps, and then so many straight ones. */
typedef struct Stretch {
  uint32_t diagonal_steps, straight_steps;
  uint32_t diagonal_offset, straight_offset;
} Stretch;

static Stretch stretch_between(const Map *map, uint32_t parent, uint32_t tile) {
  Point from = tile_point(map, parent);
  Point to = tile_point(map, tile);
  int32_t across = abs(to.x - from.x);
  int32_t down = abs(to.y - from.y);
  int32_t x_offset = to.x < from.x ? -1 : 1;
  int32_t y_offset = to.y < from.y ? -map->stride : map->stride;
  Stretch stretch = {(uint32_t)MIN(across, down), (uint32_t)abs(across - down),
                     (uint32_t)(x_offset + y_offset),
                     (uint32_t)(across > down ? x_offset : y_offset)};
  return stretch;
}

/* Writes the tiles of a path of `length` from the last to the first. */
static void list_legs(Search *search, uint32_t tile, uint32_t length) {
  uint32_t *listed = search->tiles + length;
  while (search->visits[tile].closed.parent) {
    Stretch stretch = stretch_between(search->map, search->visits[tile].closed.parent, tile);
    for (uint32_t i = 0; i < stretch.straight_steps + stretch.diagonal_steps; i++) {
      *--listed = tile;
      tile -= i < stretch.straight_steps ? stretch.straight_offset : stretch.diagonal_offset;
    }
  }
  *--listed = tile;
}

static Path trace_legs(Search *search, const Mover *mover, uint32_t goal, bool lists_tiles) {
  uint32_t straight = 0;
  uint32_t diagonal = 0;
  Stretch stretch = {0, 0, 0, 0};
  uint32_t tile = goal;
  for (; search->visits[tile].closed.parent; tile = search->visits[tile].closed.parent) {
    stretch = stretch_between(search->map, search->visits[tile].closed.parent, tile);
    straight += stretch.straight_steps;
    diagonal += stretch.diagonal_steps;
  }
  double cost = mover_cost(mover, search->map->tiles[goal]);
  Path path = {1 + straight + diagonal, straight * cost + diagonal * cost * SQRT2};
  if (lists_tiles || path.length == 1) {
    list_legs(search, goal, path.length);
    return path;
  }
  search->tiles[0] = tile;
  search->tiles[1] =
      tile + (stretch.diagonal_steps ? stretch.diagonal_offset : stretch.straight_offset);
  path.length = 2;
  return path;
}

Path jump_search(Search *search, const Mover *mover, JumpSearch *jump) {
  const Map *map = search->map;
  const uint8_t *marks = search->ground.marks;
  Runs runs = {search,      mover->prices,
               marks,       search->stops.planes,
               map->stride, jump->frontier,
               jump->goal,  tile_index(map, jump->goal),
               0,           0};
  stops_add(&search->stops, jump->goal);
  add_jump_point(&runs, jump->from, tile_index(map, jump->from), 0, LINK_STEP);
  bool found = false;
  while (!found && frontier_has_more(&runs.frontier)) {
    Node node = frontier_take(&runs.frontier);
    Cost cost = 0;
    if (!search_close(search, node, &cost)) continue;
    found = node.tile == runs.goal_tile;
    unsigned open = walkable_steps(marks + node.tile, map->stride, ALL_STEPS);
    unsigned steps = canonical_steps(open, search->visits[node.tile].closed.step);
    if (!found) start_runs(&runs, node.tile, cost, steps);
  }
  search_clean(search);
  jump->frontier = runs.frontier;
  jump->work = runs.work;
  Path none = {0, 0};
  return found ? trace_legs(search, mover, runs.goal_tile, jump->lists_tiles) : none;
}
