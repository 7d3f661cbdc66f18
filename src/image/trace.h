/* From pixels back to tiles. */
#ifndef MAZE_IMAGE_TRACE_H
#define MAZE_IMAGE_TRACE_H

#include "image/canvas.h"

/* canvas:block_size() gives the largest size of square for which every square of the picture is
 * all dark or all light. */
int canvas_block_size(lua_State *L);

/* canvas:tiles(scale, offset, invert, known) gives a byte for each square of `scale` pixels, judged
 * by the one pixel that is `offset` right of and below its corner. */
int canvas_tiles(lua_State *L);

#endif
