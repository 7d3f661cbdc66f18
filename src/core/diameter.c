/* The bounding-diameter method of Takes and Kosters ("Determining the Diameter of Small World
 * Networks", 2011), begun with a double sweep.
 *
 * A room's eccentricity is the length of the route to the room farthest from it, and the diameter
 * is the greatest eccentricity. A sweep, which is a breadth-first search from one room, gives that
 * room's eccentricity. It also bounds every other room's from above, since any route could go by
 * way of the swept room. A room whose bound is no more than the longest route found so far can't
 * be the end of a longer one. The others are candidates, and when none is left the answer is exact.
 *
 * We keep only the upper bounds. The method uses lower bounds to choose central rooms, whose sweeps
 * rule out the most; we take the midpoint of the last sweep's longest route instead. We also limit
 * the number of sweeps, let only some rooms be ends, and go through the regions one by one.
 *
 * Lengths here count the rooms of a route, as a Flood's depths do, so 0 is free to mean "none". */
#include "core/diameter.h"

#include "core/flood.h"

#include <string.h>

/* With loops a few rounds of sweeps usually do, but a torus can need one for every room. So a
 * region gets this budget divided by the maze's rooms, which is a round for each of 4096 rooms. */
enum { ROUND_BUDGET = 4096 * 4096, FEWEST_ROUNDS = 4 };

typedef struct DiameterSearch {
  Flood flood;
  const uint8_t *eligible;
  uint32_t *upper_bound; /* per cell, on its eccentricity; 0 until its region is swept */
  uint32_t longest;      /* the length of the longest route found so far */
  Cell ends[2];          /* of that route */
  /* What the last sweep found: */
  Cell farthest;  /* the eligible room farthest from its source */
  Cell midpoint;  /* the room halfway there */
  Cell candidate; /* the eligible room with the highest bound above `longest`, or 0 if none */
} DiameterSearch;

static bool is_eligible(const DiameterSearch *search, Cell cell) {
  return !search->eligible || search->eligible[cell];
}

static Cell farthest_eligible(const DiameterSearch *search) {
  const Flood *flood = &search->flood;
  uint32_t last = flood->count - 1;
  while (last > 0 && !is_eligible(search, flood->reached[last])) last--;
  return flood->reached[last];
}

static Cell midpoint_of_route(const Flood *flood, Cell end) {
  Cell cell = end;
  for (uint32_t steps = flood->depth[end] / 2; steps > 0; steps--) cell = flood_back(flood, cell);
  return cell;
}

/* Lowers the bound of each room just reached, given the eccentricity of the source, and picks the
 * next candidate. On the way it sets the depths back to 0, ready for another sweep. */
static void tighten_bounds(DiameterSearch *search, uint32_t eccentricity) {
  Flood *flood = &search->flood;
  uint32_t highest = search->longest;
  search->candidate = 0;
  for (uint32_t i = 0; i < flood->count; i++) {
    Cell cell = flood->reached[i];
    uint32_t *bound = &search->upper_bound[cell];
    uint32_t by_source = flood->depth[cell] + eccentricity - 1; /* both count the source */
    if (*bound == 0 || by_source < *bound) *bound = by_source;
    if (*bound > highest && is_eligible(search, cell)) {
      highest = *bound;
      search->candidate = cell;
    }
    flood->depth[cell] = 0;
  }
}

/* Searches the region of `source`, which need not be eligible itself. It keeps the longest route
 * if that is the longest yet, and sets `farthest`, `midpoint` and `candidate`. Every depth of the
 * Flood is 0 before and after. */
static void sweep_from(DiameterSearch *search, Cell source) {
  Flood *flood = &search->flood;
  flood_from(flood, source, 0);
  search->farthest = farthest_eligible(search);
  search->midpoint = midpoint_of_route(flood, search->farthest);
  uint32_t eccentricity = flood->depth[search->farthest];
  if (is_eligible(search, source) && eccentricity > search->longest) {
    search->longest = eccentricity;
    search->ends[0] = MIN(source, search->farthest);
    search->ends[1] = MAX(source, search->farthest);
  }
  tighten_bounds(search, eccentricity);
}

/* In a tree the first two sweeps find the diameter. The rounds prove it, or find a longer route. */
static void sweep_region(DiameterSearch *search, Cell start, uint32_t rounds) {
  sweep_from(search, start);
  sweep_from(search, search->farthest);
  for (uint32_t round = 0; round < rounds && search->candidate; round++) {
    sweep_from(search, search->midpoint);
    if (search->candidate) sweep_from(search, search->candidate);
  }
}

void maze_farthest_pair(const Maze *maze, const uint8_t *eligible, Arena *arena, Cell ends[2]) {
  DiameterSearch search;
  memset(&search, 0, sizeof search);
  search.eligible = eligible;
  search.upper_bound = TAKE(arena, uint32_t, maze->shape.cells);
  flood_init(&search.flood, maze, arena);
  memset(search.upper_bound, 0, sizeof(uint32_t) * maze->shape.cells);
  uint32_t rounds = ROUND_BUDGET / MAX(maze->rooms, 1);
  if (rounds < FEWEST_ROUNDS) rounds = FEWEST_ROUNDS;
  for (Cell cell = 0; cell < maze->shape.cells; cell++) {
    bool unswept = is_room(maze, cell) && search.upper_bound[cell] == 0;
    if (unswept && is_eligible(&search, cell)) sweep_region(&search, cell, rounds);
  }
  memcpy(ends, search.ends, sizeof search.ends);
}
