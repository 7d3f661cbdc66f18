/* Rooms and changes as Lua sees them, for the bindings of Mazes and carvers. */
#ifndef MAZE_BINDING_ROOMS_H
#define MAZE_BINDING_ROOMS_H

#include "binding/binding.h"
#include "carve/carver.h"

INLINE void push_room(lua_State *L, const Maze *maze, Cell cell) {
  push_whole(L, room_of_cell(&maze->shape, cell) + 1);
}

/* Pushes x, y, wall_x and wall_y: where the room `to` and the wall are in a grid. */
INLINE void push_tiles(lua_State *L, const Maze *maze, const Change *change) {
  uint32_t stride = maze->shape.stride, row = change->to / stride;
  int64_t x = 2 * (int64_t)(change->to - row * stride) + 2, y = 2 * (int64_t)row;
  int64_t toward = change->wall / 4 == change->to ? -1 : 1, north = change->wall % 4 == NORTH;
  push_whole(L, x);
  push_whole(L, y);
  push_whole(L, x + toward * (1 - north));
  push_whole(L, y + toward * north);
}

INLINE int push_change(lua_State *L, const Maze *maze, const Change *change) {
  push_room(L, maze, change->from);
  push_room(L, maze, change->to);
  push_whole(L, change->action);
  push_tiles(L, maze, change);
  return 7;
}

#endif
