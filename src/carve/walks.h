/* Whether a random walk would visit every room in good time. On a strip it takes the square of the
 * length in steps, so a maze that is too long and thin is refused before it is begun. */
#ifndef MAZE_CARVE_WALKS_H
#define MAZE_CARVE_WALKS_H

#include "core/maze.h"

/* For a maze without a mask. */
INTERNAL bool can_walk_shape(const Shape *shape);

/* For a masked maze. `islands` has a size, that many cells in breadth-first order, and so on until
 * size 0. The time and memory taken are about in proportion to the cells. */
INTERNAL bool can_walk_islands(const Maze *maze, const Cell *islands, Arena *arena);

#endif
