/* Writing an animated GIF, a frame at a time. */
#ifndef MAZE_IMAGE_GIF_H
#define MAZE_IMAGE_GIF_H

#include "image/canvas.h"

/* canvas:gif_frame(delay [, previous]) gives the bytes of one frame. The first, which has no
 * `previous` canvas, comes with the file's header. The caller adds the byte that ends the file. */
int canvas_gif_frame(lua_State *L);

#endif
