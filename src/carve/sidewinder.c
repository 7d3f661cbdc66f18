/* The sidewinder algorithm.
 *
 * It cuts each row at random into runs of joined rooms, and opens one random room of each run to
 * the north. The top row is a single run.
 *
 * We toss the coins for 64 rooms at once, and open all their west walls first. Then we go from one
 * run's start to the next by the bits of that word, so that no branch depends on a single coin. */
#include "carve/pass.h"
#include "carve/passages.h"
#include "carve/rows.h"

typedef struct Sidewinder {
  RowCursor cursor;
  uint32_t run_start; /* the column at which the current run began, perhaps in an earlier segment */
} Sidewinder;

static void sidewinder_start(Carving *carving, Arena *arena) {
  NEW_STATE(Sidewinder, carving, arena);
}

/* Opens a random room of the current run to the north, and starts the next run at column `end`. */
INLINE void end_run(Context *context, Sidewinder *state, size_t row, uint32_t end) {
  size_t cell = row + state->run_start + rng_below(&context->rng, end - state->run_start);
  open_wall(context, cell - context->stride, cell, cell, NORTH);
  state->run_start = end;
}

INLINE bool carve_runs(Context context, uint32_t work) {
  Sidewinder state = *STATE(Sidewinder, context.carving);
  RowSegment segment;
  while (next_segment(&context, &state.cursor, &work, &segment)) {
    uint64_t coins = west_coins(&context, &segment);
    /* A room that stays closed to the west starts a run, and so ends the one before. */
    uint64_t each_room = UINT64_MAX >> (SEGMENT_ROOMS - (segment.end - segment.x));
    uint64_t starts = ~coins & each_room;
    for (size_t cell = segment.row + segment.x; cell < segment.row + segment.end; cell++) {
      open_wall_if(&context, coins & 1, cell - 1, cell, cell, WEST);
      coins >>= 1;
    }
    if (segment.y == 0) continue;
    if (segment.x == 0) {
      state.run_start = 0;
      starts &= ~UINT64_C(1); /* a row's first run has none before it */
    }
    while (starts) {
      end_run(&context, &state, segment.row, segment.x + lowest_bit(starts));
      starts &= starts - 1; /* clears the lowest bit */
    }
    bool row_ended = state.cursor.x == 0;
    if (row_ended) end_run(&context, &state, segment.row, segment.end);
  }
  *STATE(Sidewinder, context.carving) = state;
  store_context(&context);
  return rows_done(&context, &state.cursor);
}

static bool sidewinder_run(Carving *carving, uint32_t work) {
  return RUN_PLAIN(carve_runs, carving, work);
}

INTERNAL const Algorithm *sidewinder_algorithm(void) {
  static const Algorithm algorithm = {
      "sidewinder",
      TAKES_BIAS,
      {sidewinder_start, NULL, sidewinder_run},
  };
  return &algorithm;
}
