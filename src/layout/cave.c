#include "layout/cave.h"
#include "search/breadth.h"

void cave_scatter(Map *map, double share, Rng *rng) {
  enum { FRACTION_BITS = 53 }; /* the draws are those of `rng:float` */
  double bound = share * (double)(UINT64_C(1) << FRACTION_BITS);
  Rng local = *rng; /* which the compiler can keep in a register */
  for (int32_t y = 2; y < map->height; y++) {
    uint8_t *row = map->tiles + tile_index(map, point_at(0, y));
    for (int32_t x = 2, width = map->width; x < width; x++) {
      int64_t draw = (int64_t)(rng_next(&local) >> (64 - FRACTION_BITS));
      row[x] = (double)draw < bound ? WALL_TILE : FLOOR_TILE;
    }
  }
  *rng = local;
}

/* Of a tile and those above and below it. */
INLINE int rock_in_column(const uint8_t *tile, ptrdiff_t stride) {
  return (tile[-stride] != FLOOR_TILE) + (tile[0] != FLOOR_TILE) + (tile[stride] != FLOOR_TILE);
}

void cave_smooth(Map *map, const Map *source) {
  enum { MOST_OF_NINE = 5 };
  ptrdiff_t stride = map->stride;
  for (int32_t y = 2; y < map->height && map->width > 2; y++) {
    const uint8_t *old_row = source->tiles + y * stride;
    uint8_t *row = map->tiles + y * stride;
    /* The sums of three columns slide along the row. */
    int left = rock_in_column(old_row + 1, stride);
    int middle = rock_in_column(old_row + 2, stride);
    for (int32_t x = 2, width = map->width; x < width; x++) {
      int right = rock_in_column(old_row + x + 1, stride);
      uint8_t smoothed = left + middle + right >= MOST_OF_NINE ? WALL_TILE : FLOOR_TILE;
      row[x] = old_row[x] == VEIN_TILE ? (uint8_t)VEIN_TILE : smoothed;
      left = middle;
      middle = right;
    }
  }
}

void cave_fill_pockets(Map *map, uint32_t least, Arena *arena) {
  uint32_t size = (uint32_t)map_bytes(map->width, map->height);
  uint32_t *labels = TAKE(arena, uint32_t, size);
  Breadth flood = breadth_begin(whole_map(map), labels, TAKE(arena, uint32_t, size), TWO_WAY);
  uint8_t *tiles = map->tiles;
  for (uint32_t tile = 0; tile < size; tile++) tiles[tile] = tiles[tile] != FLOOR_TILE;
  Mover mover = usual_mover(map);
  clear_entries(labels, &flood.window, &mover);
  for (uint32_t first = 0; first < size; first++) {
    if (labels[first] != UNVISITED) continue;
    flood.next = 0;
    flood.count = 0;
    breadth_add(&flood, first, 1);
    breadth_run(&flood, UINT32_MAX);
    if (flood.count >= least) continue;
    for (uint32_t i = 0; i < flood.count; i++) tiles[flood.queue[i]] = WALL_TILE;
  }
}
