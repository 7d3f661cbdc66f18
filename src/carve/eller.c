/* Goes row by row, knowing only which rooms of the row are already joined. It joins neighbours of
 * different sets at random, and carries at least one room of each set down.
 *
 * Each set is a ring of columns in order. Sets can't cross, so a room and the next are in the same
 * set only if the next follows it in its ring. */
#include "carve/rows.h"

typedef struct Eller {
  Rows rows;
  uint32_t *before, *after; /* by column */
} Eller;

void eller_start(Carver *carver, Arena *arena) {
  Eller *state = NEW_STATE(Eller, carver, arena);
  uint32_t width = carver->maze->shape.width;
  state->before = TAKE(arena, uint32_t, width + 1);
  state->after = TAKE(arena, uint32_t, width + 1);
  for (uint32_t x = 0; x <= width; x++) state->before[x] = state->after[x] = x;
}

INLINE bool merge_rows(Pen pen, uint32_t work) {
  Eller *state = STATE(Eller, pen.carver);
  const Shape *shape = &pen.carver->maze->shape;
  uint32_t *before = state->before, *after = state->after;
  for (Stretch at; next_stretch(&pen, &state->rows, &work, &at);) {
    bool last_row = at.y + 1 == shape->height;
    uint64_t joins = last_row ? UINT64_MAX : rng_coins(&pen.rng, pen.carver->recipe.bias);
    uint64_t stops = last_row ? UINT64_MAX : rng_coins(&pen.rng, pen.carver->recipe.bias);
    if (at.end == shape->width) joins &= ~(UINT64_C(1) << (at.end - at.x - 1));
    for (uint32_t x = at.x; x < at.end; x++, joins >>= 1, stops >>= 1) {
      size_t cell = at.row + x;
      uint32_t next = after[x], previous = before[x];
      unsigned join = joins & (next != x + 1);
      if (join) {
        uint32_t tail = before[x + 1];
        after[tail] = next, before[next] = tail;
        after[x] = next = x + 1, before[x + 1] = x;
        previous = before[x];
      }
      unsigned stop = stops & (next != x);
      if (stop) {
        after[previous] = next, before[next] = previous;
        after[x] = before[x] = x;
      }
      open_if(&pen, join, cell, cell + 1, cell + 1, WEST);
      open_if(&pen, !stop & !last_row, cell, cell + pen.stride, cell + pen.stride, NORTH);
    }
  }
  return rows_done(&pen, &state->rows);
}

bool eller_run(Carver *carver, uint32_t work) {
  return RUN_PLAIN(merge_rows, carver, work);
}
