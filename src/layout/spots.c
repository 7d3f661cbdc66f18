#include "layout/spots.h"

/* The tile lies inside the outer wall, so all its neighbours are on the map. */
INLINE bool has_one_way_out(const Map *map, uint32_t tile) {
  int ways = 0;
  UNROLLED
  for (unsigned step = 0; step < STRAIGHT_STEPS; step++)
    ways += !map->solid[map->tiles[tile + (uint32_t)step_offset(step, map->stride)]];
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
      spot->is_dead_end = has_one_way_out(map, spot->tile);
    }
}

void spots_select(Spots *spots, const SpotFilter *filter) {
  const Spot *all = spots->all;
  const uint8_t *marks = filter->marks->tiles;
  const SpotFilter wanted = *filter; /* which the compiler can keep in registers */
  uint32_t *selected = spots->selected;
  uint32_t count = 0;
  /* Each is written, and only those that suit are counted, which needs no branch. */
  for (const Spot *spot = all, *end = all + spots->count; spot < end; spot++) {
    uint8_t mark = marks[spot->tile];
    bool has_mark = (mark >= wanted.first_mark) & (mark <= wanted.last_mark);
    bool has_shape = spot->is_dead_end | !wanted.only_dead_ends;
    selected[count] = spot->tile;
    count += has_mark & has_shape & (spot->steps >= wanted.least_steps);
  }
  spots->selected_count = count;
}

void spots_shuffle(Spots *spots, Rng *rng) {
  uint32_t *tiles = spots->selected;
  Rng local = *rng; /* which the compiler can keep in a register */
  for (uint32_t count = spots->selected_count; count > 1; count--) {
    uint64_t other = rng_below_wide(&local, count);
    uint32_t tile = tiles[other];
    tiles[other] = tiles[count - 1];
    tiles[count - 1] = tile;
  }
  *rng = local;
}
