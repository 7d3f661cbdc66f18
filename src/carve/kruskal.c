/* Goes through the walls from light to heavy, and opens each that parts two sets of rooms.
 *
 * There are 256 weights, and walls of one weight come in reading order. That shows in no measure of
 * texture, and it sweeps through memory where a full shuffle would jump about. */
#include "carve/pen.h"
#include "core/sets.h"

#include <string.h>

enum { LEVELS = 256, LOOK_AHEAD = 16 };

typedef struct Kruskal {
  Wall *walls;
  int32_t *parents; /* sets of cells */
  uint32_t count, next;
} Kruskal;

/* Counts each wall in `places` by its weight, and puts it in `walls` if there are any yet. */
INLINE void deal_walls(Pen pen, uint64_t key, uint32_t *places, Wall *walls) {
  const Maze *maze = pen.carver->maze;
  for (Cell cell = 0, end = maze->shape.cells; cell < end; cell++) {
    if (pen.cells[cell] & OFF) continue;
    unsigned count = stand_in(&pen, cell);
    UNROLLED
    for (unsigned way = 0; way < count; way++) {
      Wall wall = way_wall(&pen, cell, way);
      bool owned = pen.plain ? way == UP || way == LEFT : wall / 4 == cell;
      if (!owned || pen.cells[way_to(&pen, cell, way)] & OFF) continue;
      uint32_t place = places[wall_weight(&pen, key, wall) >> 24]++;
      if (walls) walls[place] = wall;
    }
  }
}

INLINE void sort_walls(Pen pen, Kruskal *state) {
  uint32_t places[LEVELS] = {0};
  uint64_t key = rng_next(&pen.rng);
  deal_walls(pen, key, places, NULL);
  for (unsigned level = 0; level < LEVELS; level++) {
    state->count += places[level];
    places[level] = state->count - places[level];
  }
  deal_walls(pen, key, places, state->walls);
  for (unsigned i = 0; i < LOOK_AHEAD; i++) state->walls[state->count + i] = 0;
}

void kruskal_start(Carver *carver, Arena *arena) {
  Kruskal *state = NEW_STATE(Kruskal, carver, arena);
  state->walls = TAKE(arena, Wall, most_walls(carver->maze) + LOOK_AHEAD);
  state->parents = TAKE(arena, int32_t, carver->maze->shape.cells);
  memset(state->parents, -1, sizeof(int32_t) * carver->maze->shape.cells);
  if (carver->plain)
    sort_walls(take_pen(carver, true, false), state);
  else
    sort_walls(take_pen(carver, false, false), state);
}

/* The room that a wall parts from its owner. */
INLINE size_t across(Pen *pen, Wall wall) {
  size_t owner = wall / 4;
  if (pen->plain) return owner - (wall % 4 == WEST ? 1 : pen->stride);
  unsigned way = stand_in(pen, owner) - 1;
  while (way_wall(pen, owner, way) != wall) way--;
  return way_to(pen, owner, way);
}

INLINE bool join_sets(Pen pen, uint32_t work) {
  Kruskal state = *STATE(Kruskal, pen.carver);
  int32_t *parents = state.parents;
  for (; work > 0 && state.next < state.count; work--) {
    size_t soon = state.walls[state.next + LOOK_AHEAD] / 4;
    PREFETCH(parents + soon);
    PREFETCH(parents + soon - MIN(soon, pen.stride));
    PREFETCH(pen.cells + soon);
    Wall wall = state.walls[state.next++];
    size_t owner = wall / 4, other = across(&pen, wall);
    if (unite_sets(parents, (Cell)owner, (Cell)other))
      open_if(&pen, 1, other, owner, owner, wall % 4);
  }
  STATE(Kruskal, pen.carver)->next = state.next;
  return put_down(&pen, state.next == state.count);
}

bool kruskal_run(Carver *carver, uint32_t work) {
  return RUN_ANY_SHAPE(join_sets, carver, work);
}
