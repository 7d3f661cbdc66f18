/* Arrays of bits, read and written up to a word at a time from any index. Bit i is bit i % 64 of
 * word i / 64, so the order of a word's bytes never matters. */
#ifndef MAZE_SEARCH_BIT_ARRAY_H
#define MAZE_SEARCH_BIT_ARRAY_H

#include "core/base.h"

enum { BITS_AT_ONCE = 64 };

/* The words for so many bits, and a spare one, which an access to the last bits also touches. */
INLINE size_t bit_array_words(uint32_t bits) {
  return bits / BITS_AT_ONCE + 2;
}

/* A word with its lowest `count` bits set, from 1 to 64. */
INLINE uint64_t mask_of_first(int32_t count) {
  return UINT64_MAX >> (BITS_AT_ONCE - count);
}

INLINE bool bit_array_has(const uint64_t *words, uint32_t index) {
  return words[index / BITS_AT_ONCE] >> index % BITS_AT_ONCE & 1;
}

/* The 64 bits from an index on. Here and below, a shift is made in two where it may come to 64. */
INLINE uint64_t bit_array_read(const uint64_t *words, uint32_t index) {
  const uint64_t *word = words + index / BITS_AT_ONCE;
  unsigned shift = index % BITS_AT_ONCE;
  return word[0] >> shift | word[1] << 1 << (BITS_AT_ONCE - 1 - shift);
}

/* Sets those of the 64 bits from an index on that are set in `bits`. */
INLINE void bit_array_set(uint64_t *words, uint32_t index, uint64_t bits) {
  uint64_t *word = words + index / BITS_AT_ONCE;
  unsigned shift = index % BITS_AT_ONCE;
  word[0] |= bits << shift;
  word[1] |= bits >> 1 >> (BITS_AT_ONCE - 1 - shift);
}

/* Clears them. */
INLINE void bit_array_clear(uint64_t *words, uint32_t index, uint64_t bits) {
  uint64_t *word = words + index / BITS_AT_ONCE;
  unsigned shift = index % BITS_AT_ONCE;
  word[0] &= ~(bits << shift);
  word[1] &= ~(bits >> 1 >> (BITS_AT_ONCE - 1 - shift));
}

#endif
