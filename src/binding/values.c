/* Reads and spells plain values, the same on every Lua. */
#include "binding/binding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *push_digits(lua_State *L, int64_t whole) {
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

/* A whole number that every Lua can hold. */
static bool to_exact(lua_State *L, int index, int64_t *whole) {
  return to_whole(L, index, whole) && *whole >= -MAX_EXACT && *whole <= MAX_EXACT;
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
  if (!lua_istable(L, 1)) return 0;
  lua_settop(L, 1);
  for (int i = 1; i <= 2; i++) {
    int64_t whole = 0;
    lua_getfield(L, 1, i == 1 ? "x" : "y");
    if (lua_isnil(L, -1)) lua_rawgeti(L, 1, i);
    if (!to_exact(L, -1, &whole)) return 0;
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

void bind_values(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"describe", native_describe},       {"numeral", native_numeral},
      {"to_whole", native_to_whole},       {"point", native_point},
      {"is_callable", native_is_callable}, {NULL, NULL}};
  add_functions(L, functions);
}
