/* Fills in a share of the rooms, one random dead end at a time. The first and the last room stay,
 * and with them the route between. */
#include "carve/stages.h"

typedef struct Sparse {
  Cell *dead_ends;
  uint32_t count, wanted;
  Cell scanned, first, last;
} Sparse;

void sparse_start(Carver *carver, Arena *arena) {
  Sparse *state = NEW_STATE(Sparse, carver, arena);
  state->dead_ends = TAKE(arena, Cell, carver->maze->rooms);
  state->wanted = share_of(carver->maze->rooms, carver->recipe.sparse);
  state->first = maze_first(carver->maze);
  state->last = maze_last(carver->maze);
}

static void note_dead_end(const Maze *maze, Sparse *state, Cell cell, unsigned passages) {
  Ways open;
  if (!is_room(maze, cell) || cell == state->first || cell == state->last) return;
  maze_passages(maze, cell, &open);
  if (open.count == passages) state->dead_ends[state->count++] = cell;
}

/* This reads the walls, so it goes no further than one logged change. */
bool sparse_run(Carver *carver, uint32_t work) {
  Sparse *state = STATE(Sparse, carver);
  const Maze *maze = carver->maze;
  for (; work > 0 && !carver->logged; work--) {
    if (state->scanned < maze->shape.cells) {
      note_dead_end(maze, state, state->scanned++, 1);
      continue;
    }
    if (state->count == 0 || state->wanted == 0) return true;
    uint32_t index = rng_below(&carver->rng, state->count);
    Cell cell = state->dead_ends[index];
    state->dead_ends[index] = state->dead_ends[--state->count];
    Ways open;
    maze_passages(maze, cell, &open);
    if (open.count != 1) continue;
    note_dead_end(maze, state, open.to[0], 2); /* it is about to lose one */
    carver_change(carver, FILLS, open.to[0], cell, open.wall[0]);
    state->wanted--;
  }
  return false;
}
