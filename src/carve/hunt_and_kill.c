/* Carves on at random until stuck, then hunts for the first fresh room and joins it to the maze.
 * In an island's order that room always has a carved neighbour, so the hunt never turns back. */
#include "carve/pen.h"

typedef struct HuntAndKill {
  Cell cell;
  uint32_t hunted; /* rooms of the island before this index are carved */
} HuntAndKill;

void hunt_and_kill_start(Carver *carver, Arena *arena) {
  NEW_STATE(HuntAndKill, carver, arena);
  new_marks(carver, arena);
}

void hunt_and_kill_enter(Carver *carver) {
  HuntAndKill *state = STATE(HuntAndKill, carver);
  state->cell = carver->island.first;
  state->hunted = 0;
  carver->marks[state->cell] = CARVED;
}

INLINE bool hunt(Pen pen, uint32_t work) {
  HuntAndKill *state = STATE(HuntAndKill, pen.carver);
  const Island island = pen.carver->island;
  size_t cell = state->cell;
  uint32_t hunted = state->hunted;
  for (; work > 0; work--) {
    unsigned ways = look(&pen, cell).fresh;
    if (ways) {
      cell = carve_out(&pen, cell, pick_way(&pen, ways));
      continue;
    }
    while (work > 1 && hunted < island.span && pen.marks[island_cell(&island, hunted)] != FRESH)
      hunted++, work--;
    if (hunted == island.span) break;
    if (pen.marks[island_cell(&island, hunted)] != FRESH) continue;
    cell = island_cell(&island, hunted);
    carve_in(&pen, cell, pick_way(&pen, look(&pen, cell).carved));
  }
  state->cell = (Cell)cell;
  state->hunted = hunted;
  return put_down(&pen, hunted == island.span);
}

bool hunt_and_kill_run(Carver *carver, uint32_t work) {
  return RUN_ANY_SHAPE(hunt, carver, work);
}
