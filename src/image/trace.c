/* From pixels back to tiles. */
#include "image/canvas.h"

static bool is_dark(Color color) {
  return 299 * (color >> 16) + 587 * (color >> 8 & 255) + 114 * (color & 255) < 127500;
}

static int gcd(int a, int b) {
  for (int rest = 0; b > 0; a = b, b = rest) rest = a % b;
  return a;
}

/* The largest size of square for which every square of the picture is all dark or all light. */
int canvas_block_size(lua_State *L) {
  const Canvas *canvas = check_canvas(L, 1);
  const Color *pixel = canvas->pixels;
  int size = gcd(canvas->width, canvas->height);
  bool plain = true;
  for (int y = 0; y < canvas->height && size > 1; y++)
    for (int x = 0; x < canvas->width; x++, pixel++) {
      bool dark = is_dark(*pixel);
      if (x > 0 && dark != is_dark(pixel[-1])) size = gcd(size, x), plain = false;
      if (y > 0 && dark != is_dark(pixel[-canvas->width])) size = gcd(size, y), plain = false;
    }
  lua_pushinteger(L, plain ? 1 : size); /* a blank picture gives no sign of larger tiles */
  return 1;
}

int canvas_tiles(lua_State *L) {
  const Canvas *canvas = check_canvas(L, 1);
  lua_Integer scale = luaL_checkinteger(L, 2), offset = luaL_checkinteger(L, 3);
  bool invert = lua_toboolean(L, 4);
  luaL_checktype(L, 5, LUA_TTABLE);
  luaL_argcheck(L, offset >= 0 && offset < scale, 3, "not within a tile");
  lua_Integer columns = canvas->width / scale, rows = canvas->height / scale;
  uint8_t *tiles = lua_newuserdata(L, (size_t)(columns * rows)), *next = tiles;
  for (lua_Integer y = 0; y < rows; y++)
    for (lua_Integer x = 0; x < columns; x++, lua_pop(L, 1)) {
      Color color = canvas->pixels[(y * scale + offset) * canvas->width + x * scale + offset];
      lua_rawgeti(L, 5, (int)color);
      *next++ = (uint8_t)(lua_isnil(L, -1) ? is_dark(color) != invert : lua_tointeger(L, -1));
    }
  lua_pushlstring(L, (const char *)tiles, (size_t)(next - tiles));
  return 1;
}
