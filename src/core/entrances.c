#include "core/entrances.h"

#include <string.h>

typedef struct Bounds {
  uint32_t left, top, right, bottom;
} Bounds;

static unsigned outer_sides(const Maze *maze, Cell cell, Bounds bounds) {
  const Shape *shape = &maze->shape;
  Place at = shape_place(shape, cell);
  if (shape->tiling == POLAR) {
    if (at.y < bounds.bottom) return 0;
    return at.y == 0 ? 15 : 1U << 4 * at.x / shape_row_size(shape, at.y);
  }
  bool top = at.y == bounds.top, bottom = at.y == bounds.bottom;
  bool left = at.x == bounds.left, right = at.x == bounds.right;
  if (shape->wrap != NO_WRAP) left = right = false;
  if (shape->wrap == TORUS) top = bottom = false;
  if (shape->tiling == TRIANGLE && (top || bottom)) {
    /* Between two neighbours, a triangle meets the edge that it points at only with its tip. */
    Ways ways;
    unsigned beside = 0;
    maze_ways(maze, cell, &ways);
    for (unsigned way = 0; way < ways.count; way++) beside += ways.wall[way] % 4 == WEST;
    if (beside == 2) *((at.x + at.y) % 2 == 0 ? &top : &bottom) = false;
  }
  return (unsigned)(top << TOP_SIDE | right << RIGHT_SIDE | bottom << BOTTOM_SIDE |
                    left << LEFT_SIDE);
}

uint8_t *maze_rim(const Maze *maze, Arena *arena) {
  const Shape *shape = &maze->shape;
  uint8_t *rim = TAKE(arena, uint8_t, shape->cells);
  memset(rim, 0, shape->cells);
  for (uint32_t floor = 0; floor < shape->floors; floor++) {
    Cell first = shape->stride + floor * shape->floor_cells, end = first + shape->floor_cells;
    Bounds bounds = {UINT32_MAX, UINT32_MAX, 0, 0};
    for (Cell cell = first; cell < end; cell++) {
      if (!is_room(maze, cell)) continue;
      Place at = shape_place(shape, cell);
      bounds.left = MIN(bounds.left, at.x), bounds.right = MAX(bounds.right, at.x);
      bounds.top = MIN(bounds.top, at.y), bounds.bottom = at.y;
    }
    for (Cell cell = first; cell < end; cell++)
      if (is_room(maze, cell)) rim[cell] = (uint8_t)outer_sides(maze, cell, bounds);
  }
  return rim;
}

Cell rim_room(const Maze *maze, const uint8_t *rim, Side side, uint32_t floor) {
  const Shape *shape = &maze->shape;
  bool take_first = side == TOP_SIDE || side == RIGHT_SIDE || shape->tiling == POLAR;
  Cell first = shape->stride + floor * shape->floor_cells, found = 0;
  for (Cell cell = first; cell < first + shape->floor_cells && !(found && take_first); cell++)
    if (rim[cell] >> side & 1) found = cell;
  return found;
}
