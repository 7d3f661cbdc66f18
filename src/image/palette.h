/* Indexed color, for the codecs: a picture as a short list of colors and a byte for each pixel. */
#ifndef MAZE_IMAGE_PALETTE_H
#define MAZE_IMAGE_PALETTE_H

#include "image/canvas.h"

enum { MAX_COLORS = 256 };

typedef struct Palette {
  int count;
  Color colors[MAX_COLORS];
} Palette;

/* Fills `palette` with the colors of a box, in the order in which they first appear. It pushes a
 * userdata with each pixel's index in that palette, and gives its bytes. If there are more than
 * MAX_COLORS colors it gives NULL, and the userdata is of no use. */
uint8_t *push_indices(lua_State *L, const Canvas *canvas, Box box, Palette *palette);

#endif
