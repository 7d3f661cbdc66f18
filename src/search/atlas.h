/* An index of a Map that answers two questions without a search: that a tile can't be reached, and
 * the one way between two tiles where the floor has no loop.
 *
 * It takes a pass over the whole Map, and any edit undoes it. So it is built as one buys skis that
 * one has been renting: once the searches that it would have spared have cost a few times as much.
 */
#ifndef MAZE_SEARCH_ATLAS_H
#define MAZE_SEARCH_ATLAS_H

#include "search/breadth.h"

typedef struct Atlas {
  Block block;
  uint64_t wasted;  /* work that it would have spared since the last edit, in about 5 ns */
  bool is_forest;   /* no region has a loop, so each is a tree that hangs from its first tile */
  bool had_loops;   /* when it was last built */
  uint32_t *depths; /* by tile, in a forest: 1 at a root */
  uint8_t *notes;   /* by tile: a label that all of its region has, and the step to its parent */
} Atlas;

INLINE void atlas_forget(Atlas *atlas) {
  atlas->block.is_current = false;
  atlas->wasted = 0;
}

/* A search that found its path would have been spared only in a forest. A Map that had loops
 * probably still has, so there it counts for little. */
INLINE void atlas_note_work(Atlas *atlas, uint64_t work, bool found) {
  enum { DISCOUNT = 32 };
  atlas->wasted += found && atlas->had_loops ? work / DISCOUNT : work;
}

/* Builds the atlas if that pays by now. `mover` is the usual one, and `queue` has room for every
 * tile. False if it lacks memory. */
INTERNAL bool atlas_prepare(Atlas *atlas, const Mover *mover, uint32_t *queue, Shortage *shortage);

/* True only if no way joins two walkable tiles. It may fail to know that of two small regions. */
INTERNAL bool atlas_keeps_apart(const Atlas *atlas, uint32_t from, uint32_t to);

/* In a forest, writes the tiles from one to the other, and gives their number; 0 if there is no
 * way. `tiles` has room for `capacity`, which is every tile. */
INTERNAL uint32_t atlas_path(const Atlas *atlas, const Map *map, uint32_t from, uint32_t to,
                             uint32_t *tiles, uint32_t capacity);

#endif
