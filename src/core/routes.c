#include "core/routes.h"

#include <string.h>

void flood_init(Flood *flood, const Maze *maze, Arena *arena) {
  flood->maze = maze;
  flood->depth = TAKE(arena, uint32_t, maze->shape.cells);
  flood->reached = TAKE(arena, Cell, maze->shape.rooms + 1);
  flood->count = 0;
  memset(flood->depth, 0, sizeof(uint32_t) * maze->shape.cells);
}

/* The ways out of a room that are open, as a set. In a plain maze they are up, right, down and
 * left, and `ways` isn't needed. */
INLINE unsigned open_ways(const Maze *maze, Cell cell, Ways *ways, bool plain) {
  const uint8_t *here = maze->cells + cell;
  if (plain)
    return (here[0] >> NORTH & 1) | (here[1] >> WEST & 1) << 1 |
           (here[maze->shape.stride] >> NORTH & 1) << 2 | (here[0] >> WEST & 1) << 3;
  maze_passages(maze, cell, ways);
  return (1U << ways->count) - 1;
}

/* Those of the open ways that lead to a room of this depth. It puts every way's room in `ways`. */
INLINE unsigned ways_to_depth(const Flood *flood, Cell cell, uint32_t depth, Ways *ways,
                              bool plain) {
  unsigned open = open_ways(flood->maze, cell, ways, plain), found = 0;
  const Cell stride = flood->maze->shape.stride,
             around[4] = {cell - stride, cell + 1, cell + stride, cell - 1};
  if (plain) memcpy(ways->to, around, sizeof around);
  unsigned count = plain ? 4 : ways->count;
  UNROLLED
  for (unsigned way = 0; way < count; way++)
    found |= (unsigned)(flood->depth[plain ? around[way] : ways->to[way]] == depth) << way;
  return open & found;
}

INLINE uint32_t spread(Flood flood, Cell source, Cell goal, bool plain) {
  uint32_t count = 1;
  flood.reached[0] = source;
  flood.depth[source] = 1;
  for (uint32_t next = 0; next < count && flood.reached[next] != goal; next++) {
    Cell cell = flood.reached[next];
    uint32_t deeper = flood.depth[cell] + 1;
    Ways ways;
    for (unsigned fresh = ways_to_depth(&flood, cell, 0, &ways, plain); fresh; fresh &= fresh - 1) {
      Cell to = ways.to[lowest_bit(fresh)];
      flood.depth[to] = deeper;
      flood.reached[count++] = to;
    }
  }
  return count;
}

void flood_from(Flood *flood, Cell source, Cell goal) {
  flood->count = maze_is_plain(flood->maze) ? spread(*flood, source, goal, true)
                                            : spread(*flood, source, goal, false);
}

Cell flood_back(const Flood *flood, Cell cell) {
  Ways ways;
  uint32_t nearer = flood->depth[cell] - 1;
  unsigned back = maze_is_plain(flood->maze) ? ways_to_depth(flood, cell, nearer, &ways, true)
                                             : ways_to_depth(flood, cell, nearer, &ways, false);
  return back ? ways.to[lowest_bit(back)] : cell;
}

/* The search for the farthest pair. Each sweep floods a region from one room, which also bounds how
 * far any other room can be from its own farthest: by the way through the swept room. */
typedef struct PairSearch {
  Flood flood;
  const uint8_t *eligible;
  uint32_t *bound; /* per cell; 0 until its region is swept */
  uint32_t longest;
  Cell ends[2];
  Cell farthest, middle, doubtful; /* of the last sweep; no doubtful room means that we are done */
} PairSearch;

static bool is_eligible(const PairSearch *search, Cell cell) {
  return !search->eligible || search->eligible[cell];
}

static void sweep(PairSearch *search, Cell source) {
  Flood *flood = &search->flood;
  flood_from(flood, source, 0);
  uint32_t last = flood->count - 1;
  while (last > 0 && !is_eligible(search, flood->reached[last])) last--;
  search->farthest = search->middle = flood->reached[last];
  uint32_t reach = flood->depth[search->farthest];
  if (is_eligible(search, source) && reach > search->longest) {
    search->longest = reach;
    search->ends[0] = MIN(source, search->farthest);
    search->ends[1] = MAX(source, search->farthest);
  }
  for (uint32_t step = 0; step < reach / 2; step++)
    search->middle = flood_back(flood, search->middle);
  uint32_t highest = search->longest;
  search->doubtful = 0;
  for (uint32_t i = 0; i < flood->count; i++) {
    Cell cell = flood->reached[i];
    uint32_t through = reach + flood->depth[cell] - 1, *bound = &search->bound[cell];
    if (!*bound || through < *bound) *bound = through;
    if (*bound > highest && is_eligible(search, cell)) highest = *bound, search->doubtful = cell;
    flood->depth[cell] = 0;
  }
}

/* Two sweeps settle a tree. With loops a few more usually do, but a torus can need one for every
 * room, so they are rationed: there are always enough for a maze of 4096 rooms. */
void maze_farthest_pair(const Maze *maze, const uint8_t *eligible, Arena *arena, Cell ends[2]) {
  PairSearch search;
  memset(&search, 0, sizeof search);
  search.eligible = eligible;
  search.bound = TAKE(arena, uint32_t, maze->shape.cells);
  flood_init(&search.flood, maze, arena);
  memset(search.bound, 0, sizeof(uint32_t) * maze->shape.cells);
  uint32_t rounds = MAX(4, (1U << 24) / MAX(maze->rooms, 1));
  for (Cell cell = 0; cell < maze->shape.cells; cell++) {
    if (!is_room(maze, cell) || search.bound[cell] || !is_eligible(&search, cell)) continue;
    sweep(&search, cell);
    sweep(&search, search.farthest);
    for (uint32_t round = 0; round < rounds && search.doubtful; round++) {
      sweep(&search, search.middle);
      if (search.doubtful) sweep(&search, search.doubtful);
    }
  }
  memcpy(ends, search.ends, sizeof search.ends);
}

Stats maze_stats(const Maze *maze, Arena *arena) {
  Stats stats = {0, 0, 0, 0, 0};
  Flood flood;
  flood_init(&flood, maze, arena);
  for (Cell cell = 0; cell < maze->shape.cells; cell++) {
    if (!is_room(maze, cell)) continue;
    Ways open;
    maze_passages(maze, cell, &open);
    stats.passages += open.count;
    stats.dead_ends += open.count == 1;
    stats.junctions += open.count > 2;
    stats.crossings += (maze->cells[cell] & CROSSING) != 0;
    if (flood.depth[cell]) continue;
    stats.regions++;
    flood_from(&flood, cell, 0);
  }
  stats.passages /= 2;
  return stats;
}
