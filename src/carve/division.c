/* Starts with one open chamber, builds a wall with one gap across it, and does the same to both
 * parts. Parts one room wide are corridors, and stay as they are. */
#include "carve/pen.h"

#include <string.h>

typedef struct Chamber {
  Cell corner;
  uint32_t width, height;
} Chamber;

/* The wall being built: a side of `length` more rooms, `step` cells apart. */
typedef struct Partition {
  Cell cell, gap;
  uint32_t length, step, side;
} Partition;

typedef struct Division {
  Partition partition;
  uint32_t depth;
  Chamber stack[32]; /* the smaller part goes first, so each level at least halves the rooms */
} Division;

void division_start(Carver *carver, Arena *arena) {
  Division *state = NEW_STATE(Division, carver, arena);
  const Shape *shape = &carver->maze->shape;
  for (uint32_t y = 0; y < shape->height; y++) {
    uint8_t *row = carver->maze->cells + (size_t)(y + 1) * shape->stride;
    row[0] = (uint8_t)((y > 0) << NORTH);
    memset(row + 1, row[0] | 1 << WEST, shape->width - 1);
  }
  Chamber whole = {shape->stride, shape->width, shape->height};
  state->stack[state->depth++] = whole;
  carver->owed = (shape->width - 1) * (shape->height - 1);
}

/* `a` if `condition` is 1, else `b`, with no branch: the conditions here are coin tosses. */
INLINE uint32_t either(uint32_t condition, uint32_t a, uint32_t b) {
  return b ^ ((a ^ b) & (0U - condition));
}

/* Cuts the top chamber across its longer side, as the bias stretches it. */
INLINE Partition split_chamber(Pen *pen, Chamber *stack, size_t *depth) {
  Chamber whole = stack[--*depth];
  uint32_t stride = (uint32_t)pen->stride, bias = pen->carver->recipe.bias;
  uint64_t tall = (uint64_t)whole.height * bias, wide = (uint64_t)whole.width * (256 - bias);
  uint32_t level = tall + (rng_next(&pen->rng) >> 63) > wide;
  uint32_t size = either(level, whole.height, whole.width);
  uint32_t length = whole.width + whole.height - size, along = either(level, 1, stride);
  uint32_t cut = 1 + rng_below(&pen->rng, size - 1), gap = rng_below(&pen->rng, length);
  uint32_t smaller = MIN(cut, size - cut), larger = size - smaller;
  Cell beyond = whole.corner + cut * (stride + 1 - along);
  Chamber later = {either(smaller == cut, beyond, whole.corner), either(level, length, larger),
                   either(level, larger, length)};
  Chamber sooner = {whole.corner + beyond - later.corner, either(level, length, smaller),
                    either(level, smaller, length)};
  stack[*depth] = later, *depth += larger > 1;
  stack[*depth] = sooner, *depth += smaller > 1;
  Partition partition = {beyond, beyond + gap * along, length, along, either(level, NORTH, WEST)};
  return partition;
}

INLINE bool divide(Pen pen, uint32_t work) {
  Division *state = STATE(Division, pen.carver);
  Partition wall = state->partition;
  size_t depth = state->depth;
  while (work > 0 && (wall.length > 0 || depth > 0)) {
    if (wall.length == 0) wall = split_chamber(&pen, state->stack, &depth);
    uint32_t count = MIN(wall.length, work);
    work -= count, wall.length -= count;
    for (; count > 0; count--, wall.cell += wall.step) {
      unsigned close = wall.cell != wall.gap;
      Cell across = wall.cell - ((Cell)pen.stride + 1 - wall.step);
      if (!pen.logging)
        pen.cells[wall.cell] &= (uint8_t) ~(close << wall.side);
      else if (close)
        carver_change(pen.carver, CLOSES, across, wall.cell, wall_of(wall.cell, wall.side));
    }
  }
  state->partition = wall;
  state->depth = (uint32_t)depth;
  return put_down(&pen, wall.length == 0 && depth == 0);
}

bool division_run(Carver *carver, uint32_t work) {
  return RUN_PLAIN(divide, carver, work);
}
