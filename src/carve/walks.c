/* Whether a random walk would finish in good time. It takes about an island's size times its
 * electrical resistance in steps: for a strip, the square of its length. */
#include "carve/stages.h"
#include "core/sets.h"

#include <string.h>

#define LONGEST_STRIP 32768
#define MOST_MASKED_STEPS (UINT64_C(1) << 29)

enum {
  OHM = 4096,   /* resistances are fixed-point */
  DUE_OHMS = 64 /* an open area has this much at most, which any walk must put up with */
};

/* The rooms beyond some depth fall into branches. A branch's rooms at one depth are resistors side
 * by side, and its depths are in series. Per cell, or per branch at its set's root: */
typedef struct Branches {
  uint32_t *depth, *width, *resistance;
  int32_t *sets;
} Branches;

static void measure_depths(const Maze *maze, const Cell *order, uint32_t size, uint32_t *depth) {
  depth[order[0]] = 1;
  for (uint32_t i = 0; i < size; i++) {
    Ways ways;
    maze_ways(maze, order[i], &ways);
    for (unsigned way = 0; way < ways.count; way++)
      if (!depth[ways.to[way]]) depth[ways.to[way]] = depth[order[i]] + 1;
  }
}

/* Where branches meet, the worst one counts. */
static void join_branches(const Maze *maze, Cell cell, const Branches *branches) {
  Ways ways;
  maze_ways(maze, cell, &ways);
  for (unsigned way = 0; way < ways.count; way++) {
    if (branches->depth[ways.to[way]] < branches->depth[cell]) continue;
    uint32_t ours = branches->resistance[find_set(branches->sets, (int32_t)cell)];
    uint32_t theirs = branches->resistance[find_set(branches->sets, (int32_t)ways.to[way])];
    unite_sets(branches->sets, cell, ways.to[way]);
    branches->resistance[find_set(branches->sets, (int32_t)cell)] = MAX(ours, theirs);
  }
}

/* In whole ohms, from the deepest rooms of an island back to its first. */
static uint32_t island_resistance(const Maze *maze, const Cell *order, uint32_t size,
                                  const Branches *branches) {
  measure_depths(maze, order, size, branches->depth);
  for (uint32_t end = size, first = size; end > 0; end = first) {
    while (first > 0 && branches->depth[order[first - 1]] == branches->depth[order[end - 1]])
      join_branches(maze, order[--first], branches);
    for (uint32_t i = first; i < end; i++)
      branches->width[find_set(branches->sets, (int32_t)order[i])]++;
    for (uint32_t i = first; i < end; i++) {
      int32_t branch = find_set(branches->sets, (int32_t)order[i]);
      if (branches->width[branch] && branches->resistance[branch] < INT32_MAX)
        branches->resistance[branch] += OHM / branches->width[branch];
      branches->width[branch] = 0;
    }
  }
  return branches->resistance[find_set(branches->sets, (int32_t)order[0])] / OHM;
}

static void *take_filled(Arena *arena, uint32_t cells, int byte) {
  return memset(TAKE(arena, uint32_t, cells), byte, cells * sizeof(uint32_t));
}

bool walk_is_feasible(const Carver *carver, Arena *arena) {
  const Maze *maze = carver->maze;
  const Shape *shape = &maze->shape;
  if (maze->rooms == shape->rooms)
    return MAX(MAX(shape->tiling == POLAR ? 1 : shape->width, shape->height), shape->floors) <=
           LONGEST_STRIP;
  Branches branches;
  branches.depth = (uint32_t *)take_filled(arena, shape->cells, 0);
  branches.width = (uint32_t *)take_filled(arena, shape->cells, 0);
  branches.resistance = (uint32_t *)take_filled(arena, shape->cells, 0);
  branches.sets = (int32_t *)take_filled(arena, shape->cells, -1);
  uint64_t steps = 0;
  for (const Cell *list = carver->islands; list[0] > 0; list += list[0] + 1) {
    uint32_t ohms = island_resistance(maze, list + 1, list[0], &branches);
    steps += (uint64_t)list[0] * (ohms > DUE_OHMS ? ohms - DUE_OHMS : 0);
  }
  return steps <= MOST_MASKED_STEPS;
}
