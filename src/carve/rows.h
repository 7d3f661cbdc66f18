/* For algorithms that go through a plain maze in reading order: a cursor that hands out stretches
 * of a row, short enough for one word of coins. */
#ifndef MAZE_CARVE_ROWS_H
#define MAZE_CARVE_ROWS_H

#include "carve/pen.h"

typedef struct Rows {
  uint32_t x, y;
} Rows;

typedef struct Stretch {
  size_t row; /* the cell at x = 0 */
  uint32_t x, end, y;
} Stretch;

enum { STRETCH = 64 };

/* Takes the next stretch out of `work`. False when the work or the maze is at an end. */
INLINE bool next_stretch(const Pen *pen, Rows *rows, uint32_t *work, Stretch *stretch) {
  const Shape *shape = &pen->carver->maze->shape;
  if (*work < STRETCH || rows->y == shape->height) return false;
  *work -= STRETCH;
  stretch->row = (rows->y + 1) * pen->stride;
  stretch->x = rows->x;
  stretch->y = rows->y;
  stretch->end = rows->x = MIN(rows->x + STRETCH, shape->width);
  if (rows->x == shape->width) rows->x = 0, rows->y++;
  return true;
}

INLINE bool rows_done(const Pen *pen, const Rows *rows) {
  return put_down(pen, rows->y == pen->carver->maze->shape.height);
}

/* A coin for each room of a stretch: 1 where it is to open to the west. The first room of a row
 * can't, and in the `corridor` row all others must. */
INLINE uint64_t west_coins(Pen *pen, const Stretch *stretch, bool corridor) {
  uint64_t coins = corridor ? UINT64_MAX : rng_coins(&pen->rng, pen->carver->recipe.bias);
  return stretch->x == 0 ? coins & ~UINT64_C(1) : coins;
}

#endif
