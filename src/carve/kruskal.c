/* Goes through the walls from light to heavy, and opens each that parts two sets of rooms.
 *
 * There are 256 weights, and walls of one weight come in reading order. That shows in no measure of
 * texture, and it sweeps through memory where a full shuffle would jump about. */
#include "carve/weights.h"
#include "core/sets.h"

#include <string.h>

enum { KRUSKAL_BITS = 8, LOOK_AHEAD = 32 };

typedef struct Kruskal {
  Wall *walls;
  int32_t *parents; /* sets of cells */
  uint32_t count, next;
} Kruskal;

void kruskal_start(Carver *carver, Arena *arena) {
  Kruskal *state = NEW_STATE(Kruskal, carver, arena);
  Weights weights = {rng_next(&carver->rng), KRUSKAL_BITS};
  uint32_t places[1 << KRUSKAL_BITS] = {0};
  state->count = plan_stretches(carver, weights, places);
  state->walls = TAKE(arena, Wall, state->count + LOOK_AHEAD);
  state->parents = TAKE(arena, int32_t, carver->maze->shape.cells);
  memset(state->walls + state->count, 0, LOOK_AHEAD * sizeof(Wall));
  memset(state->parents, -1, sizeof(int32_t) * carver->maze->shape.cells);
  if (carver->plain)
    deal_walls(take_pen(carver, true, false), weights, places, state->walls);
  else
    deal_walls(take_pen(carver, false, false), weights, places, state->walls);
}

INLINE bool join_sets(Pen pen, uint32_t work) {
  Kruskal state = *STATE(Kruskal, pen.carver);
  int32_t *parents = state.parents;
  for (; work > 0 && state.next < state.count; work--) {
    /* Sends for a later wall's rooms, and for the parent of one that was sent for earlier. */
    size_t later = state.walls[state.next + LOOK_AHEAD] / 4;
    PREFETCH(parents, later);
    PREFETCH(parents, later - pen.stride);
    PREFETCH(pen.cells, later);
    PREFETCH(parents, (size_t)MAX(0, parents[state.walls[state.next + LOOK_AHEAD / 2] / 4]));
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
