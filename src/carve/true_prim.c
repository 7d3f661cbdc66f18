/* Gives every wall a random weight, and always opens the lightest one that leads out of the tree.
 * With a stack for each weight and a bitmap of the stacks in use, that takes constant time. */
#include "carve/weights.h"

#include <string.h>

enum { TRUE_PRIM_BITS = 12, STACKS = 1 << TRUE_PRIM_BITS };

typedef struct TruePrim {
  Wall *walls; /* each is put on its stack once at most */
  Weights weights;
  uint64_t groups, in_use[STACKS / 64];
  uint32_t bottoms[STACKS], tops[STACKS];
} TruePrim;

INLINE void offer_walls(Pen *pen, TruePrim *state, size_t cell) {
  for (unsigned ways = look(pen, cell).fresh; ways; ways &= ways - 1) {
    Wall wall = way_wall(pen, cell, lowest_bit(ways));
    uint32_t weight = wall_weight(pen, state->weights, wall);
    state->walls[state->tops[weight]++] = wall;
    state->in_use[weight / 64] |= UINT64_C(1) << weight % 64;
    state->groups |= UINT64_C(1) << weight / 64;
  }
}

INLINE Wall take_lightest(const Pen *pen, TruePrim *state) {
  unsigned group = lowest_bit(state->groups),
           weight = group * 64 + lowest_bit(state->in_use[group]);
  uint32_t top = --state->tops[weight];
  state->in_use[group] &= state->in_use[group] - (top == state->bottoms[weight]);
  state->groups &= state->groups - !state->in_use[group];
  /* The walls below are likely to come next, and lie anywhere in the maze. */
  size_t later = state->walls[MAX(top, state->bottoms[weight] + 4) - 4] / 4;
  PREFETCH(pen->marks, later);
  PREFETCH(pen->marks, later - pen->stride);
  return state->walls[top];
}

void true_prim_start(Carver *carver, Arena *arena) {
  TruePrim *state = NEW_STATE(TruePrim, carver, arena);
  state->weights.key = rng_next(&carver->rng);
  state->weights.bits = TRUE_PRIM_BITS;
  state->walls = TAKE(arena, Wall, plan_stretches(carver, state->weights, state->bottoms));
  memcpy(state->tops, state->bottoms, sizeof state->tops);
  new_marks(carver, arena);
}

/* Walls left from the last island lead nowhere new, and are dropped as they come up. */
void true_prim_enter(Carver *carver) {
  Cell root = random_room(carver);
  Pen pen = take_pen(carver, carver->plain, false);
  pen.marks[root] = CARVED;
  offer_walls(&pen, STATE(TruePrim, carver), root);
}

INLINE bool follow_weights(Pen pen, uint32_t work) {
  TruePrim *state = STATE(TruePrim, pen.carver);
  for (; work > 0 && state->groups; work--) {
    Wall wall = take_lightest(&pen, state);
    size_t owner = wall / 4, other = across(&pen, wall);
    if (pen.marks[owner] == pen.marks[other]) continue;
    size_t cell = pen.marks[owner] == FRESH ? owner : other;
    open_if(&pen, 1, owner + other - cell, cell, owner, wall % 4);
    pen.marks[cell] = CARVED;
    offer_walls(&pen, state, cell);
  }
  return put_down(&pen, !state->groups);
}

bool true_prim_run(Carver *carver, uint32_t work) {
  return RUN_ANY_SHAPE(follow_weights, carver, work);
}
