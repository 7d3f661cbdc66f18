/* Which rooms can have a way in from outside. */
#ifndef MAZE_CORE_ENTRANCES_H
#define MAZE_CORE_ENTRANCES_H

#include "core/maze.h"

typedef enum { TOP_SIDE, RIGHT_SIDE, BOTTOM_SIDE, LEFT_SIDE, SIDE_COUNT } Side;

/* Gives a byte per cell, with a bit for each Side on which the room is outermost on its floor. */
INTERNAL uint8_t *maze_rim(const Maze *maze, Arena *arena);

/* The room for an entrance on a side of a floor, or 0 if none lies there. `rim` is from maze_rim.
 * Opposite sides get opposite corners. */
INTERNAL Cell rim_room(const Maze *maze, const uint8_t *rim, Side side, uint32_t floor);

#endif
