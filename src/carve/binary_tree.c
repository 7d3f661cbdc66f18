/* Opens each room to the west or to the north. */
#include "carve/rows.h"

void binary_tree_start(Carver *carver, Arena *arena) {
  NEW_STATE(Rows, carver, arena);
}

INLINE bool toss_each_room(Pen pen, uint32_t work) {
  Rows *rows = STATE(Rows, pen.carver);
  for (Stretch at; next_stretch(&pen, rows, &work, &at);) {
    if (at.x == 0 && at.y == 0) at.x = 1;
    uint64_t coins = west_coins(&pen, &at, at.y == 0);
    for (size_t cell = at.row + at.x; cell < at.row + at.end; cell++, coins >>= 1)
      open_if(&pen, 1, coins & 1 ? cell - 1 : cell - pen.stride, cell, cell, ~coins & NORTH);
  }
  return rows_done(&pen, rows);
}

bool binary_tree_run(Carver *carver, uint32_t work) {
  return RUN_PLAIN(toss_each_room, carver, work);
}
