/* The diameter of a Maze: the two rooms with the longest shortest route between them. */
#ifndef MAZE_CORE_DIAMETER_H
#define MAZE_CORE_DIAMETER_H

#include "core/maze.h"

/* Puts in `ends` the two joined rooms that are farthest apart, the lower cell first.
 *
 * Only rooms that `eligible` marks (a byte per cell) can be ends, or any room if it is NULL. Both
 * ends are 0 if there is no such room, and they are the same room if no two are joined. The answer
 * is exact for a maze without loops, and for any of up to 4096 rooms. For a larger one with loops
 * it is the best pair that a bounded number of searches found. */
INTERNAL void maze_farthest_pair(const Maze *maze, const uint8_t *eligible, Arena *arena,
                                 Cell ends[2]);

#endif
