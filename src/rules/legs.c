#include "rules/legs.h"

/* What one run of Dijkstra's algorithm is for. */
typedef struct Errand {
  const uint64_t *state; /* NULL to go backwards, with everything open */
  Ending ending;
  uint32_t goal; /* the run ends there; or 0 */
  List *legs;    /* gets those that are found; or NULL */
} Errand;

Walker new_walker(Puzzle *puzzle) {
  uint64_t size = map_bytes(puzzle->map->width, puzzle->map->height);
  Walker walker;
  memset(&walker, 0, sizeof walker);
  walker.puzzle = puzzle;
  walker.costs = TAKE(puzzle->arena, Cost, size);
  walker.parents = TAKE(puzzle->arena, uint32_t, size);
  walker.reached = NEW_LIST(puzzle->arena, uint32_t);
  memset(walker.costs, UINT8_MAX, (size_t)size * sizeof(Cost));
  return walker;
}

static void forget_walk(Walker *walker) {
  for (uint32_t i = 0; i < walker->reached.count; i++)
    walker->costs[ITEMS(walker->reached, uint32_t)[i]] = NO_COST;
  walker->reached.count = 0;
  walker->frontier.heap_size = 0;
  walker->frontier.stack_top = walker->frontier.capacity;
  walker->frontier.current = 0;
}

INLINE bool ends_at(const Puzzle *puzzle, uint32_t tile, Ending ending) {
  if (ending == AT_NO_TILE || ending == AT_EACH_TILE) return ending == AT_EACH_TILE;
  const Site *site = site_at(puzzle, tile);
  return site && (ending == AT_SITES || !site->is_pickup);
}

static inline void reach_tile(Walker *walker, uint32_t tile, uint32_t parent, Cost cost) {
  if (cost >= walker->costs[tile]) return;
  if (walker->costs[tile] == NO_COST) APPEND(walker->reached, uint32_t, tile);
  walker->costs[tile] = cost;
  walker->parents[tile] = parent;
  frontier_add(&walker->frontier, walker->puzzle->arena, cost, tile);
}

/* Whether the player has what the tiles of a move need. */
static bool suits_ground(const Puzzle *puzzle, const Hop *hop, const uint64_t *state) {
  const uint32_t tiles[3] = {hop->to, hop->corners[0], hop->corners[1]};
  for (int i = 0; i < 3; i++)
    if (tiles[i] && !has_what_tile_needs(puzzle, state, puzzle->map->tiles[tiles[i]])) return false;
  return true;
}

/* Goes on from a tile. From the first, `parent` is 0, and a move to an end is a leg of its own. */
static inline void go_on(Walker *walker, const Errand *errand, uint32_t tile, uint32_t parent,
                         Cost cost, bool plain) {
  Puzzle *puzzle = walker->puzzle;
  Moves moves = puzzle_moves(puzzle, tile, errand->state ? LEAVING : ENTERING, plain);
  puzzle->work_left--;
  while (next_move(&moves, plain)) {
    uint32_t to = tile_index(puzzle->map, moves.to);
    if (walker->costs[to] <= cost || (!plain && puzzle->labels[to] == NO_ENTRY)) continue;
    Leg leg = {hop_of(puzzle->map, &moves), cost};
    if (puzzle->has_tile_needs && errand->state && !suits_ground(puzzle, &leg.last, errand->state))
      continue;
    leg.cost += move_price(&puzzle->mover, &moves, errand->state ? moves.to : moves.from);
    if (parent || !ends_at(puzzle, to, errand->ending))
      reach_tile(walker, to, parent, leg.cost);
    else if (errand->legs)
      APPEND(*errand->legs, Leg, leg);
  }
}

/* Notes the leg to a tile if that is a site. False if the walk ends there. */
static inline bool pass_tile(const Puzzle *puzzle, const Errand *errand, uint32_t tile, Cost cost) {
  if (errand->legs && site_at(puzzle, tile)) {
    Leg leg = {{0, tile, {0, 0}}, cost};
    APPEND(*errand->legs, Leg, leg);
  }
  return !ends_at(puzzle, tile, errand->ending);
}

static inline void spread(Walker *walker, const Errand *errand, bool plain) {
  const Puzzle *puzzle = walker->puzzle;
  while (frontier_has_more(&walker->frontier)) {
    Node node = frontier_take(&walker->frontier);
    if (node.estimate != walker->costs[node.tile]) continue;
    if (node.tile == errand->goal) return;
    if (pass_tile(puzzle, errand, node.tile, node.estimate))
      go_on(walker, errand, node.tile, node.tile, node.estimate, plain);
  }
}

/* Whether all moves are straight steps at one price, on ground that needs nothing. */
static bool is_even_ground(const Puzzle *puzzle) {
  return is_plain_grid(puzzle->map) && puzzle->prices.uniform && !puzzle->mover.diagonal &&
         !puzzle->has_tile_needs;
}

/* On even ground a breadth-first search does the same, with the reached tiles as its queue. */
static void spread_by_breadth(Walker *walker, const Errand *errand) {
  Puzzle *puzzle = walker->puzzle;
  const uint32_t *labels = puzzle->labels;
  Cost *costs = walker->costs;
  int32_t stride = puzzle->map->stride;
  for (uint32_t next = 0; next < walker->reached.count; next++) {
    uint32_t tile = ITEMS(walker->reached, uint32_t)[next];
    if (tile == errand->goal) return;
    if (!pass_tile(puzzle, errand, tile, costs[tile])) continue;
    puzzle->work_left--;
    Cost cost = costs[tile] + puzzle->prices.least_straight;
    UNROLLED
    for (unsigned step = 0; step < step_count(false); step++) {
      uint32_t to = tile + (uint32_t)step_offset(step, stride);
      if (labels[to] == NO_ENTRY || costs[to] != NO_COST) continue;
      APPEND(walker->reached, uint32_t, to);
      costs[to] = cost;
      walker->parents[to] = tile;
    }
  }
}

static void run_errand(Walker *walker, const Errand *errand) {
  if (is_even_ground(walker->puzzle))
    spread_by_breadth(walker, errand);
  else if (is_plain_grid(walker->puzzle->map))
    spread(walker, errand, true);
  else
    spread(walker, errand, false);
}

static void walk_from(Walker *walker, uint32_t from, const Errand *errand) {
  forget_walk(walker);
  go_on(walker, errand, from, 0, 0, false);
  run_errand(walker, errand);
}

void list_legs_from(Walker *walker, uint32_t from, const uint64_t *state, Ending ending,
                    List *legs) {
  Errand errand = {state, ending, 0, legs};
  walk_from(walker, from, &errand);
}

void walk_leg(Walker *walker, uint32_t from, uint32_t to, const uint64_t *state, Ending ending,
              List *tiles) {
  Errand errand = {state, ending, to, NULL};
  walk_from(walker, from, &errand);
  uint32_t first = tiles->count;
  for (uint32_t tile = to; tile; tile = walker->parents[tile]) list_extend(tiles);
  uint32_t position = tiles->count;
  for (uint32_t tile = to; position > first; tile = walker->parents[tile])
    ITEMS(*tiles, uint32_t)[--position] = tile;
}

void measure_way_to(Walker *walker, const uint32_t *goals, uint32_t count) {
  Errand errand = {NULL, AT_NO_TILE, 0, NULL};
  forget_walk(walker);
  for (uint32_t i = 0; i < count; i++) reach_tile(walker, goals[i], 0, 0);
  run_errand(walker, &errand);
}
