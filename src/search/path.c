#include "search/path.h"
#include "search/astar.h"
#include "search/jump.h"
#include "search/smooth.h"

#include <stdlib.h>
#include <string.h>

static const Path no_path = {0, 0};

/* How many steps a search of bounded effort looks for a way out of a wall. */
#define FARTHEST_LEAD_OUT 8

Path straight_path(Search *search, const Mover *mover, Point from, Point to) {
  const Map *map = search->map;
  Point offset = map_offset(map, from, to);
  Point way = {offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
  int64_t width = abs(offset.x);
  int64_t height = abs(offset.y);
  int64_t error = 0; /* a step in x adds `height` to it, and one in y takes `width` from it */
  uint32_t length = 0;
  uint32_t diagonals = 0;
  search->tiles[length++] = tile_index(map, from);
  for (Point at = from; !same_point(at, to);) {
    bool in_x = 2 * error + height <= width && at.x != to.x;
    bool in_y = !in_x;
    if (mover->diagonal) {
      in_x = width >= height || 2 * (error - width) + height <= 0;
      in_y = height >= width || 2 * (error + height) - width > 0;
    }
    Point next = map_wrapped(map, point_at(at.x + in_x * way.x, at.y + in_y * way.y));
    if (!mover_fits(mover, next)) return no_path;
    if (mover->prices->straight[paid_tile(mover, next)] != mover->prices->least_straight)
      return no_path;
    if (in_x && in_y) {
      if (!mover_fits(mover, point_at(next.x, at.y)) || !mover_fits(mover, point_at(at.x, next.y)))
        return no_path;
      diagonals++;
    }
    at = next;
    error += in_x * height - in_y * width;
    search->tiles[length++] = tile_index(map, at);
  }
  double cost = mover_cost(mover, paid_tile(mover, to));
  Path path = {length, (length - 1 - diagonals) * cost + diagonals * cost * SQRT2};
  return path;
}

/* The one path in a forest. No two steps there go round a corner that could be cut. */
static Path tree_path(Search *search, const Mover *mover, uint32_t from, uint32_t to) {
  const Map *map = search->map;
  Path path = {atlas_path(&search->atlas, map, from, to, search->tiles, search->capacity), 0};
  if (path.length == 0) return path;
  if (mover->prices->uniform) {
    path.cost = (path.length - 1) * mover_cost(mover, map->tiles[to]);
    return path;
  }
  for (uint32_t i = path.length - 1; i > 0; i--) /* in the order in which A* adds them up */
    path.cost += mover_cost(mover, map->tiles[search->tiles[i]]);
  return path;
}

static bool can_jump(const Mover *mover) {
  return mover->is_simple && mover->diagonal && mover->prices->uniform;
}

/* The mover fits at both ends. */
static Path exact_path(Search *search, const Mover *mover, const PathRequest *request,
                       Shortage *shortage) {
  const Map *map = search->map;
  Atlas *atlas = &search->atlas;
  uint32_t from = tile_index(map, request->from);
  uint32_t to = tile_index(map, request->to);
  bool could_climb = mover->is_simple && mover->blocked.count == 0;
  if (atlas->block.is_current && mover->prices->as_ground) {
    if (atlas_keeps_apart(atlas, from, to)) return no_path;
    if (atlas->is_forest && could_climb) return tree_path(search, mover, from, to);
  }
  Path path = no_path;
  uint64_t work = 0;
  if (can_jump(mover)) {
    if (!stops_prepare(&search->stops, map, search->ground.marks, shortage)) return no_path;
    JumpSearch jump = {frontier_in(&search->frontier), request->from, request->to,
                       request->lists_tiles, 0};
    path = jump_search(search, mover, &jump);
    work = jump.work;
    if (!frontier_held(&jump.frontier, &search->frontier, shortage)) return no_path;
  } else {
    AStar astar = astar_begin(search, mover, request->to, false);
    astar_add_start(&astar, request->from, 0);
    path = astar_run(&astar);
    work = astar.work;
    if (!frontier_held(&astar.frontier, &search->frontier, shortage)) return no_path;
  }
  if (mover->prices->as_ground && (path.length == 0 || could_climb))
    atlas_note_work(atlas, work, path.length > 0);
  return path;
}

/* Starts from each place where the mover fits that is so many straight steps from `centre`. */
static void add_ring(AStar *astar, Point centre, int32_t radius) {
  const Mover *mover = astar->mover;
  const Map *map = mover->map;
  for (int32_t dy = MAX(0, radius - map->width); dy <= MIN(radius, map->height); dy++)
    for (int quarter = 0; quarter < 4; quarter++) {
      Point at = {centre.x + (radius - dy) * (quarter % 2 ? -1 : 1),
                  centre.y + dy * (quarter / 2 ? -1 : 1)};
      at = map_wrapped(map, at);
      if (!mover_fits(mover, at)) continue;
      astar_add_start(astar, at, radius ? mover->prices->straight[paid_tile(mover, at)] : 0);
    }
}

/* Puts the way from a place in a wall in front of a path that starts `distance` steps from it. Each
 * of those steps costs what entering the path's first tile does. */
static Path lead_out(Search *search, const Mover *mover, Point from, uint32_t distance, Path path) {
  const Map *map = search->map;
  Point out = tile_point(map, search->tiles[0]);
  memmove(search->tiles + distance, search->tiles, path.length * sizeof *search->tiles);
  for (uint32_t i = 0; i < distance; i++) {
    search->tiles[i] = tile_index(map, from);
    Point offset = map_offset(map, from, out);
    if (offset.x != 0)
      from.x += offset.x < 0 ? -1 : 1;
    else
      from.y += offset.y < 0 ? -1 : 1;
    from = map_wrapped(map, from);
  }
  path.length += distance;
  path.cost += distance * mover_cost(mover, paid_tile(mover, out));
  return path;
}

/* From the nearest places where the mover fits, to the nearest that it can reach. */
static Path nearest_path(Search *search, const Mover *mover, const PathRequest *request,
                         Shortage *shortage) {
  const Map *map = search->map;
  AStar astar = astar_begin(search, mover, request->to, true);
  int32_t farthest = map->width + map->height;
  if (request->effort) {
    astar.most_nodes = request->effort;
    farthest = MIN(farthest, FARTHEST_LEAD_OUT);
  }
  int32_t distance = 0;
  for (; distance <= farthest; distance++) {
    add_ring(&astar, request->from, distance);
    if (search->count > 0) break;
  }
  Path path = astar_run(&astar);
  if (!frontier_held(&astar.frontier, &search->frontier, shortage)) return no_path;
  if (path.length == 0 || distance == 0) return path;
  return lead_out(search, mover, request->from, (uint32_t)distance, path);
}

/* The mover's blocked points are marked. */
static Path choose_path(Search *search, const Mover *mover, const PathRequest *request,
                        Shortage *shortage) {
  Path path = no_path;
  if (mover_fits(mover, request->from) && mover_fits(mover, request->to)) {
    if (search->map->links.count == 0)
      path = straight_path(search, mover, request->from, request->to);
    if (path.length == 0 && !request->effort) path = exact_path(search, mover, request, shortage);
  }
  if (path.length == 0 && request->nearest && !shortage->block)
    path = nearest_path(search, mover, request, shortage);
  if (path.length > 0 && request->smooth) path.length = smooth_path(search, mover, path.length);
  return path;
}

Path find_path(Search *search, const PathRequest *request, Shortage *shortage) {
  const Map *map = search->map;
  if (!map_contains(map, request->from)) return no_path;
  Prices own_prices;
  Mover mover = request->mover;
  search_begin(search, &mover, &own_prices);
  Mover usual = usual_mover(map);
  if (!atlas_prepare(&search->atlas, &usual, search->tiles, shortage)) return no_path;
  Points start = {&request->from, 1};
  search_block(search, &mover, start);
  Path path = choose_path(search, &mover, request, shortage);
  search_unblock(search, &mover);
  return path;
}
