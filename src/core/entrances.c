#include "core/entrances.h"

#include <string.h>

enum { ALL_SIDES = (1 << SIDE_COUNT) - 1 };

/* The outermost rows and columns of a floor that have a room. */
typedef struct Bounds {
  uint32_t left, top, right, bottom;
} Bounds;

static Bounds bounds_of_floor(const Maze *maze, uint32_t floor) {
  const Shape *shape = &maze->shape;
  Bounds bounds = {UINT32_MAX, UINT32_MAX, 0, 0};
  for (Cell cell = floor_start(shape, floor); cell < floor_start(shape, floor + 1); cell++) {
    if (!is_room(maze, cell)) continue;
    Place at = shape_place(shape, cell);
    bounds.left = MIN(bounds.left, at.x);
    bounds.top = MIN(bounds.top, at.y);
    bounds.right = MAX(bounds.right, at.x);
    bounds.bottom = MAX(bounds.bottom, at.y);
  }
  return bounds;
}

/* Each quarter of the outermost ring counts as a side. The centre, when alone, is on them all. */
static unsigned outer_sides_in_rings(const Shape *shape, Place at, Bounds bounds) {
  if (at.y < bounds.bottom) return 0;
  if (at.y == 0) return ALL_SIDES;
  unsigned quarter = SIDE_COUNT * at.x / shape_row_size(shape, at.y);
  return 1U << quarter;
}

/* Above 0 for an offset that leads towards a side, and 0 for one that runs along it. */
static int outwardness(Offset offset, Side side) {
  if (side == TOP_SIDE) return -offset.dy;
  if (side == RIGHT_SIDE) return offset.dx;
  if (side == BOTTOM_SIDE) return offset.dy;
  return -offset.dx;
}

/* Whether a room on a side of the maze has a wall there in which to make a gap. A room with no way
 * in that direction, such as a triangle that points at it, touches the side only with a corner. It
 * has such a wall only where a neighbour along the side is missing. */
static bool has_outer_wall(const Maze *maze, Place at, Side side) {
  const Neighbourhood *around = neighbourhood_at(&maze->shape.lattice, at.x, at.y);
  for (unsigned i = 0; i < around->count; i++) {
    Offset offset = around->offsets[i];
    int outward = outwardness(offset, side);
    if (outward > 0) return true;
    if (outward == 0 && !is_room(maze, shape_neighbour(&maze->shape, at, offset))) return true;
  }
  return false;
}

static unsigned outer_sides_on_lattice(const Maze *maze, Place at, Bounds bounds) {
  unsigned sides = 0;
  if (maze->shape.wrap != TORUS) {
    if (at.y == bounds.top && has_outer_wall(maze, at, TOP_SIDE)) sides |= 1U << TOP_SIDE;
    if (at.y == bounds.bottom && has_outer_wall(maze, at, BOTTOM_SIDE)) sides |= 1U << BOTTOM_SIDE;
  }
  if (maze->shape.wrap == NO_WRAP) {
    if (at.x == bounds.left && has_outer_wall(maze, at, LEFT_SIDE)) sides |= 1U << LEFT_SIDE;
    if (at.x == bounds.right && has_outer_wall(maze, at, RIGHT_SIDE)) sides |= 1U << RIGHT_SIDE;
  }
  return sides;
}

static unsigned outer_sides(const Maze *maze, Cell cell, Bounds bounds) {
  Place at = shape_place(&maze->shape, cell);
  if (maze->shape.layout == IN_RINGS) return outer_sides_in_rings(&maze->shape, at, bounds);
  return outer_sides_on_lattice(maze, at, bounds);
}

uint8_t *maze_rim(const Maze *maze, Arena *arena) {
  const Shape *shape = &maze->shape;
  uint8_t *rim = TAKE(arena, uint8_t, shape->cells);
  memset(rim, 0, shape->cells);
  for (uint32_t floor = 0; floor < shape->floors; floor++) {
    Bounds bounds = bounds_of_floor(maze, floor);
    for (Cell cell = floor_start(shape, floor); cell < floor_start(shape, floor + 1); cell++)
      if (is_room(maze, cell)) rim[cell] = (uint8_t)outer_sides(maze, cell, bounds);
  }
  return rim;
}

Cell rim_room(const Maze *maze, const uint8_t *rim, Side side, uint32_t floor) {
  const Shape *shape = &maze->shape;
  bool take_first = side == TOP_SIDE || side == RIGHT_SIDE || shape->layout == IN_RINGS;
  Cell last = 0;
  for (Cell cell = floor_start(shape, floor); cell < floor_start(shape, floor + 1); cell++) {
    if (!(rim[cell] & (1U << side))) continue;
    if (take_first) return cell;
    last = cell;
  }
  return last;
}
