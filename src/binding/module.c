/* The entry point. It runs the embedded Lua layer with a `require` of its own, so that the engine
 * needs no files, and leaves nothing in `package.loaded` but itself. */
#include "binding/binding.h"

#include <string.h>

/* Its upvalue is the table of loaded parts. Each part's chunk takes this function as `require`. */
static int require_part(lua_State *L) {
  const char *name = luaL_checkstring(L, 1);
  lua_getfield(L, lua_upvalueindex(1), name);
  if (!lua_isnil(L, -1)) return 1;
  const Source *source = lua_layer();
  while (source->name && strcmp(source->name, name) != 0) source++;
  if (!source->name) return luaL_error(L, "maze has no part '%s'", name);
  const char *chunk_name = lua_pushfstring(L, "%s%s", CHUNK_PREFIX, name);
  if (luaL_loadbuffer(L, (const char *)source->text, source->size, chunk_name)) return lua_error(L);
  lua_getfield(L, lua_upvalueindex(1), "require");
  lua_call(L, 1, 1);
  if (lua_isnil(L, -1)) lua_pushboolean(L, true);
  lua_pushvalue(L, -1);
  lua_setfield(L, lua_upvalueindex(1), name);
  return 1;
}

int luaopen_maze(lua_State *L) {
  lua_newtable(L);
  lua_newtable(L);
  lua_pushliteral(L, MAZE_VERSION);
  lua_setfield(L, -2, "version");
  bind_values(L);
  bind_errors(L);
  bind_rng(L);
  bind_maze(L);
  bind_carver(L);
  bind_map(L);
  bind_search(L);
  bind_files(L);
  lua_setfield(L, -2, "maze.base.native");
  lua_pushvalue(L, -1);
  lua_pushcclosure(L, require_part, 1);
  lua_pushvalue(L, -1);
  lua_setfield(L, -3, "require");
  lua_remove(L, -2);
  lua_pushliteral(L, "maze.init");
  lua_call(L, 1, 1);
  return 1;
}
