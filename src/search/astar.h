/* A*, by Hart, Nilsson and Raphael, for any mover on any Map. */
#ifndef MAZE_SEARCH_ASTAR_H
#define MAZE_SEARCH_ASTAR_H

#include "search/search.h"

typedef struct AStar {
  Search *search;
  const Mover *mover;
  Frontier frontier;
  Point goal;
  bool settles;        /* for the nearest tile, if the goal can't be reached */
  uint64_t work;       /* in the units of an Atlas */
  uint64_t most_nodes; /* it stops after closing so many more */
} AStar;

/* The search has begun, and the mover's blocked points are marked. */
INTERNAL AStar astar_begin(Search *search, const Mover *mover, Point goal, bool settles);

/* Adds a place where the mover fits to start from, at what it has cost to get there. */
INTERNAL void astar_add_start(AStar *astar, Point at, Cost cost);

/* Finds a shortest path from any start, whose own cost is left out. It finds none if the frontier
 * overflows. Unless the search settles, the mover must fit at the goal. */
INTERNAL Path astar_run(AStar *astar);

/* The two halves of astar_run. The first gives the path's last tile, or 0. A search that doesn't
 * settle can go on from there once it is given more nodes. */
INTERNAL uint32_t astar_explore(AStar *astar);
INTERNAL Path astar_finish(AStar *astar, uint32_t last);

#endif
