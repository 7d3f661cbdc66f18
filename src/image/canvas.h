/* A canvas is one userdata of pixels. Drawing and each codec add their methods to it. */
#ifndef MAZE_IMAGE_CANVAS_H
#define MAZE_IMAGE_CANVAS_H

#include "binding/maze.h"
#include "core/base.h"

#define MAX_PIXELS (1 << 27)

typedef uint32_t Color; /* 0xRRGGBB */

enum { MAX_NOTE = 16384, MAX_COLORS = 256 };

typedef struct Canvas {
  int width, height;
  bool smooth;         /* edges are blended, which takes more colors than a GIF has */
  char note[MAX_NOTE]; /* of a PNG that was read */
  Color pixels[];
} Canvas;

typedef struct Box {
  int left, top, width, height;
} Box;

typedef struct Palette {
  int count;
  Color colors[MAX_COLORS];
} Palette;

/* A codec's output. It is sized for the worst beforehand, since Lua can't be called, and so can't
 * raise, while a library holds memory. */
typedef struct Output {
  uint8_t *bytes;
  size_t size, capacity;
} Output;

Canvas *push_canvas(lua_State *L, int width, int height);
Canvas *check_canvas(lua_State *L, int index);

/* Pushes a byte for each pixel of a box, which indexes the palette. NULL for too many colors. */
uint8_t *push_indices(lua_State *L, const Canvas *canvas, Box box, Palette *palette);

Output push_output(lua_State *L, size_t capacity);
bool output_add(Output *output, const uint8_t *bytes, size_t size);

int canvas_draw_tiles(lua_State *L);
int canvas_fill(lua_State *L);
int canvas_stroke(lua_State *L);
int canvas_block_size(lua_State *L);
int canvas_tiles(lua_State *L);
int canvas_png(lua_State *L);
int canvas_gif_frame(lua_State *L);
int read_png(lua_State *L);

MAZE_API int luaopen_maze_tools_image(lua_State *L);

#endif
