/* Wave function collapse on one small patch: Maxim Gumin's overlapping model.
 *
 * Each 3x3 window of the patch is a cell, which holds the set of patterns that it may still be.
 * A choice leaves one pattern in a cell, and arc consistency (AC-3) takes from the others what no
 * longer fits. Unlike the original it chooses in reading order, which needs no logarithms and meets
 * few contradictions, and it takes back a choice that leads straight to one. */
#ifndef MAZE_LAYOUT_WAVE_H
#define MAZE_LAYOUT_WAVE_H

#include "core/rng.h"
#include "layout/frame.h"
#include "layout/patterns.h"

enum {
  MAX_WAVE_SIDE = 40,
  MAX_WAVE_TILES = MAX_WAVE_SIDE * MAX_WAVE_SIDE,
  MAX_PATTERN_WISHES = 16
};

typedef enum { WAVE_BUSY, WAVE_SOLVED, WAVE_FAILED } WaveStatus;

/* What is being propagated, and so what follows a contradiction. */
typedef enum {
  SPREADING_FACT,  /* the wave fails */
  SPREADING_WISH,  /* it is taken back */
  SPREADING_CHOICE /* it is taken back, and its pattern is banned from its cell */
} Spreading;

typedef struct Wish {
  Point at;
  unsigned demand;
  uint32_t pattern; /* unless this is NO_PATTERN, it is wished for in place of the demand */
} Wish;

typedef struct Wave {
  const Patterns *patterns;
  const Map *frame;
  Rng rng;
  uint32_t *weights; /* by pattern: its share in a choice, from 1 to 2^31 */
  int64_t work;      /* what may still be done before a pause, in rough nanoseconds */

  Patch patch, wanted;
  int32_t columns, rows; /* of cells */
  bool never_fails;
  WaveStatus status;
  uint64_t *sets;   /* by cell */
  Point next;       /* the wanted tile whose cell is to be chosen next */
  uint32_t horizon; /* propagation hasn't yet gone down to the cells from this one on */
  Wish wishes[MAX_WAVE_TILES + MAX_PATTERN_WISHES];
  uint32_t wish_count, wishes_tried;

  Spreading spreading;
  uint32_t chosen_cell, chosen_pattern;
  uint16_t queue[MAX_WAVE_TILES]; /* a ring of the cells whose neighbours have yet to be revised */
  uint32_t queue_start, queue_length;
  bool is_queued[MAX_WAVE_TILES];

  /* The cells that the latest wish or choice has changed, and their sets before it. */
  uint16_t trail[MAX_WAVE_TILES];
  uint32_t trail_length;
  bool is_on_trail[MAX_WAVE_TILES];
  uint64_t *old_sets;
} Wave;

/* The patterns and the frame must live as long as the wave. The weights start as their counts. */
INTERNAL void wave_init(Wave *wave, const Patterns *patterns, const Map *frame, Rng rng,
                        Arena *arena);

/* Starts anew on a patch of 3 to MAX_WAVE_SIDE tiles each way. Only the tiles of `wanted` will be
 * chosen; the rest of the patch keeps them from choices that couldn't be continued. A wave that
 * `never_fails` passes over a contradiction, and so leaves windows that are no pattern. */
INTERNAL void wave_begin(Wave *wave, Patch patch, Patch wanted, bool never_fails);

/* Before the wave runs, each tile may be given demands, which must be met, and one wish. Wishes are
 * granted in their order, each unless it leads straight to a contradiction. */
INTERNAL void wave_demand(Wave *wave, Point at, unsigned demand);
INTERNAL void wave_wish(Wave *wave, Point at, unsigned demand);

/* Wishes for the window around a tile to be a pattern. A patch may have MAX_PATTERN_WISHES. */
INTERNAL void wave_wish_pattern(Wave *wave, Point at, uint32_t pattern);

/* Goes on until it has solved the patch, failed, or used up `work`. Where it pauses has no effect
 * on the result. */
INTERNAL WaveStatus wave_run(Wave *wave);

/* For a wanted tile of a solved wave: the pattern of the window around it, and the tile that it is
 * to be. That is cut to fit the frame, whatever the wave made of it. */
INTERNAL uint32_t wave_pattern(const Wave *wave, Point at);
INTERNAL uint8_t wave_tile(const Wave *wave, Point at);

/* Writes the wanted tiles of a solved wave. */
INTERNAL void wave_write(Wave *wave, Map *map);

#endif
