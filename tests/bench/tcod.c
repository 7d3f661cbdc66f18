/* What the benchmarks compare with: libtcod's paths and field of view. */
#include <lauxlib.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>

static int argument(lua_State *L, int index) {
  return (int)luaL_checkinteger(L, index);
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

int luaopen_tcod(lua_State *L) {
  static const luaL_Reg functions[] = {{"map", tcod_map}, {"path", tcod_path}, {"fov", tcod_fov}};
  lua_newtable(L);
  for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
    lua_pushcfunction(L, functions[i].func);
    lua_setfield(L, -2, functions[i].name);
  }
  return 1;
}
