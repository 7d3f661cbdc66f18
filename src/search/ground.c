#include "search/ground.h"

#include <string.h>

static void lay_row(Ground *ground, const Map *map, int32_t y) {
  uint32_t first = tile_index(map, point_at(1, y));
  const uint8_t *tiles = map->tiles + first;
  uint8_t *marks = ground->marks + first;
  for (int32_t x = 0, width = map->width; x < width; x++) marks[x] = !map->solid[tiles[x]];
}

/* Long runs of one tile would each wait for the count before, so four counts take turns. */
static void take_census(Ground *ground, const Map *map) {
  enum { LANES = 4 };
  uint32_t counts[LANES][TILE_KINDS] = {{0}};
  for (Point at = {1, 1}; at.y <= map->height; at.y++) {
    const uint8_t *tiles = map->tiles + tile_index(map, at);
    for (uint32_t x = 0; x < (uint32_t)map->width; x++) counts[x % LANES][tiles[x]]++;
  }
  for (int tile = 0; tile < TILE_KINDS; tile++)
    ground->census[tile] = counts[0][tile] + counts[1][tile] + counts[2][tile] + counts[3][tile];
}

bool ground_lay(Ground *ground, const Map *map) {
  bool is_stale = !ground->is_laid;
  if (!ground->is_laid) {
    size_t size = (size_t)map_bytes(map->width, map->height);
    memset(ground->marks - MARKS_MARGIN, BLOCKED, size + 2 * (size_t)MARKS_MARGIN);
    take_census(ground, map);
  }
  for (int tile = 0; tile < TILE_KINDS; tile++)
    is_stale |= ground->census[tile] > 0 && ground->solid[tile] != map->solid[tile];
  memcpy(ground->solid, map->solid, sizeof ground->solid);
  ground->is_laid = true;
  if (!is_stale) return false;
  for (int32_t y = 1; y <= map->height; y++) lay_row(ground, map, y);
  return true;
}
