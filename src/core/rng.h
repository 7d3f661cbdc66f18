/* Seeds and random streams. The generator is SplitMix64: its state is one register, and a draw
 * doesn't wait for the one before. Stored seeds depend on every constant here. */
#ifndef MAZE_CORE_RNG_H
#define MAZE_CORE_RNG_H

#include "core/base.h"

typedef struct Rng {
  uint64_t state;
} Rng;

/* The seed that a text stands for: the integer that it spells if that fits, or else its hash. */
INTERNAL int64_t seed_from_text(const char *text, size_t length);

/* The stream called `name` under `key`. Different names give unrelated streams. */
INTERNAL Rng rng_named(uint64_t key, const char *name, size_t length);

/* Uniform in [0, bound), for any bound above 0. */
INTERNAL uint64_t rng_below_wide(Rng *rng, uint64_t bound);

INLINE uint64_t rng_mix(uint64_t z) {
  z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
  z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
  return z ^ z >> 31;
}

INLINE uint64_t rng_next(Rng *rng) {
  return rng_mix(rng->state += UINT64_C(0x9e3779b97f4a7c15));
}

/* Uniform in [0, bound) by Lemire's method, which almost never divides. */
INLINE uint32_t rng_below(Rng *rng, uint32_t bound) {
  uint64_t product = (rng_next(rng) >> 32) * bound;
  if (RARELY((uint32_t)product < bound)) {
    uint32_t uneven = (0U - bound) % bound;
    while ((uint32_t)product < uneven) product = (rng_next(rng) >> 32) * bound;
  }
  return (uint32_t)(product >> 32);
}

/* 64 coins, each 1 with a chance of `chance` (1 to 255) in 256. Fair ones take a single draw. */
INLINE uint64_t rng_coins(Rng *rng, unsigned chance) {
  uint64_t coins = 0;
  for (unsigned digit = lowest_bit(chance); digit < 8; digit++)
    coins = chance >> digit & 1 ? coins | rng_next(rng) : coins & rng_next(rng);
  return coins;
}

#endif
