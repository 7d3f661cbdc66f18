/* Depth-first search that shuffles a room's ways on entering it: see docs/algorithms.md. */
#include "carve/pen.h"

typedef struct ShuffledBacktracker {
  Cell *stack;
  uint32_t *orders; /* per room on the stack: its shuffled ways, three bits each */
  uint32_t depth, x;
} ShuffledBacktracker;

INLINE uint32_t shuffled_ways(uint32_t *x, unsigned count) {
  uint32_t order = 076543210;
  for (unsigned i = count - 1; i > 0; i--) {
    *x ^= *x << 13;
    *x ^= *x >> 17;
    *x ^= *x << 5;
    unsigned j = *x % (i + 1), difference = (order >> 3 * i ^ order >> 3 * j) & 7;
    order ^= difference << 3 * i | difference << 3 * j;
  }
  return order;
}

void shuffled_backtracker_start(Carver *carver, Arena *arena) {
  ShuffledBacktracker *state = NEW_STATE(ShuffledBacktracker, carver, arena);
  state->stack = TAKE(arena, Cell, carver->maze->rooms);
  state->orders = TAKE(arena, uint32_t, carver->maze->rooms);
  new_marks(carver, arena);
  state->x = MAX((uint32_t)carver->recipe.seed, 1);
}

void shuffled_backtracker_enter(Carver *carver) {
  ShuffledBacktracker *state = STATE(ShuffledBacktracker, carver);
  Pen pen = take_pen(carver, carver->plain, false);
  state->depth = 1;
  state->stack[0] = carver->island.first;
  state->orders[0] = shuffled_ways(&state->x, stand_in(&pen, carver->island.first));
  carver->marks[carver->island.first] = CARVED;
}

INLINE bool follow_shuffles(Pen pen, uint32_t work) {
  ShuffledBacktracker state = *STATE(ShuffledBacktracker, pen.carver);
  for (; work > 0 && state.depth > 0; work--) {
    size_t cell = state.stack[state.depth - 1];
    unsigned ways = look(&pen, cell).fresh;
    uint32_t order = state.orders[state.depth - 1];
    state.depth -= (ways & (ways - 1)) == 0; /* nothing to come back for */
    if (!ways) continue;
    /* Ways that have had their turn are no longer fresh, so the order needs no cursor. */
    while (!(ways >> (order & 7) & 1)) order >>= 3;
    cell = carve_out(&pen, cell, order & 7);
    state.stack[state.depth] = (Cell)cell;
    state.orders[state.depth++] = shuffled_ways(&state.x, stand_in(&pen, cell));
  }
  *STATE(ShuffledBacktracker, pen.carver) = state;
  return put_down(&pen, state.depth == 0);
}

bool shuffled_backtracker_run(Carver *carver, uint32_t work) {
  return RUN_ANY_SHAPE(follow_shuffles, carver, work);
}
