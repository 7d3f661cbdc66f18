#include "core/lattice.h"

#include <string.h>

/* clang-format off */
#define SQUARE_ROOM                                                                                \
  {4, {{0, -1, NORTH, true}, {1, 0, WEST, false}, {0, 1, NORTH, false}, {-1, 0, WEST, true}}}
/* clang-format on */

const Lattice *square_lattice(void) {
  static const Lattice square = {{{SQUARE_ROOM, SQUARE_ROOM}, {SQUARE_ROOM, SQUARE_ROOM}}};
  return &square;
}

bool lattice_is_square(const Lattice *lattice) {
  return memcmp(lattice, square_lattice(), sizeof *lattice) == 0; /* it has no padding */
}

static bool repeats_an_offset(const Neighbourhood *around) {
  for (unsigned i = 0; i < around->count; i++) {
    for (unsigned j = 0; j < i; j++) {
      Offset a = around->offsets[i];
      Offset b = around->offsets[j];
      if (a.dx == b.dx && a.dy == b.dy) return true;
      if (a.side == b.side && a.owned == b.owned) return true;
    }
  }
  return false;
}

static bool has_way_back(const Lattice *lattice, uint32_t x, uint32_t y, Offset out) {
  /* A step to -1 wraps around to a number of the same phase. */
  const Neighbourhood *there =
      neighbourhood_at(lattice, x + (uint32_t)out.dx, y + (uint32_t)out.dy);
  for (unsigned i = 0; i < there->count; i++) {
    Offset back = there->offsets[i];
    if (back.dx == -out.dx && back.dy == -out.dy)
      return back.side == out.side && back.owned != out.owned;
  }
  return false;
}

bool lattice_is_sound(const Lattice *lattice) {
  for (uint32_t y = 0; y < LATTICE_PERIOD; y++) {
    for (uint32_t x = 0; x < LATTICE_PERIOD; x++) {
      const Neighbourhood *around = neighbourhood_at(lattice, x, y);
      if (repeats_an_offset(around)) return false;
      for (unsigned i = 0; i < around->count; i++)
        if (!has_way_back(lattice, x, y, around->offsets[i])) return false;
    }
  }
  return true;
}
