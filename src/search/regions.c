#include "search/regions.h"
#include "core/sets.h"

#include <string.h>

#define UNLABELLED UINT32_MAX

void regions_find(Regions *regions, const Map *map, uint32_t *labels, uint32_t *tiles) {
  const uint32_t stride = (uint32_t)map->stride,
                 size = (uint32_t)map_bytes(map->width, map->height);
  uint32_t count = 0, label = 0;
  memset(labels, 0, size * sizeof *labels);
  for (Point at = {1, 1}; at.y <= map->height; at.y++)
    for (uint32_t index = tile_index(map, at), end = index + stride - 2; index < end; index++)
      labels[index] = map->solid[map->tiles[index]] ? 0 : UNLABELLED;
  for (uint32_t start = 0; start < size; start++) {
    if (labels[start] != UNLABELLED) continue;
    labels[start] = ++label;
    tiles[count++] = start;
    for (uint32_t next = count - 1; next < count; next++) {
      const uint32_t here = tiles[next],
                     around[4] = {here - stride, here + 1, here + stride, here - 1};
      for (int step = 0; step < 4; step++)
        if (labels[around[step]] == UNLABELLED) labels[tiles[count++] = around[step]] = label;
    }
  }
  Regions found = {labels, tiles, label, count};
  *regions = found;
}

/* All regions grow into the rock at once, a layer at a time. Where two meet that aren't yet joined,
 * the way back to each is dug. That is Kruskal's algorithm over the shortest tunnels. */
typedef struct Digger {
  Map *map;
  Regions regions;
  uint32_t *depths; /* per labelled tile */
  int32_t *parents; /* sets of labels */
  uint32_t apart, dug;
  uint8_t floor;
  int32_t steps[4];
} Digger;

static void dig_back(Digger *digger, uint32_t index) {
  const uint32_t *labels = digger->regions.labels, *depths = digger->depths;
  while (digger->map->solid[digger->map->tiles[index]]) {
    map_write(digger->map, tile_point(digger->map, index), &digger->floor, 1);
    digger->dug++;
    uint32_t back = index;
    for (int step = 0; labels[back] != labels[index] || depths[back] >= depths[index]; step++)
      back = index + (uint32_t)digger->steps[step];
    index = back;
  }
}

/* Joins the tiles from `first` to `end` with their neighbours that lie at `depth`. */
static void join_at_depth(Digger *digger, uint32_t first, uint32_t end, uint32_t depth) {
  const uint32_t *labels = digger->regions.labels;
  for (uint32_t i = first; i < end; i++)
    for (int step = 0; step < 4; step++) {
      uint32_t here = digger->regions.tiles[i], there = here + (uint32_t)digger->steps[step];
      if (!labels[there] || labels[there] == labels[here] || digger->depths[there] != depth)
        continue;
      if (!unite_sets(digger->parents, labels[here], labels[there])) continue;
      dig_back(digger, here);
      dig_back(digger, there);
      digger->apart--;
    }
}

/* `margin` is how many outermost rows and columns are spared. */
static void dig_tunnels(Digger *digger, int32_t margin) {
  Regions *regions = &digger->regions;
  const Map *map = digger->map;
  regions_find(regions, map, regions->labels, regions->tiles);
  digger->apart = regions->count;
  memset(digger->parents, -1, (regions->count + 1) * sizeof(int32_t));
  for (uint32_t i = 0; i < regions->tile_count; i++) digger->depths[regions->tiles[i]] = 0;
  for (uint32_t next = 0, depth = 1; digger->apart > 1 && next < regions->tile_count; depth++) {
    for (uint32_t end = regions->tile_count; next < end; next++)
      for (int step = 0; step < 4; step++) {
        uint32_t here = regions->tiles[next], there = here + (uint32_t)digger->steps[step];
        if (regions->labels[there]) continue;
        Point at = tile_point(map, there);
        if (MIN(at.x, at.y) <= margin || at.x > map->width - margin || at.y > map->height - margin)
          continue;
        regions->labels[there] = regions->labels[here];
        digger->depths[there] = depth;
        regions->tiles[regions->tile_count++] = there;
      }
    join_at_depth(digger, next, regions->tile_count, depth - 1);
    join_at_depth(digger, next, regions->tile_count, depth);
  }
}

uint32_t map_connect(Map *map, uint8_t floor, Arena *arena) {
  uint64_t size = map_bytes(map->width, map->height);
  Digger digger = {
      map, {NULL, NULL, 0, 0}, NULL, NULL, 0, 0, floor, {-map->stride, 1, map->stride, -1}};
  digger.regions.labels = TAKE(arena, uint32_t, size);
  digger.regions.tiles = TAKE(arena, uint32_t, size);
  digger.depths = TAKE(arena, uint32_t, size);
  digger.parents = TAKE(arena, int32_t, size / 2 + 1);
  if (map->solid[floor]) return 0;
  dig_tunnels(&digger, 1);
  if (digger.apart > 1) dig_tunnels(&digger, 0);
  return digger.dug;
}
