/* A weave maze is usually made by an algorithm that knows how to tunnel. Here none needs to. Before
 * the carving some rooms get a tunnel under them, which any algorithm then sees as one more pair of
 * neighbours. Afterwards those that didn't turn out as one passage crossing another become ordinary
 * rooms again, in a way that keeps the maze perfect. */
#include "carve/weave.h"

#include <string.h>

typedef struct Weave {
  Cell next; /* where the scan has got to */
} Weave;

/* The bits of a cell and of those to its left and right, together. */
static unsigned bits_of_three(const Maze *maze, Cell middle) {
  return maze->cells[middle - 1] | maze->cells[middle] | maze->cells[middle + 1];
}

/* Whether a room and the eight around it are all ordinary. A crossing there cuts nothing off. */
static bool has_clear_ring(const Maze *maze, Cell cell) {
  unsigned above = bits_of_three(maze, cell - maze->shape.stride);
  unsigned beside = bits_of_three(maze, cell);
  unsigned below = bits_of_three(maze, cell + maze->shape.stride);
  return !((above | beside | below) & (OFF | CROSSING));
}

void weave_place_tunnels(Maze *maze, const Recipe *recipe) {
  const Shape *shape = &maze->shape;
  const char *stream_name = "crossings";
  Rng rng = rng_named((uint64_t)recipe->seed, stream_name, strlen(stream_name));
  Place at;
  maze->woven = true;
  for (at.floor = 0; at.floor < shape->floors; at.floor++)
    for (at.y = 1; at.y + 1 < shape->height; at.y++)
      for (at.x = 1; at.x + 1 < shape->width; at.x++) {
        Cell cell = shape_cell(shape, at);
        if (!has_clear_ring(maze, cell)) continue;
        if (rng_below(&rng, WHOLE_SHARE) >= recipe->weave) continue;
        maze->cells[cell] |= rng_below(&rng, 2) ? TUNNEL_X : TUNNEL_Y;
      }
}

static void weave_start(Carving *carving, Arena *arena) {
  NEW_STATE(Weave, carving, arena);
}

/* Decides what becomes of a room with a tunnel, in four changes at most.
 *
 * A tunnel that wasn't carved is forgotten. One with a passage right across it stays. Any other is
 * brought up to run through the room. If the room was a dead end, it loses its own passage first,
 * which would otherwise close a loop. */
static void resolve_tunnel(Carving *carving, Cell cell) {
  Maze *maze = carving->maze;
  unsigned side = maze->cells[cell] & TUNNEL_X ? WEST : NORTH;
  Cell step = side == WEST ? 1 : maze->shape.stride;
  Cell before = cell - step;
  Cell after = cell + step;
  Wall tunnel = wall_of(after, side);
  if (!is_open(maze, tunnel)) {
    maze->cells[cell] &= (uint8_t)~CROSSING;
    return;
  }
  Ways open;
  maze_passages(maze, cell, &open);
  if (open.count == 2) return;
  if (open.count == 1) carving_change(carving, CLOSES, cell, open.to[0], open.wall[0]);
  carving_change(carving, UNCROSSES, before, after, tunnel);
  carving_change(carving, OPENS, before, cell, wall_of(cell, side));
  carving_change(carving, OPENS, cell, after, wall_of(after, side));
}

/* This reads the walls, so it stops at one room's logged changes, until they have been applied. */
static bool weave_run(Carving *carving, uint32_t work) {
  Weave *state = STATE(Weave, carving);
  const Maze *maze = carving->maze;
  for (; work > 0 && carving->logged == 0 && state->next < maze->shape.cells; work--) {
    Cell cell = state->next++;
    if (maze->cells[cell] & CROSSING) resolve_tunnel(carving, cell);
  }
  return state->next == maze->shape.cells;
}

const Pass *weave_pass(void) {
  static const Pass pass = {weave_start, NULL, weave_run};
  return &pass;
}
