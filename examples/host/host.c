/* A host that runs a level script in a state with no io, os or require, on its own allocator.
 *
 *   cc host.c maze.c $(pkg-config --cflags --libs lua5.4) -o host && ./host level.lua */
#include "maze.h"

#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>

static void *allocate(void *bytes_in_use, void *block, size_t old_size, size_t new_size) {
  void *moved = new_size > 0 ? realloc(block, new_size) : NULL;
  if (new_size > 0 && !moved) return NULL;
  *(size_t *)bytes_in_use += new_size - (block ? old_size : 0);
  if (new_size == 0) free(block);
  return moved;
}

/* Runs a module's opener, and makes what it gives a global. */
static void open_module(lua_State *L, const char *name, lua_CFunction opener) {
  lua_pushcfunction(L, opener);
  lua_pushstring(L, name);
  lua_call(L, 1, 1);
  lua_setglobal(L, name);
}

/* The `show` hook: grid, x, y, wall_x, wall_y. */
static int on_frame(lua_State *L) {
  printf("opened %d,%d\n", (int)lua_tointeger(L, 2), (int)lua_tointeger(L, 3));
  return 0;
}

static void print_grid(lua_State *L) {
  luaL_checktype(L, -1, LUA_TTABLE);
  for (int y = 1; lua_rawgeti(L, -1, y), lua_istable(L, -1); y++, lua_pop(L, 2)) {
    for (int x = 1; lua_rawgeti(L, -1, x), !lua_isnil(L, -1); x++, lua_pop(L, 1))
      putchar(lua_tointeger(L, -1) == 1 ? '#' : '.');
    putchar('\n');
  }
}

static int run_script(lua_State *L) {
  open_module(L, "_G", luaopen_base);
  open_module(L, "string", luaopen_string);
  open_module(L, "table", luaopen_table);
  open_module(L, "math", luaopen_math);
  open_module(L, "maze", luaopen_maze);
  lua_register(L, "on_frame", on_frame);
  if (luaL_loadfile(L, lua_touserdata(L, 1))) return lua_error(L);
  lua_call(L, 0, 1);
  print_grid(L);
  return 0;
}

int main(int argc, char **argv) {
  size_t bytes_in_use = 0;
#if LUA_VERSION_NUM >= 505
  lua_State *L = lua_newstate(allocate, &bytes_in_use, 0);
#else
  lua_State *L = lua_newstate(allocate, &bytes_in_use);
#endif
  if (!L) return EXIT_FAILURE;
  lua_pushcfunction(L, run_script);
  lua_pushlightuserdata(L, argc > 1 ? argv[1] : "level.lua");
  int failed = lua_pcall(L, 1, 0, 0);
  if (failed) fprintf(stderr, "%s\n", lua_tostring(L, -1));
  lua_close(L);
  printf("%zu bytes left in use\n", bytes_in_use);
  return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
