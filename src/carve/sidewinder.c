/* Cuts each row into runs at random, and opens one room of each run to the north. */
#include "carve/rows.h"

typedef struct Sidewinder {
  Rows rows;
  uint32_t run; /* the x at which the current run began */
} Sidewinder;

void sidewinder_start(Carver *carver, Arena *arena) {
  NEW_STATE(Sidewinder, carver, arena);
}

INLINE void end_run(Pen *pen, size_t row, uint32_t *run, uint32_t end) {
  size_t cell = row + *run + rng_below(&pen->rng, end - *run);
  open_if(pen, 1, cell - pen->stride, cell, cell, NORTH);
  *run = end;
}

INLINE bool wind(Pen pen, uint32_t work) {
  Sidewinder state = *STATE(Sidewinder, pen.carver);
  for (Stretch at; next_stretch(&pen, &state.rows, &work, &at);) {
    uint64_t coins = west_coins(&pen, &at, at.y == 0);
    uint64_t breaks = ~coins & UINT64_MAX >> (STRETCH - (at.end - at.x));
    for (size_t cell = at.row + at.x; cell < at.row + at.end; cell++, coins >>= 1)
      open_if(&pen, coins & 1, cell - 1, cell, cell, WEST);
    if (at.y == 0) continue;
    if (at.x == 0) state.run = 0, breaks--;
    for (; breaks; breaks &= breaks - 1)
      end_run(&pen, at.row, &state.run, at.x + lowest_bit(breaks));
    if (state.rows.x == 0) end_run(&pen, at.row, &state.run, at.end);
  }
  *STATE(Sidewinder, pen.carver) = state;
  return rows_done(&pen, &state.rows);
}

bool sidewinder_run(Carver *carver, uint32_t work) {
  return RUN_PLAIN(wind, carver, work);
}
