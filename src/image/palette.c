#include "image/palette.h"

enum { HASH_BITS = 10 };

/* Fibonacci hashing: the top bits of the product with 2^32 divided by the golden ratio. */
static uint32_t hash_color(Color color) {
  return (uint32_t)(color * 0x9e3779b1U) >> (32 - HASH_BITS);
}

/* The index of a color, which is added if it is new. MAX_COLORS if there is no room for it. */
static int find_or_add_color(Palette *palette, Color color) {
  for (int index = 0; index < palette->count; index++)
    if (palette->colors[index] == color) return index;
  if (palette->count == MAX_COLORS) return MAX_COLORS;
  palette->colors[palette->count] = color;
  return palette->count++;
}

uint8_t *push_indices(lua_State *L, const Canvas *canvas, Box box, Palette *palette) {
  uint8_t *indices = lua_newuserdata(L, (size_t)box.width * (size_t)box.height);
  uint8_t *next = indices;
  /* A cache, by a color's hash, of the index last found. The palette starts with one color, so
   * that every entry of the cache can be checked against it. */
  uint8_t cache[1 << HASH_BITS] = {0};
  palette->count = 1;
  palette->colors[0] = canvas->pixels[pixel_index(canvas, box.left, box.top)];
  for (int y = box.top; y < box.top + box.height; y++) {
    const Color *row = canvas->pixels + pixel_index(canvas, box.left, y);
    for (int x = 0; x < box.width; x++) {
      uint8_t *cached = &cache[hash_color(row[x])];
      if (RARELY(palette->colors[*cached] != row[x])) {
        int index = find_or_add_color(palette, row[x]);
        if (index == MAX_COLORS) return NULL;
        *cached = (uint8_t)index;
      }
      *next++ = *cached;
    }
  }
  return indices;
}
