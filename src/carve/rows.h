/* For algorithms that go through a plain maze in reading order. A cursor hands out each row in
 * segments, short enough that one word of random bits has a coin toss for each room. */
#ifndef MAZE_CARVE_ROWS_H
#define MAZE_CARVE_ROWS_H

#include "carve/context.h"

typedef struct RowCursor {
  uint32_t x, y; /* where the next segment begins */
} RowCursor;

/* The rooms of row `y` from column `x` up to, and without, column `end`. */
typedef struct RowSegment {
  size_t row; /* the cell in column 0 */
  uint32_t x, end, y;
} RowSegment;

enum { SEGMENT_ROOMS = 64 };

#define ALL_HEADS UINT64_MAX

INLINE bool rows_done(const Context *context, const RowCursor *cursor) {
  return cursor->y == context->carving->maze->shape.height;
}

/* Gives the next segment, and takes its cost out of `work`. False when the maze is at an end, or
 * too little work is left for a whole segment. */
INLINE bool next_segment(const Context *context, RowCursor *cursor, uint32_t *work,
                         RowSegment *segment) {
  const Shape *shape = &context->carving->maze->shape;
  if (*work < SEGMENT_ROOMS || rows_done(context, cursor)) return false;
  *work -= SEGMENT_ROOMS;
  segment->row = (cursor->y + 1) * context->stride; /* there is a spare row above the first */
  segment->x = cursor->x;
  segment->y = cursor->y;
  segment->end = MIN(cursor->x + SEGMENT_ROOMS, shape->width);
  cursor->x = segment->end;
  if (cursor->x == shape->width) {
    cursor->x = 0;
    cursor->y++;
  }
  return true;
}

/* A coin for each room of a segment, the first room's in the lowest bit. Each is 1 with the chance
 * that the bias gives to a horizontal passage. */
INLINE uint64_t biased_coins(Context *context) {
  return rng_coins(&context->rng, context->carving->recipe.bias);
}

/* Coins that are 1 where a room is to open to the west. The first room of a row can't. In the top
 * row all the others must, as they can't open to the north. */
INLINE uint64_t west_coins(Context *context, const RowSegment *segment) {
  uint64_t coins = segment->y == 0 ? ALL_HEADS : biased_coins(context);
  if (segment->x == 0) coins &= ~UINT64_C(1);
  return coins;
}

#endif
