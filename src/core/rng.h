/* Seeds and random streams. Stored seeds depend on every constant here.
 *
 * The generator is SplitMix64, by Steele, Lea and Flood. Its state is a counter that goes up by a
 * fixed step, and a draw is a hash of that counter. So the state is one register, a draw doesn't
 * wait for the one before, and a stream can skip ahead at once. */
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

/* SplitMix64's step: 2^64 divided by the golden ratio. It is odd, so every state has its turn. */
#define RNG_STEP UINT64_C(0x9e3779b97f4a7c15)

/* SplitMix64's hash, with its published constants. Each bit given affects every bit returned. */
INLINE uint64_t rng_mix(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

/* 64 random bits. */
INLINE uint64_t rng_next(Rng *rng) {
  rng->state += RNG_STEP;
  return rng_mix(rng->state);
}

/* Moves a stream on as if so many draws had been made. */
INLINE void rng_skip(Rng *rng, uint64_t draws) {
  rng->state += draws * RNG_STEP;
}

/* Uniform in [0, bound), for a bound above 0, by Daniel Lemire's method.
 *
 * The result is the high half of 32 random bits times the bound. Some results would be reached by
 * one draw more than others, and those surplus draws are the ones whose low half is below 2^32 mod
 * bound. They are drawn again. That remainder is below the bound, so it almost never has to be
 * worked out. */
INLINE uint32_t rng_below(Rng *rng, uint32_t bound) {
  uint64_t product = (rng_next(rng) >> 32) * bound;
  if (RARELY((uint32_t)product < bound)) {
    uint32_t surplus = (0U - bound) % bound; /* 2^32 mod bound */
    while ((uint32_t)product < surplus) product = (rng_next(rng) >> 32) * bound;
  }
  return (uint32_t)(product >> 32);
}

/* Uniform in [0, bound), for any bound above 0. */
INLINE uint64_t rng_below_wide(Rng *rng, uint64_t bound) {
  uint64_t draw = rng_next(rng);
  if (RARELY(draw < bound)) {
    uint64_t surplus = (0 - bound) % bound; /* 2^64 mod bound */
    while (draw < surplus) draw = rng_next(rng);
  }
  return draw % bound;
}

enum { CHANCE_BITS = 8 };

/* 64 coins, each 1 with a chance of `chance` (1 to 255) in 256.
 *
 * It reads the chance as a binary fraction, from its last digit to its first. An OR with fair coins
 * turns a chance p into (1 + p) / 2, and so puts the digit 1 in front of it. An AND turns it into
 * p / 2, which puts 0 there. Zeros at the end need no draw, so fair coins take only one. */
INLINE uint64_t rng_coins(Rng *rng, unsigned chance) {
  uint64_t coins = 0;
  for (unsigned digit = lowest_bit(chance); digit < CHANCE_BITS; digit++) {
    if ((chance >> digit) & 1)
      coins |= rng_next(rng);
    else
      coins &= rng_next(rng);
  }
  return coins;
}

#endif
