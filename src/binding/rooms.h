/* Rooms and changes as Lua sees them, for the bindings of Mazes and carvers. */
#ifndef MAZE_BINDING_ROOMS_H
#define MAZE_BINDING_ROOMS_H

#include "binding/binding.h"
#include "carve/carver.h"

enum {
  TILE_VALUES = 4,                /* what push_tiles pushes */
  CHANGE_VALUES = 3 + TILE_VALUES /* and push_change */
};

INLINE void push_room(lua_State *L, const Maze *maze, Cell cell) {
  push_whole(L, room_of_cell(&maze->shape, cell) + 1);
}

/* Pushes x, y, wall_x and wall_y: where the room `to` and the wall are in a grid. They mean nothing
 * unless the maze is square. */
INLINE void push_tiles(lua_State *L, const Maze *maze, const Change *change) {
  uint32_t stride = maze->shape.stride;
  int64_t column = change->to % stride + 1;
  int64_t row = change->to / stride; /* it counts from 1 already, because of the spare row */
  int64_t x = 2 * column;
  int64_t y = 2 * row;
  /* A room owns the walls to its west and north. The sums below spare a branch on a coin toss. */
  int64_t toward = wall_owner(change->wall) == change->to ? -1 : 1;
  int64_t north = wall_side(change->wall) == NORTH;
  push_whole(L, x);
  push_whole(L, y);
  push_whole(L, x + toward * (1 - north));
  push_whole(L, y + toward * north);
}

/* Pushes the rooms `from` and `to`, the action and the tiles, and gives how many values that is. */
INLINE int push_change(lua_State *L, const Maze *maze, const Change *change) {
  push_room(L, maze, change->from);
  push_room(L, maze, change->to);
  push_whole(L, change->action);
  push_tiles(L, maze, change);
  return CHANGE_VALUES;
}

#endif
