/* A Map: a byte per tile, and what each kind of tile does to walking and seeing. */
#ifndef MAZE_CORE_MAP_H
#define MAZE_CORE_MAP_H

#include "core/maze.h"

#define MAX_TILES (1 << 28)

enum { FLOOR_TILE, WALL_TILE, TILE_KINDS = 256 };

/* Coordinates run from 1, as in Lua: row and column 0 are a border, as are those after the last. */
typedef struct Point {
  int32_t x, y;
} Point;

typedef struct Map {
  int32_t width, height, stride;
  uint8_t *tiles;
  uint8_t *ground; /* for searches, and NULL until the first: WALKABLE, or 0 as in the border */
  uint64_t revision, kinds_revision; /* these count the changes that matter to a search */
  bool solid[TILE_KINDS], opaque[TILE_KINDS];
  double cost[TILE_KINDS];
} Map;

enum { WALKABLE = 1 };

INLINE uint64_t map_bytes(int32_t width, int32_t height) {
  return (uint64_t)(width + 2) * (uint64_t)(height + 2);
}

/* `tiles` has map_bytes(width, height) bytes. */
INTERNAL void map_init(Map *map, int32_t width, int32_t height, uint8_t *tiles, uint8_t fill);

/* Gives the map its `ground`, which has map_bytes too, and keeps it current from then on. */
INTERNAL void map_lay_ground(Map *map, uint8_t *ground);

INTERNAL void map_set_kind(Map *map, uint8_t tile, double cost, bool solid, bool opaque);

/* Writes tiles to the right of `at`. Those that fall outside the map are left out. */
INTERNAL void map_write(Map *map, Point at, const uint8_t *tiles, size_t count);

/* Draws a floor of a square maze on a new map of walls, as far as the map reaches. Rooms that have
 * no passage yet stay wall if the maze is `unfinished`. */
INTERNAL void map_draw_maze(Map *map, const Maze *maze, uint32_t floor, bool unfinished);

INLINE bool map_contains(const Map *map, Point at) {
  return at.x >= 1 && at.x <= map->width && at.y >= 1 && at.y <= map->height;
}

INLINE uint32_t tile_index(const Map *map, Point at) {
  return (uint32_t)(at.y * map->stride + at.x);
}

INLINE Point tile_point(const Map *map, uint32_t index) {
  Point at = {(int32_t)(index % (uint32_t)map->stride), (int32_t)(index / (uint32_t)map->stride)};
  return at;
}

INLINE uint8_t map_get(const Map *map, Point at) {
  return map_contains(map, at) ? map->tiles[tile_index(map, at)] : (uint8_t)WALL_TILE;
}

INLINE bool is_walkable(const Map *map, Point at) {
  return map_contains(map, at) && !map->solid[map->tiles[tile_index(map, at)]];
}

#endif
