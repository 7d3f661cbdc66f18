#include "search/mover.h"

#include <string.h>

Mover usual_mover(const Map *map) {
  Mover mover;
  memset(&mover, 0, sizeof mover);
  mover.map = map;
  mover.size = 1;
  return mover;
}

/* In integers, to be the same on every CPU. */
static Cost times_root_2(Cost cost) {
  /* The halves of the square root of 2, less 1, times 2^64. */
  const uint64_t high = 0x6a09e667;
  const uint64_t low = 0xf3bcc908;
  uint64_t cost_high = cost >> 32;
  uint64_t cost_low = cost & UINT32_MAX;
  return cost + cost_high * high + (cost_high * low >> 32) + (cost_low * high >> 32);
}

/* As fine as can be while a walk over every tile, with an estimate added, stays below 2^63. */
static double unit_for(const Map *map, double dearest) {
  enum { HEADROOM = 4 };
  uint64_t longest = HEADROOM * map_bytes(map->width, map->height) * ((uint64_t)dearest + 1);
  Cost most = (UINT64_C(1) << 63) / longest;
  Cost unit = UINT64_C(1) << 56;
  while (unit > most) unit /= 2;
  return (double)unit;
}

void set_prices(Prices *prices, const Mover *mover, const Ground *ground) {
  const Map *map = mover->map;
  uint8_t passable[TILE_KINDS];
  int count = 0;
  double least = MAX_COST;
  double dearest = MIN_COST;
  prices->as_ground = true;
  for (int tile = 0; tile < TILE_KINDS; tile++) {
    if (ground->census[tile] == 0) continue;
    double cost = mover_cost(mover, (uint8_t)tile);
    prices->as_ground &= (cost < 0) == map->solid[tile];
    if (cost < 0) continue;
    passable[count++] = (uint8_t)tile;
    least = MIN(least, cost);
    dearest = MAX(dearest, cost);
  }
  least = MIN(least, dearest); /* where the mover fits nowhere */
  prices->uniform = least == dearest && map->links.priced == 0;
  prices->unit = unit_for(map, MAX(dearest, map->links.dearest));
  prices->least_straight = (Cost)(least * prices->unit);
  prices->least_diagonal = times_root_2(prices->least_straight);
  for (int i = 0; i < count; i++) {
    uint8_t tile = passable[i];
    prices->straight[tile] = (Cost)(mover_cost(mover, tile) * prices->unit);
    prices->diagonal[tile] = times_root_2(prices->straight[tile]);
  }
}

/* Whether the mover may cover each tile of a rectangle, which may lie across a wrap. */
INLINE bool may_cover_all(const Mover *mover, Point first, int32_t width, int32_t height) {
  for (int32_t y = first.y; y < first.y + height; y++)
    for (int32_t x = first.x; x < first.x + width; x++)
      if (!may_cover(mover, map_wrapped(mover->map, point_at(x, y)))) return false;
  return true;
}

bool large_mover_fits(const Mover *mover, Point at) {
  const Map *map = mover->map;
  if (!map_contains(map, at) || mover->size > MIN(map->width, map->height)) return false;
  return may_cover_all(mover, at, mover->size, mover->size);
}

/* Where, along one axis, the tiles begin that a step of -1, 0 or 1 newly covers. */
static int32_t leading_edge(int32_t coordinate, int step, int32_t size) {
  return step > 0 ? coordinate + size : coordinate + step;
}

/* A straight step newly covers one row or column. A diagonal one covers those of its two straight
 * parts, and the tile in the corner between them. */
unsigned large_mover_steps(const Mover *mover, Point at) {
  int32_t size = mover->size;
  unsigned open = 0;
  for (unsigned step = 0; step < step_count(mover->diagonal); step++) {
    Point first = {leading_edge(at.x, step_x[step], size), leading_edge(at.y, step_y[step], size)};
    if (may_cover_all(mover, first, step_x[step] ? 1 : size, step_y[step] ? 1 : size))
      open |= 1U << step;
  }
  return without_corners(open);
}

/* The dearest of some tiles and the dearest so far. */
INLINE uint8_t dearest_in_row(const Cost *prices, const uint8_t *tiles, int32_t count,
                              uint8_t dearest) {
  for (int32_t i = 0; i < count; i++)
    if (RARELY(tiles[i] != dearest) && prices[tiles[i]] > prices[dearest]) dearest = tiles[i];
  return dearest;
}

uint8_t dearest_tile(const Mover *mover, Point at) {
  const Map *map = mover->map;
  const Cost *prices = mover->prices->straight;
  uint8_t dearest = map->tiles[tile_index(map, at)];
  if (mover->prices->uniform) return dearest;
  int32_t before_wrap = MIN(mover->size, map->width - at.x + 1);
  for (int32_t y = at.y; y < at.y + mover->size; y++) {
    const uint8_t *row = map->tiles + tile_index(map, map_wrapped(map, point_at(1, y)));
    dearest = dearest_in_row(prices, row + at.x - 1, before_wrap, dearest);
    dearest = dearest_in_row(prices, row, mover->size - before_wrap, dearest);
  }
  return dearest;
}
