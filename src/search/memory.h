/* Memory that a search finds that it needs as it goes.
 *
 * The caller's allocator may raise an error, or run code that searches the same Map. So no search
 * allocates. One that is short of memory tidies up and says what it lacks, and the caller supplies
 * that and asks again. This happens a few times in the life of a Map, and then no more. */
#ifndef MAZE_SEARCH_MEMORY_H
#define MAZE_SEARCH_MEMORY_H

#include "core/base.h"

typedef struct Block {
  const char *name;
  void *memory;
  uint64_t size;
  bool is_current; /* its owner has filled it, and what it holds is still true */
} Block;

typedef struct Shortage {
  Block *block; /* NULL if nothing is lacking */
  uint64_t size;
} Shortage;

/* Whether a block has so many bytes. If not, that is the shortage. */
INLINE bool require_block(Block *block, uint64_t size, Shortage *shortage) {
  if (block->size >= size) return true;
  shortage->block = block;
  shortage->size = size;
  return false;
}

INLINE void supply_block(Block *block, void *memory, uint64_t size) {
  block->memory = memory;
  block->size = size;
  block->is_current = false;
}

#endif
