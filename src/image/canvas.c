#include "image/canvas.h"

Canvas *push_canvas(lua_State *L, int width, int height, size_t note_length) {
  size_t size = sizeof(Canvas) + (size_t)width * (size_t)height * sizeof(Color);
  Canvas *canvas = lua_newuserdata(L, size + note_length + 1);
  canvas->width = width;
  canvas->height = height;
  canvas->smooth = false;
  canvas->note = (char *)canvas + size;
  canvas->note[0] = '\0';
  luaL_getmetatable(L, CANVAS_METATABLE);
  lua_setmetatable(L, -2);
  return canvas;
}

Canvas *check_canvas(lua_State *L, int index) {
  return luaL_checkudata(L, index, CANVAS_METATABLE);
}
