/* Reading a PNG, by libpng. */
#ifndef MAZE_IMAGE_PNG_READ_H
#define MAZE_IMAGE_PNG_READ_H

#include "image/canvas.h"

/* read_png(bytes) gives a canvas, or nil and the reason. What is transparent is laid on white. */
int read_png(lua_State *L);

#endif
