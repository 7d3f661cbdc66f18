/* Carves each passage out of the newest, the oldest or a random room that has a fresh neighbour.
 *
 * Rooms go both in a queue by age and in a bag, and leave either when they are found there with no
 * fresh neighbour. So nothing is ever taken out of the middle of the queue. */
#include "carve/pen.h"

typedef struct GrowingTree {
  Cell *queue, *bag;
  uint32_t oldest, end, bag_size, fresh_rooms;
  unsigned choice; /* for the next passage */
} GrowingTree;

INLINE void add_branch(GrowingTree *state, const uint32_t *weights, Rng *rng, Cell cell) {
  state->queue[state->end++] = state->bag[state->bag_size++] = cell;
  uint32_t draw = rng_below(rng, weights[NEWEST] + weights[OLDEST] + weights[RANDOM]);
  state->choice = (unsigned)(draw >= weights[NEWEST]) + (draw >= weights[NEWEST] + weights[OLDEST]);
}

void growing_tree_start(Carver *carver, Arena *arena) {
  GrowingTree *state = NEW_STATE(GrowingTree, carver, arena);
  state->queue = TAKE(arena, Cell, carver->maze->rooms);
  state->bag = TAKE(arena, Cell, carver->maze->rooms);
  new_marks(carver, arena);
}

void growing_tree_enter(Carver *carver) {
  GrowingTree *state = STATE(GrowingTree, carver);
  Cell root = random_room(carver);
  state->oldest = state->end = state->bag_size = 0;
  carver->marks[root] = CARVED;
  add_branch(state, carver->recipe.choice, &carver->rng, root);
  state->fresh_rooms = carver->island.rooms - 1;
}

INLINE bool grow_tree(Pen pen, uint32_t work) {
  GrowingTree state = *STATE(GrowingTree, pen.carver);
  for (; work > 0 && state.fresh_rooms > 0; work--) {
    Cell *slot = state.choice == NEWEST   ? &state.queue[state.end - 1]
                 : state.choice == OLDEST ? &state.queue[state.oldest]
                                          : &state.bag[rng_below(&pen.rng, state.bag_size)];
    unsigned ways = look(&pen, *slot).fresh;
    if (ways) {
      size_t to = carve_out(&pen, *slot, pick_way(&pen, ways));
      add_branch(&state, pen.carver->recipe.choice, &pen.rng, (Cell)to);
      state.fresh_rooms--;
    } else if (state.choice == RANDOM) {
      *slot = state.bag[--state.bag_size];
    } else {
      state.end -= state.choice == NEWEST;
      state.oldest += state.choice == OLDEST;
    }
  }
  *STATE(GrowingTree, pen.carver) = state;
  return put_down(&pen, state.fresh_rooms == 0);
}

bool growing_tree_run(Carver *carver, uint32_t work) {
  return RUN_ANY_SHAPE(grow_tree, carver, work);
}
