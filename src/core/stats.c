#include "core/stats.h"

#include "core/flood.h"

Stats maze_stats(const Maze *maze, Arena *arena) {
  Stats stats = {0, 0, 0, 0, 0};
  Flood flood;
  flood_init(&flood, maze, arena);
  for (Cell cell = 0; cell < maze->shape.cells; cell++) {
    if (!is_room(maze, cell)) continue;
    Ways open;
    maze_passages(maze, cell, &open);
    stats.passages += open.count;
    if (open.count == 1) stats.dead_ends++;
    if (open.count > 2) stats.junctions++;
    if (maze->cells[cell] & CROSSING) stats.crossings++;
    /* A room that no earlier flood has reached is the first of a new region. */
    if (flood.depth[cell] == 0) {
      stats.regions++;
      flood_from(&flood, cell, 0);
    }
  }
  stats.passages /= 2; /* each was counted from both of its ends */
  return stats;
}
