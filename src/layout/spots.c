#include "layout/spots.h"

static bool has_one_way_out(const Map *map, Point at) {
  int ways = 0;
  for (unsigned step = 0; step < STRAIGHT_STEPS; step++)
    ways += is_walkable(map, map_step(map, at, step));
  return ways == 1;
}

void spots_list(Spots *spots, const Field *field) {
  const Map *map = field->search->map;
  spots->width = map->width;
  spots->height = map->height;
  spots->count = 0;
  spots->selected_count = 0;
  for (Point at = {2, 2}; at.y < map->height; at.y++)
    for (at.x = 2; at.x < map->width; at.x++) {
      double steps = is_walkable(map, at) ? field_distance(field, at) : -1;
      if (steps < 0) continue;
      Spot *spot = &spots->all[spots->count++];
      spot->tile = tile_index(map, at);
      spot->steps = (uint32_t)MIN(steps, (double)INT32_MAX) & INT32_MAX;
      spot->is_dead_end = has_one_way_out(map, at);
    }
}

void spots_select(Spots *spots, const SpotFilter *filter) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < spots->count; i++) {
    Spot spot = spots->all[i];
    uint8_t mark = filter->marks->tiles[spot.tile];
    if (mark < filter->first_mark || mark > filter->last_mark) continue;
    if (spot.steps < filter->least_steps || (filter->only_dead_ends && !spot.is_dead_end)) continue;
    spots->selected[count++] = spot.tile;
  }
  spots->selected_count = count;
}

void spots_shuffle(Spots *spots, Rng *rng) {
  uint32_t *tiles = spots->selected;
  for (uint32_t count = spots->selected_count; count > 1; count--) {
    uint64_t other = rng_below_wide(rng, count);
    uint32_t tile = tiles[other];
    tiles[other] = tiles[count - 1];
    tiles[count - 1] = tile;
  }
}
