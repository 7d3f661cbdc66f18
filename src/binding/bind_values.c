/* What the Lua layer's checks and writers need to know of a value, and its way to raise errors. */
#include "binding/binding.h"

static int native_fail(lua_State *L) {
  luaL_checkstring(L, 1);
  raise_at_caller(L, 1);
}

static int native_whole(lua_State *L) {
  int64_t min = -MAX_EXACT, max = MAX_EXACT;
  to_whole(L, 3, &min);
  to_whole(L, 4, &max);
  push_whole(L, check_whole(L, 1, luaL_checkstring(L, 2), min, max));
  return 1;
}

static int native_no_options(lua_State *L) {
  check_no_options(L, 0);
  return 0;
}

static int native_describe(lua_State *L) {
  describe(L, 1);
  return 1;
}

static int native_numeral(lua_State *L) {
  luaL_checktype(L, 1, LUA_TNUMBER);
  push_numeral(L, 1);
  return 1;
}

static int native_to_whole(lua_State *L) {
  int64_t whole = 0;
  if (to_exact(L, 1, &whole))
    push_whole(L, whole);
  else
    lua_pushnil(L);
  return 1;
}

static int native_point(lua_State *L) {
  int64_t xy[2];
  check_coordinates(L, 1, luaL_checkstring(L, 2), xy);
  push_whole(L, xy[0]);
  push_whole(L, xy[1]);
  return 2;
}

static int native_is_callable(lua_State *L) {
  lua_settop(L, 1);
  if (!lua_isfunction(L, 1)) luaL_getmetafield(L, 1, "__call");
  lua_pushboolean(L, lua_isfunction(L, -1));
  return 1;
}

void bind_values(lua_State *L) {
  static const luaL_Reg functions[] = {{"fail", native_fail},
                                       {"whole", native_whole},
                                       {"no_options", native_no_options},
                                       {"describe", native_describe},
                                       {"numeral", native_numeral},
                                       {"to_whole", native_to_whole},
                                       {"point", native_point},
                                       {"is_callable", native_is_callable},
                                       {NULL, NULL}};
  add_functions(L, functions);
}
