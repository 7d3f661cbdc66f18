/* A shortest path between two tiles, by whichever method suits the Map and the mover.
 *
 * The same Map and request always give the same path, whatever was asked before. */
#ifndef MAZE_SEARCH_PATH_H
#define MAZE_SEARCH_PATH_H

#include "search/search.h"

typedef struct PathRequest {
  Mover mover;
  Point from, to;
  bool nearest; /* a mover in a wall is led out, and one that can't arrive goes as near as it can */
  bool smooth;  /* only the corners are listed */
  bool lists_tiles; /* if false, only the first two tiles need be right */
  uint32_t effort;  /* if not 0, `nearest` looks at only so many tiles, and settles for the best of
                       them */
} PathRequest;

/* There is no path if memory is short. */
INTERNAL Path find_path(Search *search, const PathRequest *request, Shortage *shortage);

/* Bresenham's line, if it is all of the cheapest ground. Then nothing is shorter, and it looks
 * better than the other paths that are as short. The search has begun, and the Map has no links. */
INTERNAL Path straight_path(Search *search, const Mover *mover, Point from, Point to);

#endif
