/* Checks of plain values, and errors that point at the caller. */
#include "binding/binding.h"

#include <stdarg.h>
#include <stdio.h>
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

static const char *push_digits(lua_State *L, int64_t whole) {
  char digits[24], *end = digits + sizeof digits, *start = end;
  uint64_t size = whole < 0 ? 0 - (uint64_t)whole : (uint64_t)whole;
  do *--start = (char)('0' + size % 10);
  while (size /= 10);
  if (whole < 0) *--start = '-';
  lua_pushlstring(L, start, (size_t)(end - start));
  return lua_tostring(L, -1);
}

static const char *push_quoted(lua_State *L, int index) {
  char shown[41];
  size_t length = 0;
  const char *text = lua_tolstring(L, index, &length);
  size_t kept = MIN(length, sizeof shown - 1);
  while (kept > 0 && kept < length && (text[kept] & 0xc0) == 0x80) kept--; /* whole characters */
  for (size_t i = 0; i < kept; i++) shown[i] = (char)((unsigned char)text[i] < ' ' ? '?' : text[i]);
  shown[kept] = '\0';
  return lua_pushfstring(L, "\"%s%s\"", shown, kept < length ? "..." : "");
}

/* Pushes a value as a message shows it, the same on every Lua. It runs no metamethod. */
const char *describe(lua_State *L, int index) {
  int64_t whole = 0;
  switch (lua_type(L, index)) {
  case LUA_TNONE:
  case LUA_TNIL:
    return lua_pushfstring(L, "nil");
  case LUA_TBOOLEAN:
    return lua_pushfstring(L, lua_toboolean(L, index) ? "true" : "false");
  case LUA_TSTRING:
    return push_quoted(L, index);
  case LUA_TNUMBER: {
    lua_Number number = lua_tonumber(L, index);
    if (to_whole(L, index, &whole)) return push_digits(L, whole);
    return number == number ? lua_pushfstring(L, "%f", number) : lua_pushfstring(L, "nan");
  }
  default: {
    bool is_named = luaL_getmetafield(L, index, "__name") && lua_type(L, -1) == LUA_TSTRING;
    return lua_pushfstring(L, "a %s", is_named ? lua_tostring(L, -1) : luaL_typename(L, index));
  }
  }
}

bool to_whole(lua_State *L, int index, int64_t *whole) {
  if (is_integer(L, index)) {
    *whole = (int64_t)lua_tointeger(L, index);
    return true;
  }
  if (lua_type(L, index) != LUA_TNUMBER) return false;
  lua_Number number = lua_tonumber(L, index);
  if (!(number >= (lua_Number)-MAX_EXACT && number <= (lua_Number)MAX_EXACT)) return false;
  *whole = (int64_t)number;
  return (lua_Number)*whole == number;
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

static int native_describe(lua_State *L) {
  describe(L, 1);
  return 1;
}

/* By the C library, as LuaJIT's own formatting rounds ties the other way. */
static int native_numeral(lua_State *L) {
  double number = (double)luaL_checknumber(L, 1);
  int64_t whole = 0;
  if (to_whole(L, 1, &whole)) return push_digits(L, whole), 1;
  char text[48], *end = text;
  for (int digits = 15; digits <= 17; digits++) {
    snprintf(text, sizeof text, "%.*g", digits, number);
    if (strtod(text, NULL) == number) break;
  }
  for (const char *letter = text; *letter; letter++) /* the locale's point may be several bytes */
    if (strchr("0123456789e+-", *letter))
      *end++ = *letter;
    else if (end == text || end[-1] != '.')
      *end++ = '.';
  lua_pushlstring(L, text, (size_t)(end - text));
  return 1;
}

static int native_whole(lua_State *L) {
  int64_t min = -MAX_EXACT, max = MAX_EXACT;
  to_whole(L, 3, &min);
  to_whole(L, 4, &max);
  push_whole(L, check_whole(L, 1, luaL_checkstring(L, 2), min, max));
  return 1;
}

static int native_to_whole(lua_State *L) {
  int64_t whole = 0;
  if (to_whole(L, 1, &whole) && whole >= -MAX_EXACT && whole <= MAX_EXACT)
    push_whole(L, whole);
  else
    lua_pushnil(L);
  return 1;
}

static int native_point(lua_State *L) {
  if (!lua_istable(L, 1)) return 0;
  lua_settop(L, 1);
  for (int i = 1; i <= 2; i++) {
    int64_t whole = 0;
    lua_getfield(L, 1, i == 1 ? "x" : "y");
    if (lua_isnil(L, -1)) lua_rawgeti(L, 1, i);
    if (!to_whole(L, -1, &whole) || whole < -MAX_EXACT || whole > MAX_EXACT) return 0;
    lua_settop(L, i);
    push_whole(L, whole);
  }
  return 2;
}

static int native_is_callable(lua_State *L) {
  lua_settop(L, 1);
  if (!lua_isfunction(L, 1)) luaL_getmetafield(L, 1, "__call");
  lua_pushboolean(L, lua_isfunction(L, -1));
  return 1;
}

void bind_errors(lua_State *L) {
  static const luaL_Reg functions[] = {{"fail", native_fail},
                                       {"describe", native_describe},
                                       {"numeral", native_numeral},
                                       {"whole", native_whole},
                                       {"point", native_point},
                                       {"to_whole", native_to_whole},
                                       {"is_callable", native_is_callable},
                                       {NULL, NULL}};
  add_functions(L, functions);
}
