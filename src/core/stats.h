/* Counts that describe a Maze's texture. */
#ifndef MAZE_CORE_STATS_H
#define MAZE_CORE_STATS_H

#include "core/maze.h"

typedef struct Stats {
  uint32_t passages;
  uint32_t dead_ends; /* rooms with one passage */
  uint32_t junctions; /* rooms with three or more */
  uint32_t crossings; /* rooms with a tunnel under them */
  uint32_t regions;   /* sets of rooms that passages join */
} Stats;

INTERNAL Stats maze_stats(const Maze *maze, Arena *arena);

#endif
