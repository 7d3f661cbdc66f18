/* Walks at random, and carves its way into each room the first time that it gets there. Every maze
 * is as likely as any other. */
#include "carve/pen.h"

typedef struct AldousBroder {
  Cell cell;
  uint32_t fresh_rooms;
  uint64_t spare_moves;
} AldousBroder;

void aldous_broder_start(Carver *carver, Arena *arena) {
  NEW_STATE(AldousBroder, carver, arena);
  new_marks(carver, arena);
}

void aldous_broder_enter(Carver *carver) {
  AldousBroder *state = STATE(AldousBroder, carver);
  state->cell = random_room(carver);
  state->fresh_rooms = carver->island.rooms - 1;
  carver->marks[state->cell] = CARVED;
}

INLINE bool roam(Pen pen, uint32_t work) {
  AldousBroder state = *STATE(AldousBroder, pen.carver);
  size_t cell = state.cell;
  for (; work > 0; work--) {
    unsigned way = wander(&pen, cell, &state.spare_moves);
    size_t to = way_to(&pen, cell, way);
    if (RARELY(pen.marks[to] != CARVED)) {
      if (!pen.marks[to]) continue;
      carve_out(&pen, cell, way);
      if (--state.fresh_rooms == 0) break;
    }
    cell = to;
  }
  state.cell = (Cell)cell;
  *STATE(AldousBroder, pen.carver) = state;
  return put_down(&pen, state.fresh_rooms == 0);
}

bool aldous_broder_run(Carver *carver, uint32_t work) {
  return RUN_ANY_SHAPE(roam, carver, work);
}
