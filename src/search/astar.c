/* Two things are added to the textbook's algorithm. A simple mover with straight steps runs through
 * corridors without putting their tiles on the frontier. And the estimate allows for links that are
 * shortcuts.
 *
 * Levels are laid out along the paths that this finds with straight steps, so stored seeds depend
 * on how it breaks ties there. */
#include "search/astar.h"
#include "search/canonical.h"

enum { WORK_A_NODE = 4 }; /* against 1 for a tile of a corridor */

AStar astar_begin(Search *search, const Mover *mover, Point goal, bool settles) {
  AStar astar = {search, mover, frontier_in(&search->frontier), goal, settles, 0, UINT64_MAX};
  return astar;
}

/* No start is cheaper to reach by way of another, so all come first, with no estimate. */
void astar_add_start(AStar *astar, Point at, Cost cost) {
  uint32_t tile = tile_index(astar->search->map, at);
  if (search_offer(astar->search, tile, cost, LINK_STEP))
    frontier_put(&astar->frontier, 0, tile, 0);
}

/* The estimate of the cost that is left. It never overestimates, nor falls by more than a move
 * costs. */
typedef struct Heuristic {
  Point goal;
  Cost by_shortcut; /* the least that a way with a shortcut in it can cost */
} Heuristic;

static Heuristic heuristic_for(const Mover *mover, Point goal) {
  const Map *map = mover->map;
  const Prices *prices = mover->prices;
  /* A distance from far outside the map could overflow, and this only orders the search. */
  Point near = {MAX(0, MIN(goal.x, map->width + 1)), MAX(0, MIN(goal.y, map->height + 1))};
  Heuristic heuristic = {near, UINT64_MAX};
  if (map->links.far == 0 && map->links.priced == 0) return heuristic;
  for (uint32_t i = 0; i < map->links.count; i++) {
    const LinkEnd *link = &map->links.ends[i];
    Cost price = link->cost > 0 ? (Cost)(link->cost * prices->unit) : prices->least_straight;
    Cost on_foot = open_price(prices, map_offset(map, link->here, link->there), mover->diagonal);
    if (!link->leaves || price >= on_foot) continue;
    Cost rest = open_price(prices, map_offset(map, link->there, near), mover->diagonal);
    heuristic.by_shortcut = MIN(heuristic.by_shortcut, price + rest);
  }
  return heuristic;
}

INLINE Cost cost_left(const Heuristic *heuristic, const Mover *mover, Point at, bool simple) {
  Point offset = {heuristic->goal.x - at.x, heuristic->goal.y - at.y};
  if (simple) return open_price(mover->prices, offset, mover->diagonal);
  offset = map_offset(mover->map, at, heuristic->goal);
  return MIN(open_price(mover->prices, offset, mover->diagonal), heuristic->by_shortcut);
}

enum { FORK = STRAIGHT_STEPS, DEAD_END };

/* The straight step that leads on from a tile that was entered by `step`, if there is just one. */
INLINE unsigned step_onward(const uint8_t *mark, ptrdiff_t stride, unsigned step) {
  static const uint8_t only_member[STRAIGHT_SET + 1] = {
      DEAD_END, 0, 1, FORK, 2, FORK, FORK, FORK, 3, FORK, FORK, FORK, FORK, FORK, FORK, FORK};
  return only_member[walkable_steps(mark, stride, STRAIGHT_STEPS) & ~(1U << opposite_step(step))];
}

/* A move in the making: where it has come to, by which last step, and at what cost from the start.
 */
typedef struct Arrival {
  Point at;
  uint32_t tile;
  unsigned step;
  Cost cost;
} Arrival;

/* Runs on through a corridor, to a fork, the goal or a tile that has been reached. False at a dead
 * end, and at a tile that is closed. */
INLINE bool run_corridor(AStar *astar, Arrival *arrival, uint32_t goal) {
  const Map *map = astar->search->map;
  const uint8_t *marks = astar->search->ground.marks;
  const ptrdiff_t offsets[STRAIGHT_STEPS] = {
      step_offset(0, map->stride), step_offset(1, map->stride), step_offset(2, map->stride),
      step_offset(3, map->stride)};
  while (arrival->tile != goal && marks[arrival->tile] == WALKABLE) {
    unsigned step = step_onward(marks + arrival->tile, map->stride, arrival->step);
    if (step >= FORK) return step == FORK;
    arrival->step = step;
    arrival->tile += (uint32_t)offsets[step];
    arrival->at.x += step_x[step];
    arrival->at.y += step_y[step];
    arrival->cost += astar->mover->prices->straight[map->tiles[arrival->tile]];
    astar->work++;
  }
  return !(marks[arrival->tile] & CLOSED);
}

/* The steps worth trying from a simple mover's closed tile. */
INLINE unsigned promising_steps(const AStar *astar, uint32_t tile, bool diagonal) {
  const Search *search = astar->search;
  const uint8_t *mark = search->ground.marks + tile;
  unsigned open = 0;
  unsigned closed = 0;
  UNROLLED
  for (unsigned step = 0; step < step_count(diagonal); step++) {
    unsigned neighbour = mark[step_offset(step, search->map->stride)];
    open |= (neighbour & WALKABLE) << step;
    closed |= (neighbour & CLOSED) << step;
  }
  unsigned arrival = *mark >> STEP_SHIFT;
  unsigned steps = without_corners(open) & ~(closed / CLOSED);
  if (diagonal && astar->mover->prices->uniform) return steps & canonical_steps(open, arrival);
  /* The way back may be a corridor, whose tiles are not closed. */
  return arrival == LINK_STEP ? steps : steps & ~(1U << opposite_step(arrival));
}

/* Offers each tile that a closed one leads to, and puts those on the frontier that gain by it. */
INLINE void expand(AStar *astar, const Heuristic *heuristic, uint32_t tile, Cost cost, bool simple,
                   bool diagonal) {
  Search *search = astar->search;
  const Map *map = search->map;
  const uint8_t *marks = search->ground.marks;
  const Mover *mover = astar->mover;
  const bool skips_corridors = simple && !diagonal && !astar->settles;
  Point at = tile_point(map, tile);
  unsigned open = 0;
  if (!simple) open = mover->size > 1 ? large_mover_steps(mover, at) : fitting_steps(mover, at);
  Moves moves = moves_from(map, at, open, LEAVING, simple);
  if (simple) moves.steps_left = promising_steps(astar, tile, diagonal);
  while (next_move(&moves, simple)) {
    Arrival arrival = {moves.to, tile_index(map, moves.to), moves.step, cost};
    if (!simple && marks[arrival.tile] & CLOSED) continue;
    if (moves.link && !mover_fits(mover, moves.to)) continue;
    arrival.cost += move_price(mover, &moves, moves.to);
    if (skips_corridors && !run_corridor(astar, &arrival, tile_index(map, astar->goal))) continue;
    if (!search_offer(search, arrival.tile, arrival.cost, arrival.step)) continue;
    Cost estimate = arrival.cost + cost_left(heuristic, mover, arrival.at, simple);
    frontier_put(&astar->frontier, estimate, arrival.tile, tile);
  }
}

/* The closed tile that is nearest to the goal as the crow flies, and of those the cheapest. */
typedef struct Nearest {
  uint32_t tile;
  int64_t squared_distance;
  Cost cost;
} Nearest;

/* The goal may be outside the map. A wrap counts in each direction in which it is not. */
INLINE Point offset_to_goal(const Map *map, Point at, Point goal) {
  Point offset = {goal.x - at.x, goal.y - at.y};
  if (wraps_x(map) && goal.x >= 1 && goal.x <= map->width)
    offset.x = shorter_way_round(offset.x, map->width);
  if (wraps_y(map) && goal.y >= 1 && goal.y <= map->height)
    offset.y = shorter_way_round(offset.y, map->height);
  return offset;
}

static void consider_nearest(Nearest *nearest, const AStar *astar, uint32_t tile, Cost cost) {
  const Map *map = astar->search->map;
  Point at = tile_point(map, tile);
  Point offset = offset_to_goal(map, at, astar->goal);
  Nearest candidate = {tile, (int64_t)offset.x * offset.x + (int64_t)offset.y * offset.y, cost};
  if (candidate.squared_distance > nearest->squared_distance) return;
  if (candidate.squared_distance < nearest->squared_distance || cost < nearest->cost)
    *nearest = candidate;
}

/* Closes tiles until the path's last is among them, and gives that; 0 if there is none. `simple`
 * and `diagonal` are the mover's, as constants. */
INLINE uint32_t explore(AStar *shared, bool simple, bool diagonal) {
  AStar astar = *shared; /* which the compiler can keep in registers */
  const Map *map = astar.search->map;
  const Heuristic heuristic = heuristic_for(astar.mover, astar.goal);
  const uint32_t goal = mover_fits(astar.mover, astar.goal) ? tile_index(map, astar.goal) : 0;
  /* Next to a goal that can't be entered is as near as can be. */
  const int64_t near_enough = !goal && map_contains(map, astar.goal);
  Nearest nearest = {0, INT64_MAX, 0};
  while (nearest.squared_distance > near_enough && astar.most_nodes > 0 &&
         frontier_has_more(&astar.frontier)) {
    Node node = frontier_take(&astar.frontier);
    Cost cost = 0;
    if (!search_close(astar.search, node, &cost)) continue;
    astar.most_nodes--;
    astar.work += WORK_A_NODE;
    if (astar.settles || node.tile == goal) consider_nearest(&nearest, &astar, node.tile, cost);
    if (node.tile != goal) expand(&astar, &heuristic, node.tile, cost, simple, diagonal);
  }
  *shared = astar;
  return astar.frontier.overflowed ? 0 : nearest.tile;
}

/* The cost of its own that the link from one tile to another has, or 0. */
static double link_cost(const Map *map, uint32_t from, uint32_t to) {
  const LinkEnd *link = first_link(&map->links, tile_point(map, from));
  while (!link->leaves || tile_index(map, link->there) != to) link = next_link(&map->links, link);
  return link->cost;
}

/* Lists the tiles from the last back to a start, and then turns the list round. */
static Path trace_parents(Search *search, const Mover *mover, uint32_t last) {
  const Map *map = search->map;
  uint32_t *tiles = search->tiles;
  uint32_t length = 0;
  double straight = 0;
  double diagonal = 0;
  uint32_t tile = last;
  while (search->visits[tile].closed.parent) {
    uint32_t parent = search->visits[tile].closed.parent;
    unsigned step = search->visits[tile].closed.step;
    unsigned back = opposite_step(step);
    double own_cost = step == LINK_STEP ? link_cost(map, parent, tile) : 0;
    for (;;) {
      tiles[length++] = tile;
      uint8_t paid = mover->size == 1 ? map->tiles[tile] : paid_tile(mover, tile_point(map, tile));
      double cost = own_cost > 0 ? own_cost : mover_cost(mover, paid);
      if (is_diagonal(step))
        diagonal += cost;
      else
        straight += cost;
      /* Only a simple mover's parent may lie at the other end of a corridor. */
      tile = mover->is_simple ? tile + (uint32_t)step_offset(back, map->stride) : parent;
      if (tile == parent) break;
      back = step_onward(search->ground.marks + tile, map->stride, back);
    }
  }
  tiles[length++] = tile;
  for (uint32_t i = 0; i < length / 2; i++) {
    uint32_t swapped = tiles[i];
    tiles[i] = tiles[length - 1 - i];
    tiles[length - 1 - i] = swapped;
  }
  Path path = {length, straight + diagonal * SQRT2};
  return path;
}

uint32_t astar_explore(AStar *astar) {
  const Mover *mover = astar->mover;
  if (!mover->is_simple) return explore(astar, false, mover->diagonal);
  return mover->diagonal ? explore(astar, true, true) : explore(astar, true, false);
}

Path astar_finish(AStar *astar, uint32_t last) {
  search_clean(astar->search);
  Path none = {0, 0};
  return last ? trace_parents(astar->search, astar->mover, last) : none;
}

Path astar_run(AStar *astar) {
  return astar_finish(astar, astar_explore(astar));
}
