/* Maps and points as Lua sees them, for the bindings of Maps and searches. */
#ifndef MAZE_BINDING_TILES_H
#define MAZE_BINDING_TILES_H

#include "binding/binding.h"
#include "search/search.h"

/* A Map's userdata. Its anchors hold the search's memory, from the first search on. */
typedef struct LuaMap {
  Map map;
  Search *search;
} LuaMap;

INLINE Map *check_map(lua_State *L) {
  return &((LuaMap *)check_native(L, 1, MAP))->map;
}

/* Far coordinates are brought nearer: they stay outside every map, and sums of them fit. */
INLINE int32_t check_coordinate(lua_State *L, int index, const char *name) {
  int64_t value = check_whole(L, index, name, -MAX_EXACT, MAX_EXACT);
  return (int32_t)MAX(MIN(value, 2 * MAX_TILES), -2 * MAX_TILES);
}

/* Reads x at `index` and y after it. */
INLINE Point check_xy(lua_State *L, int index) {
  Point at;
  at.x = check_coordinate(L, index, "x");
  at.y = check_coordinate(L, index + 1, "y");
  return at;
}

#endif
