/* Depth-first search, by the rule of docs/algorithms.md on a plain maze. */
#include "carve/pen.h"

#define MODULUS 2147483647

typedef struct Backtracker {
  Cell *stack; /* only the rooms that were left with a choice still open */
  uint32_t depth;
  uint32_t s; /* as the next choice will use it */
  Cell cell;
  ptrdiff_t moves[12][16]; /* by s mod 12 and the fresh ways, to the next room in one look-up */
} Backtracker;

/* s * 48271 mod 2^31 - 1, without dividing: 2^31 is 1 to that modulus. */
INLINE uint32_t next_lehmer(uint32_t s) {
  uint64_t product = (uint64_t)s * 48271;
  uint32_t folded = (uint32_t)(product >> 31) + (uint32_t)(product & MODULUS);
  return (folded & MODULUS) + (folded >> 31);
}

void backtracker_start(Carver *carver, Arena *arena) {
  Backtracker *state = NEW_STATE(Backtracker, carver, arena);
  state->stack = TAKE(arena, Cell, carver->maze->rooms);
  new_marks(carver, arena);
  state->s = (uint32_t)((carver->recipe.seed % MODULUS + MODULUS) % MODULUS);
  if (state->s == 0 && !carver->recipe.seed_may_stick) state->s = 1234567891;
  state->s = next_lehmer(state->s);
  for (unsigned n = 0; n < 12; n++)
    for (unsigned ways = 0; ways < 16; ways++)
      state->moves[n][ways] = carver->way_offset[nth_way(ways, n)];
}

void backtracker_enter(Carver *carver) {
  Backtracker *state = STATE(Backtracker, carver);
  state->depth = 0;
  state->cell = carver->island.first;
  carver->marks[state->cell] = 0;
}

/* Carved rooms get the mark 0 here, which spares the plain loop a masking. */
INLINE size_t fresh_ways(Pen *pen, size_t cell) {
  return pen->plain ? marks_around(pen, cell) : look(pen, cell).fresh;
}

/* Each step waits for the one before, so the loop is as fast as that chain is short: four marks,
 * their sum, and one look-up in a row of `moves` that was chosen a step ahead. */
INLINE bool backtrack(Pen pen, uint32_t work) {
  Backtracker *state = STATE(Backtracker, pen.carver);
  Cell *top = state->stack + state->depth;
  size_t cell = state->cell, ways = fresh_ways(&pen, cell);
  uint32_t s = state->s;
  const ptrdiff_t *moves = state->moves[s % 12];
  for (; work > 0; work--) {
    if (RARELY(!ways)) {
      if (top == state->stack) break;
      cell = *--top;
      ways = fresh_ways(&pen, cell);
      continue;
    }
    size_t from = cell;
    bool has_choice = ways & (ways - 1);
    if (pen.plain) {
      ptrdiff_t move = moves[ways];
      cell += (size_t)move;
      ways = fresh_ways(&pen, cell);
      open_if(&pen, 1, from, cell, MAX(from, cell), move < -1 || move > 1 ? NORTH : WEST);
      s = next_lehmer(s);
      moves = state->moves[s % 12];
    } else {
      cell = carve_out(&pen, from, pick_way(&pen, (unsigned)ways));
      ways = fresh_ways(&pen, cell);
    }
    pen.marks[cell] = 0;
    *top = (Cell)from;
    top += has_choice;
  }
  state->depth = (uint32_t)(top - state->stack);
  state->cell = (Cell)cell;
  state->s = s;
  return put_down(&pen, work > 0);
}

bool backtracker_run(Carver *carver, uint32_t work) {
  return RUN_ANY_SHAPE(backtrack, carver, work);
}
