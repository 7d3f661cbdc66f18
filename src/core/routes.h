/* Questions about a Maze's passages, all answered by breadth-first search. */
#ifndef MAZE_CORE_ROUTES_H
#define MAZE_CORE_ROUTES_H

#include "core/maze.h"

typedef struct Flood {
  const Maze *maze;
  uint32_t *depth; /* per cell: 1 at the source, 0 where not reached */
  Cell *reached;   /* nearest first */
  uint32_t count;
} Flood;

typedef struct Stats {
  uint32_t passages, dead_ends, junctions, crossings, regions;
} Stats;

INTERNAL void flood_init(Flood *flood, const Maze *maze, Arena *arena);

/* Floods from `source` through rooms not reached before. It may stop at `goal`, if that isn't 0. */
INTERNAL void flood_from(Flood *flood, Cell source, Cell goal);

/* The room one step nearer to the source than a reached room. */
INTERNAL Cell flood_back(const Flood *flood, Cell cell);

/* Finds the two rooms that are farthest apart, of those that `eligible` marks (a byte per cell) or
 * of all if it is NULL. */
INTERNAL void maze_farthest_pair(const Maze *maze, const uint8_t *eligible, Arena *arena,
                                 Cell ends[2]);

INTERNAL Stats maze_stats(const Maze *maze, Arena *arena);

#endif
