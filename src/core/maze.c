#include "core/maze.h"

#include <string.h>

void maze_init(Maze *maze, const Shape *shape, uint8_t *cells) {
  uint32_t stride = shape->stride;
  Cell end = shape->cells - stride;
  maze->shape = *shape;
  maze->cells = cells;
  maze->rooms = shape->rooms;
  maze->woven = false;
  memset(cells, OFF, stride);
  memset(cells + stride, 0, end - stride);
  memset(cells + end, OFF, stride);
  if (shape->layout == IN_RINGS) return;
  for (Cell spare = stride + shape->width; spare < end; spare += stride) cells[spare] = OFF;
}

void maze_turn_off(Maze *maze, Cell cell) {
  Ways open;
  if (!is_room(maze, cell)) return;
  maze_passages(maze, cell, &open);
  for (unsigned way = 0; way < open.count; way++) set_open(maze, open.wall[way], false);
  maze->cells[cell] |= OFF;
  maze->rooms--;
}

/* Gives where a way between two neighbours really leads in a woven maze. At a tunnel's mouth that
 * is the room beyond, and `wall` becomes the tunnel's. That room is there because crossings never
 * touch an edge or each other. Gives 0 for a way that a crossing lacks: stairs, or along its
 * tunnel. */
static Cell follow_tunnel(const Maze *maze, Cell from, Cell to, Wall *wall) {
  unsigned side = wall_side(*wall);
  if (side == DOWNSTAIRS) {
    bool meets_crossing = (maze->cells[from] | maze->cells[to]) & CROSSING;
    return meets_crossing ? 0 : to;
  }
  unsigned tunnel = side == WEST ? TUNNEL_X : TUNNEL_Y;
  if (maze->cells[from] & tunnel) return 0;
  if (!(maze->cells[to] & tunnel)) return to;
  Cell beyond = 2 * to - from;
  *wall = wall_of(MAX(from, beyond), side);
  return beyond;
}

/* This and maze_passages filter a list without a branch, which would often be mispredicted: each
 * way is copied, but counted only if it is to be kept. */
void maze_ways(const Maze *maze, Cell cell, Ways *ways) {
  unsigned kept = 0;
  shape_ways(&maze->shape, cell, ways);
  for (unsigned way = 0; way < ways->count; way++) {
    Cell to = ways->to[way];
    Wall wall = ways->wall[way];
    if (maze->woven) to = follow_tunnel(maze, cell, to, &wall);
    ways->to[kept] = to;
    ways->wall[kept] = wall;
    kept += is_room(maze, to);
  }
  ways->count = kept;
}

void maze_passages(const Maze *maze, Cell cell, Ways *ways) {
  unsigned kept = 0;
  maze_ways(maze, cell, ways);
  for (unsigned way = 0; way < ways->count; way++) {
    ways->to[kept] = ways->to[way];
    ways->wall[kept] = ways->wall[way];
    kept += is_open(maze, ways->wall[way]);
  }
  ways->count = kept;
}

Cell maze_first(const Maze *maze) {
  for (Cell cell = maze->shape.stride; cell < maze->shape.cells; cell++)
    if (is_room(maze, cell)) return cell;
  return 0;
}

Cell maze_last(const Maze *maze) {
  Cell cell = maze->shape.cells - maze->shape.stride;
  while (cell > 0 && !is_room(maze, cell)) cell--;
  return cell;
}
