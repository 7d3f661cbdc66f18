/* The search for a level's route. It finds the path that find_path would with straight steps, but
 * it can be paused, so a builder's steps stay short. */
#ifndef MAZE_LAYOUT_ROUTE_H
#define MAZE_LAYOUT_ROUTE_H

#include "search/astar.h"

typedef struct RouteSearch {
  Search search; /* at the end its `tiles` are the route's */
  Mover mover;
  Prices prices;
  AStar astar;
  bool is_done;
  uint32_t length; /* in tiles; 0 if there is no route */
} RouteSearch;

/* The mover's Map must not change until the search is done. Its costs and blocked points are read
 * only now. The RouteSearch must not be moved. */
INTERNAL void route_begin(RouteSearch *route, const Mover *mover, Point from, Point to,
                          Arena *arena);

/* Searches for about a millisecond, or until it is done. */
INTERNAL void route_advance(RouteSearch *route, Arena *arena);

#endif
