/* The binary tree algorithm.
 *
 * Each room opens either to the west or to the north, by the toss of a coin. Every room then has
 * one route to the top left one, and the top row and the left column are straight corridors.
 *
 * We toss the coins for 64 rooms at once, and weight them by the bias. */
#include "carve/pass.h"
#include "carve/passages.h"
#include "carve/rows.h"

static void binary_tree_start(Carving *carving, Arena *arena) {
  NEW_STATE(RowCursor, carving, arena);
}

INLINE bool open_west_or_north(Context context, uint32_t work) {
  RowCursor *cursor = STATE(RowCursor, context.carving);
  RowSegment segment;
  while (next_segment(&context, cursor, &work, &segment)) {
    if (segment.x == 0 && segment.y == 0) segment.x = 1; /* the root opens nothing */
    uint64_t coins = west_coins(&context, &segment);
    for (size_t cell = segment.row + segment.x; cell < segment.row + segment.end; cell++) {
      bool west = coins & 1;
      size_t parent = west ? cell - 1 : cell - context.stride;
      open_wall(&context, parent, cell, cell, west ? WEST : NORTH);
      coins >>= 1;
    }
  }
  store_context(&context);
  return rows_done(&context, cursor);
}

static bool binary_tree_run(Carving *carving, uint32_t work) {
  return RUN_PLAIN(open_west_or_north, carving, work);
}

INTERNAL const Algorithm *binary_tree_algorithm(void) {
  static const Algorithm algorithm = {
      "binary_tree",
      TAKES_BIAS,
      {binary_tree_start, NULL, binary_tree_run},
  };
  return &algorithm;
}
