/* Breadth-first search on a Map. This one loop counts the steps of fields, labels regions, and
 * grows them into the rock when they are to be connected. */
#ifndef MAZE_SEARCH_BREADTH_H
#define MAZE_SEARCH_BREADTH_H

#include "search/window.h"

/* An entry that is neither of these has been visited. */
#define NO_ENTRY 0U /* the mover doesn't fit there */
#define UNVISITED UINT32_MAX

typedef struct Breadth {
  Window window;
  uint32_t *entries;
  uint32_t *queue;      /* the entries visited, in order; it has room for every tile */
  uint32_t next, count; /* the first of `queue` whose neighbours are still to be visited; all */
  bool diagonal;
  Direction direction;
  uint32_t increment; /* a tile gets the entry of the one that found it, plus this */
  uint32_t limit;     /* the search ends at a tile whose entry is higher than this */
} Breadth;

/* Makes each entry of a window UNVISITED where the mover fits, and the others NO_ENTRY. */
INTERNAL void clear_entries(uint32_t *entries, const Window *window, const Mover *mover);

/* Begins a search that hands on entries unchanged, by straight steps, with no limit. */
INTERNAL Breadth breadth_begin(Window window, uint32_t *entries, uint32_t *queue,
                               Direction direction);

/* Visits a tile to search from, if it is UNVISITED. */
INLINE void breadth_add(Breadth *search, uint32_t index, uint32_t entry) {
  if (search->entries[index] != UNVISITED) return;
  search->entries[index] = entry;
  search->queue[search->count++] = index;
}

/* Goes on until the first `until` of the queue have been searched from, or all that can be reached.
 * Neighbours are visited in the order of touch.h, and stored seeds depend on that. */
INTERNAL void breadth_run(Breadth *search, uint32_t until);

#endif
