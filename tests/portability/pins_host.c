/* Checks the pinned outputs, linked statically with the single file, where no interpreter is at
 * hand. */
#include "maze.h"

#include <lualib.h>
#include <stdio.h>

int main(void) {
  lua_State *L = luaL_newstate();
  luaL_openlibs(L);
  luaL_requiref(L, "maze", luaopen_maze, 0);
  int failed = luaL_dofile(L, "tests/portability/pins.lua");
  if (failed) fprintf(stderr, "%s\n", lua_tostring(L, -1));
  lua_close(L);
  return failed;
}
