/* Turns a share of the dead ends into loops. It counts them, and then picks as it goes through them
 * again, so that the share is exact and evenly spread. */
#include "carve/stages.h"

typedef struct Braid {
  Cell counted, cell;
  uint32_t left, wanted; /* dead ends not yet passed, and how many more are to go */
} Braid;

void braid_start(Carver *carver, Arena *arena) {
  NEW_STATE(Braid, carver, arena);
}

/* Whether a room is a dead end with a wall that could be opened. */
static bool can_braid(const Maze *maze, Cell cell) {
  Ways ways;
  unsigned open = 0;
  if (!is_room(maze, cell)) return false;
  maze_ways(maze, cell, &ways);
  for (unsigned way = 0; way < ways.count; way++) open += is_open(maze, ways.wall[way]);
  return open == 1 && ways.count > 1;
}

/* It prefers a wall that ends no second dead end, since that one wasn't picked. */
static void open_dead_end(Carver *carver, Braid *state, Cell cell) {
  const Maze *maze = carver->maze;
  unsigned closed[2][MAX_WAYS] = {{0}}, counts[2] = {0, 0};
  Ways ways;
  maze_ways(maze, cell, &ways);
  for (unsigned way = 0; way < ways.count; way++) {
    if (is_open(maze, ways.wall[way])) continue;
    bool ends_two = can_braid(maze, ways.to[way]);
    closed[ends_two][counts[ends_two]++] = way;
  }
  bool ends_two = counts[0] == 0;
  unsigned way = closed[ends_two][rng_below(&carver->rng, counts[ends_two])];
  state->wanted -= MIN(state->wanted, 1U + ends_two);
  if (ends_two && ways.to[way] > cell && state->left > 0) state->left--;
  carver_change(carver, OPENS, cell, ways.to[way], ways.wall[way]);
}

/* This reads the walls, so it goes no further than one logged change. */
bool braid_run(Carver *carver, uint32_t work) {
  Braid *state = STATE(Braid, carver);
  const Maze *maze = carver->maze;
  for (; work > 0 && !carver->logged; work--) {
    if (state->counted < maze->shape.cells) {
      state->left += can_braid(maze, state->counted++);
      state->wanted = share_of(state->left, carver->recipe.braid);
      continue;
    }
    if (state->wanted == 0 || state->left == 0 || state->cell == maze->shape.cells) return true;
    Cell cell = state->cell++;
    if (can_braid(maze, cell) && rng_below(&carver->rng, state->left--) < state->wanted)
      open_dead_end(carver, state, cell);
  }
  return false;
}
