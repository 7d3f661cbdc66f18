/* Covers a Map with a sample's patterns, a block at a time, after Paul Merrell's model synthesis.
 *
 * A contradiction costs one block, not the level, so time grows as the area does and the wave's
 * memory not at all. A block that fails is tried again with more of the finished tiles around it,
 * and at last by a wave that never fails. */
#ifndef MAZE_LAYOUT_QUILT_H
#define MAZE_LAYOUT_QUILT_H

#include "layout/wave.h"

typedef struct Quilt {
  Map *map;
  Wave *wave;
  /* Whether the sample has a way to close its floor off at a wall. If not, the patterns run on to
   * the frame's walls and are cut there. */
  bool closes_at_edge;
  bool is_probing; /* the wave is finding that out */
  bool is_done;
  Patch block;
  unsigned failures; /* of this block */
  uint32_t *uses;    /* by pattern: how often it was laid lately */
  uint32_t total_uses;
} Quilt;

/* The Map is at least 3 by 3. */
INTERNAL void quilt_init(Quilt *quilt, Map *map, Wave *wave, Arena *arena);

/* Goes on until it is done or the wave's work is used up. */
INTERNAL void quilt_run(Quilt *quilt);

#endif
