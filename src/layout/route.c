#include "layout/route.h"
#include "search/path.h"
#include "search/store.h"

void route_begin(RouteSearch *route, const Mover *mover, Point from, Point to, Arena *arena) {
  Search *search = &route->search;
  Points start = {&from, 1};
  search_init(search, mover->map, arena);
  route->mover = *mover;
  route->length = 0;
  route->is_done = true;
  search_begin(search, &route->mover, &route->prices);
  search_block(search, &route->mover, start);
  if (!mover_fits(&route->mover, from) || !mover_fits(&route->mover, to)) return;
  if (mover->map->links.count == 0)
    route->length = straight_path(search, &route->mover, from, to).length;
  if (route->length > 0) return;
  route->is_done = false;
  route->astar = astar_begin(search, &route->mover, to, false);
  frontier_grow(&route->astar.frontier, arena);
  astar_add_start(&route->astar, from, 0);
}

void route_advance(RouteSearch *route, Arena *arena) {
  enum { NODES_A_BATCH = 64, WORK_A_STEP = 1 << 15 };
  AStar *astar = &route->astar;
  if (route->is_done) return;
  /* The frontier can't grow during a batch, so it gets room for all that one could add. */
  uint32_t room = NODES_A_BATCH * STRAIGHT_STEPS + route->search.map->links.count;
  uint64_t pause_at = astar->work + WORK_A_STEP;
  while (!route->is_done && astar->work < pause_at) {
    while (astar->frontier.stack_top - astar->frontier.heap_size <= room)
      frontier_grow(&astar->frontier, arena);
    astar->most_nodes = NODES_A_BATCH;
    uint32_t last = astar_explore(astar);
    route->is_done = last || !frontier_has_more(&astar->frontier);
    if (last) route->length = astar_finish(astar, last).length;
  }
}
