/* What a sample teaches: its 3x3 patterns, how often each occurs, and which may overlap. */
#ifndef MAZE_LAYOUT_PATTERNS_H
#define MAZE_LAYOUT_PATTERNS_H

#include "core/map.h"

enum {
  PATTERN_SIDE = 3,
  PATTERN_TILES = PATTERN_SIDE * PATTERN_SIDE,
  MAX_SAMPLE_TILES = 1 << 14,
  MAX_PATTERNS = 2048,
  NO_PATTERN = MAX_PATTERNS,
  SET_WORD_BITS = 64,
  MAX_SET_WORDS = MAX_PATTERNS / SET_WORD_BITS,
  GROUP_PATTERNS = 4,
  GROUP_SUBSETS = 1 << GROUP_PATTERNS
};

/* The sides of a pattern. The opposite of a side is `side ^ 1`. */
enum { PATTERN_LEFT, PATTERN_RIGHT, PATTERN_TOP, PATTERN_BOTTOM, PATTERN_SIDES };

/* What may be asked of a tile: to be of one kind, which is a number below these, or of a sort. */
enum { ANY_WALKABLE = TILE_KINDS, ANY_SOLID, TILE_DEMANDS };

typedef struct Pattern {
  uint8_t tiles[PATTERN_TILES]; /* in reading order */
  uint32_t count;
} Pattern;

/* A set of patterns is `words` words, with a bit for each pattern. */
typedef struct Patterns {
  Pattern *list;
  uint32_t count;
  uint32_t total;    /* of the patterns' counts */
  uint32_t walkable; /* the part of that total whose first tile is walkable */
  uint32_t words;
  uint64_t *meeting, *beside; /* the sets that patterns_meeting and patterns_beside give */
  bool solid[TILE_KINDS];
  uint8_t floor, wall; /* the commonest walkable and solid tiles, or else the usual ones */
} Patterns;

/* Reads the patterns of a sample of at most MAX_SAMPLE_TILES, as if its edges wrapped, each in its
 * four turns and their mirror images. So every pattern has a neighbour on every side. Gives false
 * if there are more than MAX_PATTERNS. Stored seeds depend on the patterns' order. */
INTERNAL bool patterns_learn(Patterns *patterns, const Map *sample, Arena *arena);

/* Whether the window around a tile of a Map is one of the patterns. */
INTERNAL bool patterns_include(const Patterns *patterns, const Map *map, Point middle);

/* The set of patterns whose tile at a place, from 0 to 8, meets a demand. */
INLINE uint64_t *patterns_meeting(const Patterns *patterns, unsigned place, unsigned demand) {
  return patterns->meeting + (size_t)(demand * PATTERN_TILES + place) * patterns->words;
}

/* Four sets, one after another: for each side, the patterns that may lie there beside any of some
 * patterns. Those are a subset of one group, as a bit for each. A table of all subsets of small
 * groups is the Method of Four Russians. */
INLINE uint64_t *patterns_beside(const Patterns *patterns, uint32_t group, unsigned subset) {
  size_t entry = (size_t)group * GROUP_SUBSETS + subset;
  return patterns->beside + entry * PATTERN_SIDES * patterns->words;
}

INLINE void add_pattern(uint64_t *set, uint32_t pattern) {
  set[pattern / SET_WORD_BITS] |= UINT64_C(1) << (pattern % SET_WORD_BITS);
}

#endif
