/* Crossings. Before the carving, some rooms get a tunnel under them, which any algorithm then sees
 * as one more pair of neighbours. Afterwards those that didn't turn out as one passage crossing
 * another become ordinary rooms again. */
#include "carve/stages.h"

/* With a ring of eight ordinary rooms around it, a crossing cuts nothing off. */
static bool has_clear_ring(const Maze *maze, Cell cell) {
  unsigned bits = 0;
  for (Cell row = cell - maze->shape.stride, i = 0; i < 3; i++, row += maze->shape.stride)
    bits |= maze->cells[row - 1] | maze->cells[row] | maze->cells[row + 1];
  return !(bits & (OFF | CROSSING));
}

void weave_plan(Maze *maze, const Recipe *recipe) {
  const Shape *shape = &maze->shape;
  Rng rng = rng_named((uint64_t)recipe->seed, "crossings", 9);
  Place at;
  maze->woven = true;
  for (at.floor = 0; at.floor < shape->floors; at.floor++)
    for (at.y = 1; at.y + 1 < shape->height; at.y++)
      for (at.x = 1; at.x + 1 < shape->width; at.x++) {
        Cell cell = shape_cell(shape, at);
        if (has_clear_ring(maze, cell) && rng_below(&rng, WHOLE_SHARE) < recipe->weave)
          maze->cells[cell] |= rng_below(&rng, 2) ? TUNNEL_X : TUNNEL_Y;
      }
}

void weave_start(Carver *carver, Arena *arena) {
  NEW_STATE(Cell, carver, arena);
}

/* A tunnel with no passage right across it is brought up to run through the room instead. */
static void settle_crossing(Carver *carver, Cell cell) {
  Maze *maze = carver->maze;
  unsigned side = maze->cells[cell] & TUNNEL_X ? WEST : NORTH;
  Cell step = side == WEST ? 1 : maze->shape.stride, before = cell - step, after = cell + step;
  if (!is_open(maze, wall_of(after, side))) {
    maze->cells[cell] &= (uint8_t)~CROSSING;
    return;
  }
  Ways open;
  maze_passages(maze, cell, &open);
  if (open.count == 2) return;
  if (open.count == 1) carver_change(carver, CLOSES, cell, open.to[0], open.wall[0]);
  carver_change(carver, UNCROSSES, before, after, wall_of(after, side));
  carver_change(carver, OPENS, before, cell, wall_of(cell, side));
  carver_change(carver, OPENS, cell, after, wall_of(after, side));
}

/* This reads the walls, so it goes no further than one room's logged changes. */
bool weave_run(Carver *carver, uint32_t work) {
  Cell *cell = STATE(Cell, carver);
  for (; work > 0 && !carver->logged && *cell < carver->maze->shape.cells; work--, ++*cell)
    if (carver->maze->cells[*cell] & CROSSING) settle_crossing(carver, *cell);
  return *cell == carver->maze->shape.cells;
}
