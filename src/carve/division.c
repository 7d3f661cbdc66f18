/* Recursive division.
 *
 * It starts with one open chamber, builds a partition with one gap across it, and does the same to
 * both parts. Parts one room wide are corridors, and stay as they are.
 *
 * We cut across the longer side, as the bias stretches it. In place of recursion there is a stack,
 * from which the smaller part is taken first, so that it stays short. */
#include "carve/context.h"
#include "carve/pass.h"

#include <string.h>

/* Each chamber on the stack but the top one means that the rooms in hand were at least halved, and
 * a maze has 2^28 at most. */
enum { MOST_CHAMBERS = 32 };

typedef struct Chamber {
  Cell corner; /* its top left room */
  uint32_t width, height;
} Chamber;

/* What is left to build of a partition: the wall on a `side` of each of `length` rooms, which begin
 * at `cell` and are `step` cells apart. The wall of the room `gap` stays open. */
typedef struct Partition {
  Cell cell, gap;
  uint32_t length, step, side;
} Partition;

typedef struct Division {
  Partition partition;
  uint32_t depth;
  Chamber stack[MOST_CHAMBERS]; /* those yet to be divided */
} Division;

static void open_every_wall(Maze *maze) {
  const Shape *shape = &maze->shape;
  for (uint32_t y = 0; y < shape->height; y++) {
    uint8_t *row = maze->cells + (size_t)(y + 1) * shape->stride;
    uint8_t north = y > 0 ? 1 << NORTH : 0;
    row[0] = north;
    memset(row + 1, north | 1 << WEST, shape->width - 1);
  }
}

static void division_start(Carving *carving, Arena *arena) {
  Division *state = NEW_STATE(Division, carving, arena);
  const Shape *shape = &carving->maze->shape;
  open_every_wall(carving->maze);
  Chamber whole = {shape->stride, shape->width, shape->height};
  state->stack[state->depth++] = whole;
  /* A perfect maze has so many closed walls inside it. */
  carving->changes_left = (shape->width - 1) * (shape->height - 1);
}

/* `condition ? if_1 : if_0`, for a condition of 1 or 0. The conditions here are as good as coin
 * tosses, on which a branch would often be mispredicted, so this uses a mask. */
INLINE uint32_t either(uint32_t condition, uint32_t if_1, uint32_t if_0) {
  uint32_t mask = 0U - condition; /* all ones, or all zeros */
  return if_0 ^ ((if_1 ^ if_0) & mask);
}

/* Given the step along a partition, which is 1 or the stride, the other of the two. */
INLINE uint32_t step_across(uint32_t stride, uint32_t step_along) {
  return stride + 1 - step_along;
}

/* 1 if a chamber is to get a horizontal partition, and 0 if a vertical one. A coin settles ties. */
INLINE uint32_t cuts_horizontally(Context *context, Chamber chamber) {
  uint32_t bias = context->carving->recipe.bias;
  uint64_t tall = (uint64_t)chamber.height * bias;
  uint64_t wide = (uint64_t)chamber.width * (BIAS_SCALE - bias);
  uint64_t coin = rng_next(&context->rng) >> 63;
  return tall + coin > wide;
}

/* Pushes one part of a divided chamber, unless it is a corridor. It is `length` rooms along the
 * partition and `breadth` across. To spare a branch it is always written, and perhaps not kept. */
INLINE void push_part(Chamber *stack, size_t *depth, uint32_t horizontal, Cell corner,
                      uint32_t length, uint32_t breadth) {
  Chamber part = {corner, either(horizontal, length, breadth), either(horizontal, breadth, length)};
  stack[*depth] = part;
  *depth += breadth > 1;
}

/* Takes the top chamber off the stack, and gives a random partition of it, yet to be built. The
 * parts that need dividing go on the stack, the smaller on top. */
INLINE Partition split_chamber(Context *context, Chamber *stack, size_t *depth) {
  *depth -= 1;
  Chamber whole = stack[*depth];
  uint32_t stride = (uint32_t)context->stride;
  uint32_t horizontal = cuts_horizontally(context, whole);
  uint32_t breadth = either(horizontal, whole.height, whole.width); /* the side that is cut */
  uint32_t length = whole.width + whole.height - breadth;           /* the other side */
  uint32_t step = either(horizontal, 1, stride);

  uint32_t cut = 1 + rng_below(&context->rng, breadth - 1); /* the breadth of the near part */
  uint32_t gap = rng_below(&context->rng, length);
  Cell far_corner = whole.corner + cut * step_across(stride, step);

  uint32_t smaller = MIN(cut, breadth - cut);
  uint32_t larger = breadth - smaller;
  Cell larger_corner = either(smaller == cut, far_corner, whole.corner);
  Cell smaller_corner = whole.corner + far_corner - larger_corner; /* the other of the two */
  push_part(stack, depth, horizontal, larger_corner, length, larger);
  push_part(stack, depth, horizontal, smaller_corner, length, smaller);

  /* The partition's walls belong to the rooms of the far part. */
  uint32_t side = either(horizontal, NORTH, WEST);
  Partition partition = {far_corner, far_corner + gap * step, length, step, side};
  return partition;
}

/* Closes the next wall of a partition, unless it is the gap. */
INLINE void build_wall(Context *context, const Partition *partition) {
  Cell cell = partition->cell;
  unsigned close = cell != partition->gap;
  if (!context->logging) {
    context->cells[cell] &= (uint8_t) ~(close << partition->side);
  } else if (close) {
    Cell neighbour = cell - step_across((uint32_t)context->stride, partition->step);
    carving_change(context->carving, CLOSES, neighbour, cell, wall_of(cell, partition->side));
  }
}

INLINE bool divide_chambers(Context context, uint32_t work) {
  Division *state = STATE(Division, context.carving);
  Partition partition = state->partition;
  size_t depth = state->depth;
  while (work > 0 && (partition.length > 0 || depth > 0)) {
    if (partition.length == 0) partition = split_chamber(&context, state->stack, &depth);
    uint32_t count = MIN(partition.length, work);
    work -= count;
    partition.length -= count;
    for (; count > 0; count--) {
      build_wall(&context, &partition);
      partition.cell += partition.step;
    }
  }
  state->partition = partition;
  state->depth = (uint32_t)depth;
  store_context(&context);
  return partition.length == 0 && depth == 0;
}

static bool division_run(Carving *carving, uint32_t work) {
  return RUN_PLAIN(divide_chambers, carving, work);
}

INTERNAL const Algorithm *division_algorithm(void) {
  static const Algorithm algorithm = {
      "division",
      TAKES_BIAS | ADDS_WALLS,
      {division_start, NULL, division_run},
  };
  return &algorithm;
}
