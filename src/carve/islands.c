/* Finds the parts of a maze that a mask keeps apart, so that each can be carved on its own. */
#include "carve/stages.h"

#include <string.h>

static void mark_fresh(uint8_t *marks, const Maze *maze) {
  const uint8_t *cells = maze->cells;
  const uint64_t every_byte = UINT64_MAX / 255;
  uint32_t count = maze->shape.cells, cell = 0;
  for (uint64_t eight = 0; cell + 8 <= count; cell += 8) {
    memcpy(&eight, cells + cell, 8);
    eight = ~eight / OFF & every_byte;
    memcpy(marks + cell, &eight, 8);
  }
  for (; cell < count; cell++) marks[cell] = is_room(maze, cell);
}

void new_marks(Carver *carver, Arena *arena) {
  if (!carver->marks) carver->marks = TAKE(arena, uint8_t, carver->maze->shape.cells);
  mark_fresh(carver->marks, carver->maze);
}

/* Lists the island of order[0] breadth first, and gives its size. */
static uint32_t list_island(Carver *carver, Cell *order) {
  uint32_t size = 1;
  carver->marks[order[0]] = 0;
  for (uint32_t next = 0; next < size; next++) {
    Ways ways;
    maze_ways(carver->maze, order[next], &ways);
    for (unsigned way = 0; way < ways.count; way++) {
      order[size] = ways.to[way];
      size += carver->marks[ways.to[way]];
      carver->marks[ways.to[way]] = 0;
    }
  }
  return size;
}

void survey_islands(Carver *carver, Arena *arena) {
  const Maze *maze = carver->maze;
  if (maze->rooms == maze->shape.rooms && maze_is_plain(maze)) {
    carver->owed = maze->rooms - 1;
    return;
  }
  /* Single rooms aren't kept, so there is a size for every two rooms at most. */
  Cell *list = TAKE(arena, Cell, maze->rooms + maze->rooms / 2 + 3);
  new_marks(carver, arena);
  carver->islands = list;
  for (Cell cell = 0; cell < maze->shape.cells; cell++) {
    if (!carver->marks[cell]) continue;
    list[1] = cell;
    list[0] = list_island(carver, list + 1);
    carver->owed += list[0] - 1;
    if (list[0] > 1) list += list[0] + 1;
  }
  list[0] = 0;
}

bool next_island(Carver *carver) {
  const Shape *shape = &carver->maze->shape;
  Island *island = &carver->island;
  if (carver->islands) {
    if (carver->islands[0] == 0) return false;
    island->rooms = island->span = carver->islands[0];
    island->order = carver->islands + 1;
    island->first = island->order[0];
    carver->islands += island->rooms + 1;
  } else {
    if (island->rooms) return false;
    island->rooms = shape->rooms;
    island->first = shape->stride;
    island->span = shape->floor_cells;
  }
  carver->owed = island->rooms - 1;
  return true;
}

Cell random_room(Carver *carver) {
  const Island *island = &carver->island;
  uint32_t index = rng_below(&carver->rng, island->rooms);
  return island->order ? island->order[index] : cell_of_room(&carver->maze->shape, index);
}
