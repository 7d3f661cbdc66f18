/* For algorithms that give each wall a random weight. A weight is a hash of the wall, so it needs
 * no memory, and walls are kept by weight in one array, in a stretch for each. */
#ifndef MAZE_CARVE_WEIGHTS_H
#define MAZE_CARVE_WEIGHTS_H

#include "carve/pen.h"

typedef struct Weights {
  uint64_t key;
  unsigned bits; /* of a weight */
} Weights;

/* Light walls open first, so those that the bias favours are lighter. */
INLINE uint32_t wall_weight(const Pen *pen, Weights weights, Wall wall) {
  Rng rng = {weights.key + wall * UINT64_C(0x9e3779b97f4a7c15)};
  uint64_t weight = rng_next(&rng) >> 32;
  if (!pen->plain) {
    unsigned bias = pen->carver->recipe.bias;
    weight = weight * (256 - wall_favour(pen->carver, wall)) / MAX(bias, 256 - bias);
  }
  return (uint32_t)(weight >> (32 - weights.bits));
}

/* Moves each weight's entry of `places` on by its walls, and puts them in `walls` if given. */
INLINE void deal_walls(Pen pen, Weights weights, uint32_t *places, Wall *walls) {
  for (Cell cell = 0, end = pen.carver->maze->shape.cells; cell < end; cell++) {
    if (pen.cells[cell] & OFF) continue;
    unsigned count = stand_in(&pen, cell);
    UNROLLED
    for (unsigned way = 0; way < count; way++) {
      Wall wall = way_wall(&pen, cell, way);
      bool owned = pen.plain ? way == UP || way == LEFT : wall / 4 == cell;
      if (!owned || pen.cells[way_to(&pen, cell, way)] & OFF) continue;
      uint32_t place = places[wall_weight(&pen, weights, wall)]++;
      if (walls) walls[place] = wall;
    }
  }
}

/* Turns zeroed `places` into where each weight's stretch starts, and gives the number of walls. */
INLINE uint32_t plan_stretches(Carver *carver, Weights weights, uint32_t *places) {
  uint32_t total = 0;
  if (carver->plain)
    deal_walls(take_pen(carver, true, false), weights, places, NULL);
  else
    deal_walls(take_pen(carver, false, false), weights, places, NULL);
  for (uint32_t weight = 0; weight < 1U << weights.bits; weight++) {
    total += places[weight];
    places[weight] = total - places[weight];
  }
  return total;
}

/* The room that a wall parts from its owner. */
INLINE size_t across(Pen *pen, Wall wall) {
  size_t owner = wall / 4;
  if (pen->plain) return owner - (wall % 4 == WEST ? 1 : pen->stride);
  unsigned way = stand_in(pen, owner) - 1;
  while (way_wall(pen, owner, way) != wall) way--;
  return way_to(pen, owner, way);
}

#endif
