/* For algorithms that give each wall a random weight, and make the minimum spanning tree.
 *
 * A weight is a hash of the wall, so it needs no memory. There are few enough weights for a
 * counting sort: the walls are kept in one array, which has a bucket for each weight. */
#ifndef MAZE_CARVE_WEIGHTS_H
#define MAZE_CARVE_WEIGHTS_H

#include "carve/choices.h"

typedef struct Weights {
  uint64_t key;  /* a random number, from which every weight follows */
  unsigned bits; /* of a weight */
} Weights;

/* A wall's weight, below 2^bits. Light walls open first, so the bias scales down the weights of the
 * walls that it favours, and leaves the others' as they are. */
INLINE uint32_t wall_weight(const Context *context, Weights weights, Wall wall) {
  Rng stream = {weights.key};
  rng_skip(&stream, wall);
  uint64_t weight = rng_next(&stream) >> 32;
  if (!context->plain) {
    unsigned bias = context->carving->recipe.bias;
    unsigned disfavour = BIAS_SCALE - wall_favour(context->carving, wall);
    unsigned most_disfavour = MAX(bias, BIAS_SCALE - bias);
    weight = weight * disfavour / most_disfavour;
  }
  return (uint32_t)(weight >> (32 - weights.bits));
}

/* The loop of distribute_walls. It takes each wall from its owner, so as to take it only once. */
INLINE void distribute_owned_walls(Context context, Weights weights, uint32_t *ends, Wall *walls) {
  const Cell cells = context.carving->maze->shape.cells;
  for (Cell cell = 0; cell < cells; cell++) {
    if (context.cells[cell] & OFF) continue;
    unsigned count = list_ways(&context, cell);
    UNROLLED
    for (unsigned way = 0; way < count; way++) {
      Wall wall = way_wall(&context, cell, way);
      bool owned = context.plain ? way == UP || way == LEFT : wall_owner(wall) == cell;
      if (!owned) continue;
      if (context.cells[way_to(&context, cell, way)] & OFF) continue;
      uint32_t *end = &ends[wall_weight(&context, weights, wall)];
      uint32_t place = (*end)++;
      if (walls) walls[place] = wall;
    }
  }
}

/* Adds each wall between two rooms to the bucket of its weight, in reading order. `ends` has, for
 * each weight, the index in `walls` at which its next wall goes, and is moved on. If `walls` is
 * NULL, it only moves `ends` on, and so counts them. */
INLINE void distribute_walls(Carving *carving, Weights weights, uint32_t *ends, Wall *walls) {
  if (carving->plain)
    distribute_owned_walls(load_context(carving, true, false), weights, ends, walls);
  else
    distribute_owned_walls(load_context(carving, false, false), weights, ends, walls);
}

/* Sets `starts`, which has a 0 for each weight, to the index at which each weight's bucket starts.
 * Gives the number of walls. */
INLINE uint32_t plan_buckets(Carving *carving, Weights weights, uint32_t *starts) {
  distribute_walls(carving, weights, starts, NULL);
  uint32_t total = 0;
  for (uint32_t weight = 0; weight < 1U << weights.bits; weight++) {
    uint32_t count = starts[weight];
    starts[weight] = total;
    total += count;
  }
  return total;
}

#endif
