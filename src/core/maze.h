/* A Maze: a shape, and a byte per cell that says which of the cell's own walls are open. */
#ifndef MAZE_CORE_MAZE_H
#define MAZE_CORE_MAZE_H

#include "core/shape.h"

/* Bits 0 to 3 of a cell are its walls, by side. A crossing room has a tunnel under it that joins
 * the rooms on two opposite sides, and no ways of its own on those sides. */
enum {
  OFF = 16,      /* the cell is masked, filled in or spare */
  TUNNEL_X = 32, /* a tunnel runs under it from west to east */
  TUNNEL_Y = 64, /* or from north to south */
  CROSSING = TUNNEL_X | TUNNEL_Y
};

typedef struct Maze {
  Shape shape;
  uint8_t *cells;
  uint32_t rooms; /* those that are on */
  bool woven;     /* it may have crossings */
} Maze;

/* `cells` has shape->cells bytes. Every room starts on, with all its walls closed. */
INTERNAL void maze_init(Maze *maze, const Shape *shape, uint8_t *cells);

/* Closes a room's walls and takes it out of the maze. */
INTERNAL void maze_turn_off(Maze *maze, Cell cell);

/* The ways to the neighbours that are on, and those of them that are open. */
INTERNAL void maze_ways(const Maze *maze, Cell cell, Ways *ways);
INTERNAL void maze_passages(const Maze *maze, Cell cell, Ways *ways);

/* The first and the last room that are on, or 0 if none is. */
INTERNAL Cell maze_first(const Maze *maze);
INTERNAL Cell maze_last(const Maze *maze);

/* Whether each room's neighbours are simply the cells at -stride, +1, +stride and -1. */
INLINE bool maze_is_plain(const Maze *maze) {
  const Shape *shape = &maze->shape;
  bool is_flat = shape->floors == 1 && !maze->woven;
  return shape->square && shape->wrap == NO_WRAP && is_flat;
}

INLINE bool is_room(const Maze *maze, Cell cell) {
  return !(maze->cells[cell] & OFF);
}

INLINE bool is_open(const Maze *maze, Wall wall) {
  return (maze->cells[wall_owner(wall)] >> wall_side(wall)) & 1;
}

INLINE void set_open(Maze *maze, Wall wall, bool open) {
  uint8_t *owner = &maze->cells[wall_owner(wall)];
  unsigned bit = 1U << wall_side(wall);
  unsigned others = *owner & ~bit;
  *owner = (uint8_t)(open ? others | bit : others);
}

#endif
