/* Joins a random room of the frontier to a random carved neighbour. */
#include "carve/pen.h"

typedef struct Prim {
  Cell *frontier; /* its rooms have the mark 0 */
  uint32_t size;
} Prim;

/* Moves the fresh neighbours of the room that the pen stands in to the frontier. */
INLINE void widen_frontier(Pen *pen, Prim *state, size_t cell, unsigned fresh) {
  unsigned count = pen->plain ? 4 : pen->carver->ways.count;
  UNROLLED
  for (unsigned way = 0; way < count; way++) {
    size_t to = way_to(pen, cell, way);
    state->frontier[state->size] = (Cell)to;
    state->size += fresh >> way & 1;
    pen->marks[to] &= CARVED;
  }
}

void prim_start(Carver *carver, Arena *arena) {
  Prim *state = NEW_STATE(Prim, carver, arena);
  state->frontier = TAKE(arena, Cell, carver->maze->rooms);
  new_marks(carver, arena);
}

void prim_enter(Carver *carver) {
  Cell root = random_room(carver);
  Pen pen = take_pen(carver, false, false);
  pen.marks[root] = CARVED;
  widen_frontier(&pen, STATE(Prim, carver), root, look(&pen, root).fresh);
}

INLINE bool grow_frontier(Pen pen, uint32_t work) {
  Prim state = *STATE(Prim, pen.carver);
  for (; work > 0 && state.size > 0; work--) {
    uint32_t index = rng_below(&pen.rng, state.size);
    size_t cell = state.frontier[index];
    state.frontier[index] = state.frontier[--state.size];
    Neighbours around = look(&pen, cell);
    widen_frontier(&pen, &state, cell, around.fresh);
    carve_in(&pen, cell, pick_way(&pen, around.carved));
  }
  *STATE(Prim, pen.carver) = state;
  return put_down(&pen, state.size == 0);
}

bool prim_run(Carver *carver, uint32_t work) {
  return RUN_ANY_SHAPE(grow_frontier, carver, work);
}
