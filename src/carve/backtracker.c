/* Depth-first search, by the rule of docs/algorithms.md on a plain maze. */
#include "carve/pen.h"

#define MODULUS 2147483647

typedef struct Backtracker {
  Cell *stack; /* only the rooms that were left with a choice still open */
  uint32_t depth, s;
  Cell cell;
  int32_t moves[12][16]; /* by s mod 12 and the fresh ways, to the next room in one look-up */
} Backtracker;

void backtracker_start(Carver *carver, Arena *arena) {
  Backtracker *state = NEW_STATE(Backtracker, carver, arena);
  state->stack = TAKE(arena, Cell, carver->maze->rooms);
  new_marks(carver, arena);
  state->s = (uint32_t)((carver->recipe.seed % MODULUS + MODULUS) % MODULUS);
  if (state->s == 0 && !carver->recipe.seed_may_stick) state->s = 1234567891;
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

/* s * 48271 mod 2^31 - 1, without dividing: 2^31 is 1 to that modulus. */
INLINE uint32_t next_lehmer(uint32_t s) {
  uint64_t product = (uint64_t)s * 48271;
  uint32_t folded = (uint32_t)(product >> 31) + (uint32_t)(product & MODULUS);
  return (folded & MODULUS) + (folded >> 31);
}

INLINE bool backtrack(Pen pen, uint32_t work) {
  Backtracker *state = STATE(Backtracker, pen.carver);
  Cell *stack = state->stack;
  size_t depth = state->depth, cell = state->cell;
  uint32_t s = state->s;
  for (; work > 0; work--) {
    unsigned ways = look(&pen, cell).fresh;
    if (!ways) {
      if (depth == 0) break;
      cell = stack[--depth];
      continue;
    }
    stack[depth] = (Cell)cell;
    depth += (ways & (ways - 1)) != 0;
    s = next_lehmer(s);
    unsigned way = pen.plain ? nth_way(ways, s % 12) : pick_way(&pen, ways);
    size_t to = pen.plain ? cell + (size_t)state->moves[s % 12][ways] : way_to(&pen, cell, way);
    open_way(&pen, cell, way, cell, to);
    pen.marks[to] = 0;
    cell = to;
  }
  state->depth = (uint32_t)depth;
  state->cell = (Cell)cell;
  state->s = s;
  return put_down(&pen, work > 0);
}

bool backtracker_run(Carver *carver, uint32_t work) {
  return RUN_ANY_SHAPE(backtrack, carver, work);
}
