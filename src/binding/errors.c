/* Errors that point at the caller, and the checks that raise them. */
#include "binding/binding.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static NO_RETURN void raise_at_caller(lua_State *L, int message) {
  lua_Debug frame;
  int level = 1;
  for (; lua_getstack(L, level, &frame) && lua_getinfo(L, "Sl", &frame); level++)
    if (frame.currentline > 0 && strncmp(frame.source, CHUNK_PREFIX, sizeof CHUNK_PREFIX - 1) != 0)
      break;
  luaL_where(L, level);
  lua_pushliteral(L, "maze: ");
  lua_pushvalue(L, message);
  lua_concat(L, 3);
  lua_error(L);
  abort(); /* lua_error doesn't return, but doesn't say so */
}

void fail(lua_State *L, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  lua_pushvfstring(L, format, arguments);
  va_end(arguments);
  raise_at_caller(L, lua_gettop(L));
}

int64_t check_whole(lua_State *L, int index, const char *name, int64_t min, int64_t max) {
  int64_t whole = 0;
  if (to_whole(L, index, &whole) && whole >= min && whole <= max) return whole;
  const char *value = describe(L, index), *least = push_digits(L, min), *most = push_digits(L, max);
  fail(L, "%s must be a whole number from %s to %s, got %s", name, least, most, value);
}

void check_list_size(lua_State *L, uint64_t size) {
  if (size <= MAX_LIST) return;
  fail(L, "the answer has %s entries, and a list may have %d (2^24)", push_digits(L, (int64_t)size),
       MAX_LIST);
}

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

void bind_errors(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"fail", native_fail}, {"whole", native_whole}, {NULL, NULL}};
  add_functions(L, functions);
}
