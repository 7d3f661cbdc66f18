#include "layout/patterns.h"
#include "core/rng.h"

#include <string.h>

enum { SYMMETRIES = 8, OVERLAP_TILES = 6, PATTERN_SLOTS = 4 * MAX_PATTERNS };

/* For each turn and mirror image, the place that each tile comes from. */
static const uint8_t symmetric_places[SYMMETRIES][PATTERN_TILES] = {
    {0, 1, 2, 3, 4, 5, 6, 7, 8}, {6, 3, 0, 7, 4, 1, 8, 5, 2}, {8, 7, 6, 5, 4, 3, 2, 1, 0},
    {2, 5, 8, 1, 4, 7, 0, 3, 6}, {2, 1, 0, 5, 4, 3, 8, 7, 6}, {0, 3, 6, 1, 4, 7, 2, 5, 8},
    {6, 7, 8, 3, 4, 5, 0, 1, 2}, {8, 5, 2, 7, 4, 1, 6, 3, 0}};

/* For each side, the places that a pattern shares with its neighbour there. */
static const uint8_t overlap_places[PATTERN_SIDES][OVERLAP_TILES] = {
    {0, 1, 3, 4, 6, 7}, {1, 2, 4, 5, 7, 8}, {0, 1, 2, 3, 4, 5}, {3, 4, 5, 6, 7, 8}};

/* The slot of a hash table with linear probing that holds the pattern with these tiles, or else the
 * free slot where that belongs. */
static uint16_t *pattern_slot(const Patterns *patterns, uint16_t *slots, const uint8_t *tiles) {
  uint64_t hash = 0;
  for (unsigned i = 0; i < PATTERN_TILES; i++) hash = hash * (TILE_KINDS + 1) + tiles[i];
  for (uint64_t slot = rng_mix(hash);; slot++) {
    uint16_t *entry = &slots[slot % PATTERN_SLOTS];
    if (*entry == NO_PATTERN) return entry;
    if (memcmp(patterns->list[*entry].tiles, tiles, PATTERN_TILES) == 0) return entry;
  }
}

/* Counts each turn and mirror image of the window whose top left tile is at `corner`. */
static bool count_window(Patterns *patterns, uint16_t *slots, const Map *sample, Point corner) {
  uint8_t window[PATTERN_TILES];
  for (int32_t place = 0; place < PATTERN_TILES; place++) {
    int32_t x = (corner.x - 1 + place % PATTERN_SIDE) % sample->width + 1;
    int32_t y = (corner.y - 1 + place / PATTERN_SIDE) % sample->height + 1;
    window[place] = map_get(sample, point_at(x, y));
  }
  for (unsigned symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
    uint8_t tiles[PATTERN_TILES];
    for (unsigned i = 0; i < PATTERN_TILES; i++) tiles[i] = window[symmetric_places[symmetry][i]];
    uint16_t *slot = pattern_slot(patterns, slots, tiles);
    if (*slot == NO_PATTERN) {
      if (patterns->count == MAX_PATTERNS) return false;
      *slot = (uint16_t)patterns->count++;
      memcpy(patterns->list[*slot].tiles, tiles, sizeof tiles);
      patterns->list[*slot].count = 0;
    }
    patterns->list[*slot].count++;
    patterns->total++;
    if (!patterns->solid[tiles[0]]) patterns->walkable++;
  }
  return true;
}

static void sort_by_demand(Patterns *patterns) {
  for (uint32_t index = 0; index < patterns->count; index++) {
    for (unsigned place = 0; place < PATTERN_TILES; place++) {
      uint8_t tile = patterns->list[index].tiles[place];
      unsigned sort = patterns->solid[tile] ? ANY_SOLID : ANY_WALKABLE;
      add_pattern(patterns_meeting(patterns, place, tile), index);
      add_pattern(patterns_meeting(patterns, place, sort), index);
    }
  }
}

/* Fills in the patterns that may lie on one side of a pattern: those that agree with it on the six
 * tiles which the two would share. */
static void find_fitting(const Patterns *patterns, uint32_t index, unsigned side, uint64_t *set) {
  memset(set, -1, patterns->words * sizeof *set);
  for (unsigned i = 0; i < OVERLAP_TILES; i++) {
    uint8_t tile = patterns->list[index].tiles[overlap_places[side][i]];
    const uint64_t *agreeing = patterns_meeting(patterns, overlap_places[side ^ 1][i], tile);
    for (uint32_t word = 0; word < patterns->words; word++) set[word] &= agreeing[word];
  }
}

/* Fills in the entries of the subsets whose last member is this pattern. */
static void tabulate_neighbours(Patterns *patterns, uint32_t index) {
  const size_t words = patterns->words;
  const uint32_t group = index / GROUP_PATTERNS;
  const unsigned member = 1U << (index % GROUP_PATTERNS);
  uint64_t *alone = patterns_beside(patterns, group, member);
  for (unsigned side = 0; side < PATTERN_SIDES; side++)
    find_fitting(patterns, index, side, alone + side * words);
  for (unsigned earlier = 1; earlier < member; earlier++) {
    const uint64_t *others = patterns_beside(patterns, group, earlier);
    uint64_t *together = patterns_beside(patterns, group, earlier | member);
    for (size_t word = 0; word < PATTERN_SIDES * words; word++)
      together[word] = others[word] | alone[word];
  }
}

static uint8_t commonest_tile(const Patterns *patterns, bool solid, uint8_t otherwise) {
  uint32_t counts[TILE_KINDS] = {0};
  for (uint32_t index = 0; index < patterns->count; index++) {
    const Pattern *pattern = &patterns->list[index];
    if (patterns->solid[pattern->tiles[0]] == solid) counts[pattern->tiles[0]] += pattern->count;
  }
  uint8_t commonest = otherwise;
  for (unsigned tile = 0; tile < TILE_KINDS; tile++)
    if (counts[tile] > counts[commonest]) commonest = (uint8_t)tile;
  return commonest;
}

bool patterns_learn(Patterns *patterns, const Map *sample, Arena *arena) {
  uint32_t most = (uint32_t)MIN(SYMMETRIES * sample->width * sample->height, MAX_PATTERNS);
  uint16_t *slots = TAKE(arena, uint16_t, PATTERN_SLOTS);
  patterns->list = TAKE(arena, Pattern, most);
  patterns->count = 0;
  patterns->total = 0;
  patterns->walkable = 0;
  memcpy(patterns->solid, sample->solid, sizeof patterns->solid);
  for (uint32_t i = 0; i < PATTERN_SLOTS; i++) slots[i] = NO_PATTERN;
  for (int32_t y = 1; y <= sample->height; y++)
    for (int32_t x = 1; x <= sample->width; x++)
      if (!count_window(patterns, slots, sample, point_at(x, y))) return false;

  patterns->words = (patterns->count + SET_WORD_BITS - 1) / SET_WORD_BITS;
  size_t words = (size_t)TILE_DEMANDS * PATTERN_TILES * patterns->words;
  patterns->meeting = TAKE(arena, uint64_t, words);
  memset(patterns->meeting, 0, words * sizeof(uint64_t));
  sort_by_demand(patterns);

  size_t groups = (patterns->count + GROUP_PATTERNS - 1) / GROUP_PATTERNS;
  patterns->beside =
      TAKE(arena, uint64_t, groups * GROUP_SUBSETS * PATTERN_SIDES * patterns->words);
  for (uint32_t index = 0; index < patterns->count; index++) tabulate_neighbours(patterns, index);

  patterns->floor = commonest_tile(patterns, false, FLOOR_TILE);
  patterns->wall = commonest_tile(patterns, true, WALL_TILE);
  return true;
}

bool patterns_include(const Patterns *patterns, const Map *map, Point middle) {
  const uint64_t *sets[PATTERN_TILES];
  for (int32_t place = 0; place < PATTERN_TILES; place++) {
    Point at = point_at(middle.x - 1 + place % PATTERN_SIDE, middle.y - 1 + place / PATTERN_SIDE);
    sets[place] = patterns_meeting(patterns, (unsigned)place, map_get(map, at));
  }
  for (uint32_t word = 0; word < patterns->words; word++) {
    uint64_t common = sets[0][word];
    for (unsigned place = 1; place < PATTERN_TILES; place++) common &= sets[place][word];
    if (common) return true;
  }
  return false;
}
