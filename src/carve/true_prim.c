/* Gives every wall a random weight, and always opens the lightest one that leads out of the tree.
 * With a list per weight and a bitmap of the lists in use, finding it takes constant time. */
#include "carve/pen.h"

enum { WEIGHT_BITS = 12, WEIGHTS = 1 << WEIGHT_BITS };

typedef struct TruePrim {
  uint32_t *exits, *next; /* entries, from 1: a room * 8 + a way out of it, and the entry below */
  uint32_t used, spare;   /* entries ever used, and a list of those free again */
  uint64_t key, groups, lists[WEIGHTS / 64];
  uint32_t tops[WEIGHTS];
} TruePrim;

INLINE void offer_walls(Pen *pen, TruePrim *state, size_t cell) {
  for (unsigned ways = look(pen, cell).fresh; ways; ways &= ways - 1) {
    unsigned way = lowest_bit(ways);
    uint32_t weight = wall_weight(pen, state->key, way_wall(pen, cell, way)) >> (32 - WEIGHT_BITS);
    uint32_t entry = state->spare ? state->spare : ++state->used;
    if (state->spare) state->spare = state->next[entry];
    state->exits[entry] = room_of_cell(&pen->carver->maze->shape, (Cell)cell) * MAX_WAYS + way;
    state->next[entry] = state->tops[weight];
    state->tops[weight] = entry;
    state->lists[weight / 64] |= UINT64_C(1) << weight % 64;
    state->groups |= UINT64_C(1) << weight / 64;
  }
}

INLINE uint32_t take_lightest(TruePrim *state) {
  unsigned group = lowest_bit(state->groups), weight = group * 64 + lowest_bit(state->lists[group]);
  uint32_t entry = state->tops[weight];
  state->tops[weight] = state->next[entry];
  state->next[entry] = state->spare;
  state->spare = entry;
  state->lists[group] &= state->lists[group] - !state->tops[weight];
  state->groups &= state->groups - !state->lists[group];
  return state->exits[entry];
}

void true_prim_start(Carver *carver, Arena *arena) {
  TruePrim *state = NEW_STATE(TruePrim, carver, arena);
  state->exits = TAKE(arena, uint32_t, most_walls(carver->maze) + 1);
  state->next = TAKE(arena, uint32_t, most_walls(carver->maze) + 1);
  state->key = rng_next(&carver->rng);
  new_marks(carver, arena);
}

/* Entries left from the last island lead nowhere new, and are dropped as they come up. */
void true_prim_enter(Carver *carver) {
  Cell root = random_room(carver);
  Pen pen = take_pen(carver, carver->plain, false);
  pen.marks[root] = CARVED;
  offer_walls(&pen, STATE(TruePrim, carver), root);
}

INLINE bool follow_weights(Pen pen, uint32_t work) {
  TruePrim *state = STATE(TruePrim, pen.carver);
  for (; work > 0 && state->groups; work--) {
    uint32_t exit = take_lightest(state), way = exit % MAX_WAYS;
    Cell cell = cell_of_room(&pen.carver->maze->shape, exit / MAX_WAYS);
    stand_in(&pen, cell);
    if (pen.marks[way_to(&pen, cell, way)] == FRESH)
      offer_walls(&pen, state, carve_out(&pen, cell, way));
  }
  return put_down(&pen, !state->groups);
}

bool true_prim_run(Carver *carver, uint32_t work) {
  return RUN_ANY_SHAPE(follow_weights, carver, work);
}
