#include "core/rng.h"

static uint64_t hash_text(uint64_t key, const char *text, size_t length) {
  Rng hash = {key};
  hash.state = rng_next(&hash) ^ length;
  for (size_t i = 0; i < length; i++) hash.state = rng_next(&hash) ^ (uint8_t)text[i];
  return rng_next(&hash);
}

/* A cast would be implementation-defined above INT64_MAX. */
static int64_t to_signed(uint64_t bits) {
  return bits <= INT64_MAX ? (int64_t)bits : -(int64_t)~bits - 1;
}

int64_t seed_from_text(const char *text, size_t length) {
  bool negative = length > 0 && text[0] == '-';
  size_t at = negative || (length > 0 && text[0] == '+');
  uint64_t limit = (uint64_t)INT64_MAX + negative, value = 0;
  bool is_integer = at < length;
  for (; is_integer && at < length; at++) {
    unsigned digit = (unsigned)(text[at] - '0');
    is_integer = digit <= 9 && value <= (limit - digit) / 10;
    value = value * 10 + digit;
  }
  if (!is_integer) return to_signed(hash_text(0, text, length));
  return to_signed(negative ? 0 - value : value);
}

Rng rng_named(uint64_t key, const char *name, size_t length) {
  Rng rng = {hash_text(key, name, length)};
  return rng;
}

uint64_t rng_below_wide(Rng *rng, uint64_t bound) {
  uint64_t uneven = (0 - bound) % bound, draw = rng_next(rng);
  while (draw < uneven) draw = rng_next(rng);
  return draw % bound;
}
