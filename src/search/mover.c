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

bool large_mover_fits(const Mover *mover, Point at) {
  const Map *map = mover->map;
  if (!map_contains(map, at) || mover->size > MIN(map->width, map->height)) return false;
  for (int32_t y = at.y; y < at.y + mover->size; y++)
    for (int32_t x = at.x; x < at.x + mover->size; x++)
      if (!may_cover(mover, map_wrapped(map, point_at(x, y)))) return false;
  return true;
}

uint8_t dearest_tile(const Mover *mover, Point at) {
  const Map *map = mover->map;
  const Cost *prices = mover->prices->straight;
  uint8_t dearest = map->tiles[tile_index(map, at)];
  if (mover->prices->uniform) return dearest;
  for (int32_t y = at.y; y < at.y + mover->size; y++)
    for (int32_t x = at.x; x < at.x + mover->size; x++) {
      uint8_t tile = map->tiles[tile_index(map, map_wrapped(map, point_at(x, y)))];
      if (prices[tile] > prices[dearest]) dearest = tile;
    }
  return dearest;
}
