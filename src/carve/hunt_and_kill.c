/* The hunt-and-kill algorithm.
 *
 * It carves into random unvisited neighbours until it is stuck. Then it hunts for an unvisited room
 * beside a visited one, joins the two, and carves on from there.
 *
 * The hunt usually scans the maze from the top each time. Ours goes through the island's order, in
 * which the first unvisited room always has a visited neighbour. So it never turns back, and all
 * the hunts together take one scan. */
#include "carve/choices.h"
#include "carve/islands.h"
#include "carve/pass.h"
#include "carve/passages.h"

typedef struct HuntAndKill {
  Cell cell;       /* the room being carved from */
  uint32_t hunted; /* the rooms before this index of the island's order are all visited */
} HuntAndKill;

static void hunt_and_kill_start(Carving *carving, Arena *arena) {
  NEW_STATE(HuntAndKill, carving, arena);
  reset_marks(carving, arena);
}

static void hunt_and_kill_begin_island(Carving *carving) {
  HuntAndKill *state = STATE(HuntAndKill, carving);
  state->cell = carving->island.first;
  state->hunted = 0;
  carving->marks[state->cell] = VISITED;
}

INLINE bool is_unvisited_at(const Context *context, const Island *island, uint32_t index) {
  return context->marks[island_cell(island, index)] == UNVISITED;
}

INLINE bool walk_and_hunt(Context context, uint32_t work) {
  HuntAndKill *state = STATE(HuntAndKill, context.carving);
  const Island island = context.carving->island;
  size_t cell = state->cell;
  uint32_t hunted = state->hunted;
  for (; work > 0; work--) {
    unsigned ways = find_neighbours(&context, cell).unvisited;
    if (ways) {
      cell = carve_out(&context, cell, pick_way(&context, ways));
      continue;
    }
    /* The hunt leaves one unit of work for this turn of the outer loop. */
    while (work > 1 && hunted < island.span && !is_unvisited_at(&context, &island, hunted)) {
      hunted++;
      work--;
    }
    if (hunted == island.span) break;
    if (!is_unvisited_at(&context, &island, hunted)) continue; /* the work ran out */
    cell = island_cell(&island, hunted);
    unsigned ways_back = find_neighbours(&context, cell).visited;
    carve_in(&context, cell, pick_way(&context, ways_back));
  }
  state->cell = (Cell)cell;
  state->hunted = hunted;
  store_context(&context);
  return hunted == island.span;
}

static bool hunt_and_kill_run(Carving *carving, uint32_t work) {
  return RUN_ANY_SHAPE(walk_and_hunt, carving, work);
}

INTERNAL const Algorithm *hunt_and_kill_algorithm(void) {
  static const Algorithm algorithm = {
      "hunt_and_kill",
      TAKES_ANY_SHAPE | TAKES_BIAS,
      {hunt_and_kill_start, hunt_and_kill_begin_island, hunt_and_kill_run},
  };
  return &algorithm;
}
