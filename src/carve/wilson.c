/* Walks at random from each room until it meets the tree, then carves that walk without its loops.
 * Every maze is as likely as any other, whatever the root and the order of the rooms. */
#include "carve/pen.h"

/* A room on a walk has the mark FRESH + 2 * the way by which it was last left, so a loop is erased
 * just by leaving the room again. */
typedef struct Wilson {
  uint32_t index; /* in the island, of the room where the walk began */
  Cell cell;
  bool retracing;
  uint64_t spare_moves;
} Wilson;

void wilson_start(Carver *carver, Arena *arena) {
  NEW_STATE(Wilson, carver, arena);
  new_marks(carver, arena);
}

/* Walks find a root in the middle soonest. */
void wilson_enter(Carver *carver) {
  Wilson *state = STATE(Wilson, carver);
  const Island *island = &carver->island;
  const Shape *shape = &carver->maze->shape;
  Place middle = {shape->width / 2, shape->height / 2, 0};
  Cell root = island->order ? island->order[island->rooms / 2] : shape_cell(shape, middle);
  carver->marks[root] = CARVED;
  state->index = 0;
  state->cell = island->first;
  state->retracing = island->first == root;
}

INLINE bool erase_loops(Pen pen, uint32_t work) {
  Wilson state = *STATE(Wilson, pen.carver);
  const Island island = pen.carver->island;
  uint8_t *marks = pen.marks;
  size_t cell = state.cell;
  while (work > 0 && state.index < island.span) {
    for (; work > 0 && !state.retracing; work--) {
      unsigned way = wander(&pen, cell, &state.spare_moves);
      size_t to = way_to(&pen, cell, way);
      marks[cell] = (uint8_t)(FRESH + 2 * way);
      if (marks[to] & FRESH) {
        cell = to;
      } else if (marks[to]) {
        cell = island_cell(&island, state.index);
        state.retracing = true;
      }
    }
    for (; work > 0 && marks[cell] & FRESH; work--) {
      unsigned way = marks[cell] / 2U;
      stand_in(&pen, cell);
      carve_in(&pen, cell, way);
      cell = way_to(&pen, cell, way);
    }
    for (; work > 0 && state.retracing && ++state.index < island.span; work--) {
      Cell start = island_cell(&island, state.index);
      if (marks[start] & FRESH) cell = start, state.retracing = false;
    }
  }
  state.cell = (Cell)cell;
  *STATE(Wilson, pen.carver) = state;
  return put_down(&pen, state.index == island.span);
}

bool wilson_run(Carver *carver, uint32_t work) {
  return RUN_ANY_SHAPE(erase_loops, carver, work);
}
