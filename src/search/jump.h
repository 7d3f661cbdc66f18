/* Jump point search, by Harabor and Grastien, for a simple mover with diagonal steps where all
 * tiles cost the same.
 *
 * Of the many paths that are equally short, it follows only those that take their diagonal steps
 * first. Such a path turns only where a wall ends, so A* needs only those tiles as its nodes, and
 * stops.h finds them many tiles at a time. As in their later paper, the tiles of a diagonal run
 * don't go on the frontier: what is found from them goes there directly. */
#ifndef MAZE_SEARCH_JUMP_H
#define MAZE_SEARCH_JUMP_H

#include "search/search.h"

typedef struct JumpSearch {
  Frontier frontier;
  Point from, goal; /* the mover fits at both */
  bool lists_tiles; /* if false, the path has only its first two tiles, but its whole cost */
  uint64_t work;    /* in the units of an Atlas */
} JumpSearch;

/* The search has begun, and its stops are current. It finds no path if the frontier overflows. */
INTERNAL Path jump_search(Search *search, const Mover *mover, JumpSearch *jump);

#endif
