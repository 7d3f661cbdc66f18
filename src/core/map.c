#include "core/map.h"

#include <string.h>

void map_init(Map *map, int32_t width, int32_t height, uint8_t *tiles, uint8_t fill) {
  memset(map, 0, sizeof *map);
  map->width = width;
  map->height = height;
  map->stride = width + 2;
  map->tiles = tiles;
  memset(tiles, fill, (size_t)map_bytes(width, height));
  for (int tile = 0; tile < TILE_KINDS; tile++) map->cost[tile] = 1;
  map->solid[WALL_TILE] = map->opaque[WALL_TILE] = true;
}

void map_lay_ground(Map *map, uint8_t *ground) {
  map->ground = ground;
  memset(ground, 0, (size_t)map_bytes(map->width, map->height));
  for (Point at = {1, 1}; at.y <= map->height; at.y++) {
    uint32_t index = tile_index(map, at), end = index + (uint32_t)map->width;
    for (const uint8_t *tiles = map->tiles; index < end; index++)
      ground[index] = !map->solid[tiles[index]];
  }
}

void map_set_kind(Map *map, uint8_t tile, double cost, bool solid, bool opaque) {
  bool ground_changes = map->ground && solid != map->solid[tile];
  map->cost[tile] = cost;
  map->solid[tile] = solid;
  map->opaque[tile] = opaque;
  map->revision++;
  map->kinds_revision++;
  if (ground_changes) map_lay_ground(map, map->ground);
}

void map_write(Map *map, Point at, const uint8_t *tiles, size_t count) {
  int64_t first = MAX(at.x, 1), last = MIN(at.x + (int64_t)count - 1, map->width);
  if (at.y < 1 || at.y > map->height || first > last) return;
  tiles += first - at.x;
  count = (size_t)(last - first + 1);
  at.x = (int32_t)first;
  uint8_t *row = map->tiles + tile_index(map, at);
  for (size_t i = 0; map->ground && i < count; i++) {
    map->revision +=
        map->solid[row[i]] != map->solid[tiles[i]] || map->cost[row[i]] != map->cost[tiles[i]];
    map->ground[tile_index(map, at) + i] = !map->solid[tiles[i]];
  }
  memcpy(row, tiles, count);
}

static bool awaits_passage(const Maze *maze, Cell cell) {
  Ways ways;
  maze_passages(maze, cell, &ways);
  if (ways.count > 0) return false;
  maze_ways(maze, cell, &ways);
  return ways.count > 0;
}

void map_draw_maze(Map *map, const Maze *maze, uint32_t floor, bool unfinished) {
  const Shape *shape = &maze->shape;
  size_t columns = MIN(shape->width, (uint32_t)map->width / 2), stride = (size_t)map->stride;
  size_t rows = MIN(shape->height, (uint32_t)map->height / 2);
  for (size_t y = 0; y < rows; y++) {
    Place start = {0, (uint32_t)y, floor};
    Cell first = shape_cell(shape, start);
    const uint8_t *cells = maze->cells + first;
    uint8_t *above = map->tiles + (2 * y + 1) * stride + 1, *row = above + stride;
    for (size_t x = 0; x < columns; x++) {
      unsigned cell = cells[x];
      above[2 * x + 1] = ~cell >> NORTH & 1;
      row[2 * x] = ~cell >> WEST & 1;
      row[2 * x + 1] = (cell & OFF) != 0;
    }
    for (size_t x = 0; unfinished && x < columns; x++)
      row[2 * x + 1] |= !row[2 * x + 1] && awaits_passage(maze, first + (Cell)x);
    /* A passage that wraps around shows in both outer walls. */
    row[2 * columns] = ~cells[columns < shape->width ? columns : 0] >> WEST & 1;
  }
  if (rows == shape->height)
    memcpy(map->tiles + (2 * rows + 1) * stride, map->tiles + stride, stride);
}
