/* The module maze.tools.image, whose contract is in lua/maze/tools/image.lua. */
#include "image/canvas.h"

#include <string.h>

#define CANVAS "maze.tools.canvas"

Canvas *push_canvas(lua_State *L, int width, int height) {
  size_t size = sizeof(Canvas) + (size_t)width * (size_t)height * sizeof(Color);
  Canvas *canvas = lua_newuserdata(L, size);
  canvas->width = width;
  canvas->height = height;
  canvas->smooth = false;
  canvas->note[0] = '\0';
  luaL_getmetatable(L, CANVAS);
  lua_setmetatable(L, -2);
  return canvas;
}

Canvas *check_canvas(lua_State *L, int index) {
  return luaL_checkudata(L, index, CANVAS);
}

uint8_t *push_indices(lua_State *L, const Canvas *canvas, Box box, Palette *palette) {
  uint8_t *indices = lua_newuserdata(L, (size_t)box.width * (size_t)box.height), *next = indices;
  uint8_t guesses[1024] = {0}; /* by a color's hash, the index that it last had */
  palette->count = 1;
  palette->colors[0] = canvas->pixels[(size_t)box.top * (size_t)canvas->width + (size_t)box.left];
  for (int y = box.top; y < box.top + box.height; y++) {
    const Color *row = canvas->pixels + (size_t)y * (size_t)canvas->width + box.left;
    for (int x = 0; x < box.width; x++) {
      uint8_t *guess = &guesses[(uint32_t)(row[x] * 0x9e3779b1U) >> 22];
      if (RARELY(palette->colors[*guess] != row[x])) {
        int index = 0;
        while (index < palette->count && palette->colors[index] != row[x]) index++;
        if (index == MAX_COLORS) return NULL;
        if (index == palette->count) palette->colors[palette->count++] = row[x];
        *guess = (uint8_t)index;
      }
      *next++ = *guess;
    }
  }
  return indices;
}

Output push_output(lua_State *L, size_t capacity) {
  return (Output){lua_newuserdata(L, capacity), 0, capacity};
}

bool output_add(Output *output, const uint8_t *bytes, size_t size) {
  if (size > output->capacity - output->size) return false;
  memcpy(output->bytes + output->size, bytes, size);
  output->size += size;
  return true;
}

static int new_canvas(lua_State *L) {
  lua_Integer width = luaL_checkinteger(L, 1), height = luaL_checkinteger(L, 2);
  Color background = (Color)luaL_checkinteger(L, 3);
  bool smooth = lua_toboolean(L, 4);
  luaL_argcheck(L, width > 0 && height > 0 && width <= MAX_PIXELS / height, 1, "bad size");
  Canvas *canvas = push_canvas(L, (int)width, (int)height);
  canvas->smooth = smooth;
  for (lua_Integer i = 0; i < width * height; i++) canvas->pixels[i] = background;
  return 1;
}

static int canvas_info(lua_State *L) {
  const Canvas *canvas = check_canvas(L, 1);
  lua_pushinteger(L, canvas->width);
  lua_pushinteger(L, canvas->height);
  lua_pushstring(L, canvas->note);
  return 3;
}

static void push_functions(lua_State *L, const luaL_Reg *functions) {
  lua_newtable(L);
  for (; functions->name; functions++) {
    lua_pushcfunction(L, functions->func);
    lua_setfield(L, -2, functions->name);
  }
}

int luaopen_maze_tools_image(lua_State *L) {
  static const luaL_Reg methods[] = {
      {"info", canvas_info},     {"draw_tiles", canvas_draw_tiles}, {"fill", canvas_fill},
      {"stroke", canvas_stroke}, {"block_size", canvas_block_size}, {"tiles", canvas_tiles},
      {"png", canvas_png},       {"gif_frame", canvas_gif_frame},   {NULL, NULL}};
  static const luaL_Reg functions[] = {
      {"canvas", new_canvas}, {"read_png", read_png}, {NULL, NULL}};
  luaL_newmetatable(L, CANVAS);
  push_functions(L, methods);
  lua_setfield(L, -2, "__index");
  push_functions(L, functions);
  return 1;
}
