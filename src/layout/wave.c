#include "layout/wave.h"

#include <string.h>

enum {
  /* The work of looking at a cell, at each word of its set, and at each word for a group in it. */
  CELL_WORK = 16,
  WORD_WORK = 8,
  GROUP_WORK = 3,
  /* How far below a choice it is propagated. */
  HORIZON_ROWS = 3
};

void wave_init(Wave *wave, const Patterns *patterns, const Map *frame, Rng rng, Arena *arena) {
  size_t words = patterns->words;
  wave->patterns = patterns;
  wave->frame = frame;
  wave->rng = rng;
  wave->work = 0;
  wave->weights = TAKE(arena, uint32_t, patterns->count);
  wave->sets = TAKE(arena, uint64_t, MAX_WAVE_TILES * words);
  wave->old_sets = TAKE(arena, uint64_t, MAX_WAVE_TILES * words);
  for (uint32_t i = 0; i < patterns->count; i++) wave->weights[i] = patterns->list[i].count;
}

INLINE uint64_t *set_of_cell(const Wave *wave, uint32_t cell) {
  return wave->sets + (size_t)cell * wave->patterns->words;
}

INLINE void copy_pattern_set(const Wave *wave, uint64_t *to, const uint64_t *from) {
  for (uint32_t word = 0; word < wave->patterns->words; word++) to[word] = from[word];
}

INLINE void charge_for_cells(Wave *wave, int64_t cells) {
  wave->work -= cells * (CELL_WORK + WORD_WORK * (int64_t)wave->patterns->words);
}

void wave_begin(Wave *wave, Patch patch, Patch wanted, bool never_fails) {
  wave->patch = patch;
  wave->wanted = wanted;
  wave->columns = patch_width(patch) - (PATTERN_SIDE - 1);
  wave->rows = patch_height(patch) - (PATTERN_SIDE - 1);
  wave->never_fails = never_fails;
  wave->status = WAVE_BUSY;
  wave->next = point_at(wanted.left, wanted.top);
  wave->wish_count = 0;
  wave->wishes_tried = 0;
  wave->spreading = SPREADING_FACT;
  wave->queue_start = 0;
  wave->queue_length = 0;
  wave->trail_length = 0;
  uint32_t cells = (uint32_t)(wave->columns * wave->rows);
  wave->horizon = cells;
  memset(wave->is_queued, 0, cells * sizeof(bool));
  memset(wave->is_on_trail, 0, cells * sizeof(bool));
  const uint64_t *walkable = patterns_meeting(wave->patterns, 0, ANY_WALKABLE);
  const uint64_t *solid = patterns_meeting(wave->patterns, 0, ANY_SOLID);
  for (uint32_t word = 0; word < wave->patterns->words; word++)
    wave->sets[word] = walkable[word] | solid[word];
  for (uint32_t cell = 1; cell < cells; cell++)
    copy_pattern_set(wave, set_of_cell(wave, cell), wave->sets);
  charge_for_cells(wave, cells);
}

/* The cell whose middle is nearest to a tile, and the tile's place in that cell's patterns. */
typedef struct CellPlace {
  uint32_t cell;
  unsigned place;
} CellPlace;

static CellPlace cell_place_of(const Wave *wave, Point at) {
  int32_t x = at.x - wave->patch.left;
  int32_t y = at.y - wave->patch.top;
  int32_t column = MAX(0, MIN(x - 1, wave->columns - 1));
  int32_t row = MAX(0, MIN(y - 1, wave->rows - 1));
  CellPlace found;
  found.cell = (uint32_t)(row * wave->columns + column);
  found.place = (unsigned)((y - row) * PATTERN_SIDE + x - column);
  return found;
}

INLINE void enqueue_cell(Wave *wave, uint32_t cell) {
  if (wave->is_queued[cell]) return;
  wave->is_queued[cell] = true;
  wave->queue[(wave->queue_start + wave->queue_length++) % MAX_WAVE_TILES] = (uint16_t)cell;
}

/* Keeps only the allowed patterns in a cell. If that would leave none, it changes nothing and gives
 * false: that is a contradiction. */
INLINE bool narrow_cell(Wave *wave, uint32_t cell, const uint64_t *allowed) {
  const uint32_t words = wave->patterns->words;
  uint64_t *set = set_of_cell(wave, cell);
  uint64_t kept = 0;
  uint64_t lost = 0;
  for (uint32_t word = 0; word < words; word++) {
    kept |= set[word] & allowed[word];
    lost |= set[word] & ~allowed[word];
  }
  if (!lost) return true;
  if (!kept) return false;
  if (!wave->is_on_trail[cell]) {
    wave->is_on_trail[cell] = true;
    wave->trail[wave->trail_length++] = (uint16_t)cell;
    copy_pattern_set(wave, wave->old_sets + (size_t)cell * words, set);
  }
  for (uint32_t word = 0; word < words; word++) set[word] &= allowed[word];
  enqueue_cell(wave, cell);
  return true;
}

static bool narrow_tile(Wave *wave, Point at, unsigned demand) {
  CellPlace found = cell_place_of(wave, at);
  charge_for_cells(wave, 1);
  return narrow_cell(wave, found.cell, patterns_meeting(wave->patterns, found.place, demand));
}

void wave_demand(Wave *wave, Point at, unsigned demand) {
  if (!narrow_tile(wave, at, demand) && !wave->never_fails) wave->status = WAVE_FAILED;
}

void wave_wish(Wave *wave, Point at, unsigned demand) {
  Wish wish = {at, demand, NO_PATTERN};
  wave->wishes[wave->wish_count++] = wish;
}

void wave_wish_pattern(Wave *wave, Point at, uint32_t pattern) {
  Wish wish = {at, 0, pattern};
  wave->wishes[wave->wish_count++] = wish;
}

static void narrow_to_pattern(Wave *wave, uint32_t cell, uint32_t pattern) {
  uint64_t only[MAX_SET_WORDS] = {0};
  add_pattern(only, pattern);
  narrow_cell(wave, cell, only);
}

/* Fills in a set for each side: the patterns that may lie there beside one of `set`. */
INLINE void find_allowed(Wave *wave, const uint64_t *set, uint64_t *allowed) {
  const Patterns *patterns = wave->patterns;
  const uint32_t words = patterns->words;
  int64_t groups = 0;
  memset(allowed, 0, sizeof *allowed * PATTERN_SIDES * words);
  for (uint32_t word = 0; word < words; word++) {
    for (uint64_t bits = set[word]; bits; groups++) {
      unsigned shift = lowest_bit(bits) / GROUP_PATTERNS * GROUP_PATTERNS;
      uint64_t subset = (bits >> shift) % GROUP_SUBSETS;
      uint32_t group = (word * SET_WORD_BITS + shift) / GROUP_PATTERNS;
      const uint64_t *beside = patterns_beside(patterns, group, (unsigned)subset);
      /* With four words at a time, compilers use vector instructions. */
      for (size_t first = 0; first < (size_t)PATTERN_SIDES * words; first += PATTERN_SIDES) {
        UNROLLED
        for (size_t i = 0; i < PATTERN_SIDES; i++) allowed[first + i] |= beside[first + i];
      }
      bits -= subset << shift;
    }
  }
  wave->work -= groups * words * GROUP_WORK;
}

static uint32_t dequeue_cell(Wave *wave) {
  uint32_t cell = wave->queue[wave->queue_start];
  wave->queue_start = (wave->queue_start + 1) % MAX_WAVE_TILES;
  wave->queue_length--;
  wave->is_queued[cell] = false;
  return cell;
}

/* Narrows the neighbours of a cell to what fits it. Gives false on a contradiction. */
static bool revise_neighbours(Wave *wave, uint32_t cell) {
  const size_t words = wave->patterns->words;
  const uint32_t columns = (uint32_t)wave->columns;
  const uint32_t column = cell % columns;
  uint64_t allowed[PATTERN_SIDES * MAX_SET_WORDS];
  find_allowed(wave, set_of_cell(wave, cell), allowed);
  bool fits = true;
  if (column > 0) fits &= narrow_cell(wave, cell - 1, allowed + PATTERN_LEFT * words);
  if (column + 1 < columns) fits &= narrow_cell(wave, cell + 1, allowed + PATTERN_RIGHT * words);
  if (cell >= columns) fits &= narrow_cell(wave, cell - columns, allowed + PATTERN_TOP * words);
  if (cell + columns < wave->horizon)
    fits &= narrow_cell(wave, cell + columns, allowed + PATTERN_BOTTOM * words);
  charge_for_cells(wave, 2);
  return fits;
}

/* Makes what has been propagated final, before something else is. */
static void begin_spreading(Wave *wave, Spreading spreading) {
  while (wave->trail_length) wave->is_on_trail[wave->trail[--wave->trail_length]] = false;
  wave->spreading = spreading;
}

static void take_back(Wave *wave) {
  while (wave->queue_length) dequeue_cell(wave);
  for (uint32_t i = 0; i < wave->trail_length; i++) {
    size_t cell = wave->trail[i];
    const uint64_t *old_set = wave->old_sets + cell * wave->patterns->words;
    copy_pattern_set(wave, set_of_cell(wave, (uint32_t)cell), old_set);
  }
}

static void ban_chosen_pattern(Wave *wave) {
  uint64_t others[MAX_SET_WORDS] = {0};
  add_pattern(others, wave->chosen_pattern);
  for (uint32_t word = 0; word < wave->patterns->words; word++) others[word] = ~others[word];
  begin_spreading(wave, SPREADING_FACT);
  narrow_cell(wave, wave->chosen_cell, others);
}

static void meet_contradiction(Wave *wave) {
  if (wave->spreading == SPREADING_FACT) {
    if (!wave->never_fails) wave->status = WAVE_FAILED;
    return;
  }
  take_back(wave);
  if (wave->spreading == SPREADING_CHOICE) ban_chosen_pattern(wave);
}

/* Roulette-wheel selection among a cell's patterns. Gives NO_PATTERN if it has only one. */
static uint32_t draw_pattern(Wave *wave, const uint64_t *set) {
  uint16_t candidates[MAX_PATTERNS];
  uint32_t count = 0;
  uint64_t total = 0;
  for (uint32_t word = 0; word < wave->patterns->words; word++) {
    for (uint64_t bits = set[word]; bits; bits &= bits - 1) {
      uint32_t pattern = word * SET_WORD_BITS + lowest_bit(bits);
      candidates[count++] = (uint16_t)pattern;
      total += wave->weights[pattern];
    }
  }
  wave->work -= count;
  if (count <= 1) return NO_PATTERN;
  uint64_t rest = rng_below_wide(&wave->rng, total);
  uint32_t index = 0;
  while (index + 1 < count && rest >= wave->weights[candidates[index]])
    rest -= wave->weights[candidates[index++]];
  return candidates[index];
}

/* A choice is propagated only a few rows down. Farther off it takes away little, and that would be
 * most of the work. This moves that horizon for a choice in a cell. It gives true if rows have come
 * into view, which must first hear from those above. */
static bool move_horizon(Wave *wave, uint32_t cell) {
  const uint32_t columns = (uint32_t)wave->columns;
  const uint32_t old_horizon = wave->horizon;
  wave->horizon = MIN(cell / columns + 1 + HORIZON_ROWS, (uint32_t)wave->rows) * columns;
  if (wave->horizon <= old_horizon) return false;
  begin_spreading(wave, SPREADING_FACT);
  for (uint32_t last = old_horizon - columns; last < old_horizon; last++) enqueue_cell(wave, last);
  return true;
}

/* Makes a choice for the next wanted tile, or moves on if that has none left. */
static void choose_next(Wave *wave) {
  uint32_t cell = cell_place_of(wave, wave->next).cell;
  if (move_horizon(wave, cell)) return;
  uint32_t pattern = draw_pattern(wave, set_of_cell(wave, cell));
  charge_for_cells(wave, 1);
  if (pattern != NO_PATTERN) {
    wave->chosen_cell = cell;
    wave->chosen_pattern = pattern;
    begin_spreading(wave, SPREADING_CHOICE);
    narrow_to_pattern(wave, cell, pattern);
  } else if (wave->next.x < wave->wanted.right) {
    wave->next.x++;
  } else if (wave->next.y < wave->wanted.bottom) {
    wave->next = point_at(wave->wanted.left, wave->next.y + 1);
  } else {
    wave->status = WAVE_SOLVED;
  }
}

static void try_next_wish(Wave *wave) {
  Wish wish = wave->wishes[wave->wishes_tried++];
  begin_spreading(wave, SPREADING_WISH);
  if (wish.pattern == NO_PATTERN)
    narrow_tile(wave, wish.at, wish.demand);
  else
    narrow_to_pattern(wave, cell_place_of(wave, wish.at).cell, wish.pattern);
}

WaveStatus wave_run(Wave *wave) {
  while (wave->status == WAVE_BUSY && wave->work > 0) {
    if (wave->queue_length) {
      if (!revise_neighbours(wave, dequeue_cell(wave))) meet_contradiction(wave);
    } else if (wave->wishes_tried < wave->wish_count) {
      try_next_wish(wave);
    } else {
      choose_next(wave);
    }
  }
  return wave->status;
}

uint32_t wave_pattern(const Wave *wave, Point at) {
  const uint64_t *set = set_of_cell(wave, cell_place_of(wave, at).cell);
  uint32_t word = 0;
  while (!set[word]) word++;
  return word * SET_WORD_BITS + lowest_bit(set[word]);
}

uint8_t wave_tile(const Wave *wave, Point at) {
  const Patterns *patterns = wave->patterns;
  uint8_t tile = patterns->list[wave_pattern(wave, at)].tiles[cell_place_of(wave, at).place];
  const Framing framing = framing_at(wave->frame, at);
  if (framing == FRAME_SOLID && !patterns->solid[tile]) return patterns->wall;
  if (framing == FRAME_WALKABLE && patterns->solid[tile]) return patterns->floor;
  return tile;
}

void wave_write(Wave *wave, Map *map) {
  const Patch wanted = wave->wanted;
  for (int32_t y = wanted.top; y <= wanted.bottom; y++) {
    uint8_t row[MAX_WAVE_SIDE];
    for (int32_t x = wanted.left; x <= wanted.right; x++)
      row[x - wanted.left] = wave_tile(wave, point_at(x, y));
    map_write(map, point_at(wanted.left, y), row, (size_t)patch_width(wanted));
    charge_for_cells(wave, patch_width(wanted));
  }
}
