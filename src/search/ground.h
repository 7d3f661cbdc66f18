/* A search's own picture of a Map: a byte of marks for each tile, and counts that say which
 * shortcuts apply. It follows the Map's changes. */
#ifndef MAZE_SEARCH_GROUND_H
#define MAZE_SEARCH_GROUND_H

#include "core/touch.h"

/* Between searches, a tile is WALKABLE or 0, and the border is BLOCKED. */
enum {
  WALKABLE = 1, /* it is neither solid on the Map nor blocked */
  BLOCKED = 2,
  REACHED = 4,
  CLOSED = 8,    /* the cheapest way to it is known */
  STEP_SHIFT = 4 /* the top bits are the step by which it was reached */
};

/* The marks may be read a word at a time, so they have spare bytes before and after. */
enum { MARKS_MARGIN = 16 };

typedef struct Ground {
  uint8_t *marks;
  bool is_laid;
  bool solid[TILE_KINDS];      /* as `marks` has it, which may be behind the Map */
  uint32_t census[TILE_KINDS]; /* how many tiles the Map has of each kind */
  uint64_t census_revision;    /* counts the times that a kind has come or gone */
} Ground;

/* Brings the marks up to date with the Map's kinds of tile. True if any of them may have changed.
 */
INTERNAL bool ground_lay(Ground *ground, const Map *map);

/* Follows the change of one tile. True if it has become walkable, or ceased to be. */
INLINE bool ground_update(Ground *ground, const Map *map, Point at, uint8_t old_tile) {
  if (!ground->is_laid) return false;
  uint32_t index = tile_index(map, at);
  uint8_t tile = map->tiles[index];
  if (--ground->census[old_tile] == 0) ground->census_revision++;
  if (ground->census[tile]++ == 0) {
    ground->census_revision++;
    ground->solid[tile] = map->solid[tile]; /* no mark depended on it until now */
  }
  ground->marks[index] = !ground->solid[tile];
  return ground->solid[tile] != ground->solid[old_tile];
}

/* The set of those of the first `count` steps that lead to a WALKABLE tile, on a plain grid. */
INLINE unsigned walkable_steps(const uint8_t *mark, ptrdiff_t stride, unsigned count) {
  unsigned open = 0;
  UNROLLED
  for (unsigned step = 0; step < count; step++)
    open |= (unsigned)(mark[step_offset(step, stride)] & WALKABLE) << step;
  return open;
}

#endif
