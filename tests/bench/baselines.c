/* What the benchmarks compare with: the backtracker in plain C, and libtcod. */
#include <lauxlib.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static int argument(lua_State *L, int index) {
  return (int)luaL_checkinteger(L, index);
}

typedef struct Room {
  int x, y;
} Room;

/* The rule as it is stated, on a grid of tiles, with no tuning. It is the unit of the goals. */
static int plain_backtracker(lua_State *L) {
  static const Room directions[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  int width = argument(L, 1), height = argument(L, 2), columns = 2 * width + 1, depth = 0;
  int64_t s = argument(L, 3);
  size_t size = (size_t)columns * (size_t)(2 * height + 1);
  char *wall = memset(lua_newuserdata(L, size), 1, size);
  Room *stack = lua_newuserdata(L, sizeof(Room) * (size_t)width * (size_t)height);
  stack[depth++] = (Room){0, 0};
  wall[columns + 1] = 0;
  while (depth > 0) {
    Room here = stack[depth - 1], unvisited[4];
    int count = 0;
    for (int i = 0; i < 4; i++) {
      Room next = {here.x + directions[i].x, here.y + directions[i].y};
      if (next.x < 0 || next.y < 0 || next.x >= width || next.y >= height) continue;
      if (wall[(2 * next.y + 1) * columns + 2 * next.x + 1]) unvisited[count++] = next;
    }
    if (count == 0) {
      depth--;
    } else {
      s = s * 48271 % 2147483647;
      Room next = stack[depth++] = unvisited[s % count];
      wall[(here.y + next.y + 1) * columns + here.x + next.x + 1] = 0;
      wall[(2 * next.y + 1) * columns + 2 * next.x + 1] = 0;
    }
  }
  return 0;
}

typedef struct Rival {
  TCOD_Map *map;
  TCOD_path_t path;
} Rival;

/* From text without line breaks, its width, and the cost of a diagonal step. It is never freed. */
static int tcod_map(lua_State *L) {
  size_t size = 0;
  const char *text = luaL_checklstring(L, 1, &size);
  int width = argument(L, 2);
  Rival *rival = lua_newuserdata(L, sizeof *rival);
  rival->map = TCOD_map_new(width, (int)size / width);
  for (int i = 0; i < (int)size; i++)
    TCOD_map_set_properties(rival->map, i % width, i / width, text[i] != '#', text[i] != '#');
  rival->path = TCOD_path_new_using_map(rival->map, (float)luaL_checknumber(L, 3));
  return 1;
}

/* With a true sixth argument it gives the points, as a Lua program would need them. */
static int tcod_path(lua_State *L) {
  const Rival *rival = lua_touserdata(L, 1);
  int x = argument(L, 2) - 1, y = argument(L, 3) - 1;
  if (!TCOD_path_compute(rival->path, x, y, argument(L, 4) - 1, argument(L, 5) - 1))
    return luaL_error(L, "libtcod found no path");
  if (!lua_toboolean(L, 6)) return 0;
  lua_createtable(L, TCOD_path_size(rival->path), 0);
  for (int i = 1; TCOD_path_walk(rival->path, &x, &y, false); i++) {
    lua_createtable(L, 0, 2);
    lua_pushinteger(L, x + 1);
    lua_setfield(L, -2, "x");
    lua_pushinteger(L, y + 1);
    lua_setfield(L, -2, "y");
    lua_rawseti(L, -2, i);
  }
  return 1;
}

static int tcod_fov(lua_State *L) {
  const Rival *rival = lua_touserdata(L, 1);
  TCOD_map_compute_fov(rival->map, argument(L, 2) - 1, argument(L, 3) - 1, argument(L, 4), true,
                       FOV_SHADOW);
  return 0;
}

int luaopen_baselines(lua_State *L) {
  static const luaL_Reg functions[] = {{"backtracker", plain_backtracker},
                                       {"tcod_map", tcod_map},
                                       {"tcod_path", tcod_path},
                                       {"tcod_fov", tcod_fov}};
  lua_newtable(L);
  for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
    lua_pushcfunction(L, functions[i].func);
    lua_setfield(L, -2, functions[i].name);
  }
  return 1;
}
