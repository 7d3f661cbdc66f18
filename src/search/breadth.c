#include "search/breadth.h"

#include <string.h>

/* WALKABLE is 1, so taking it from 0 gives UNVISITED. In blocks, the compiler makes vector code. */
static void clear_from_marks(uint32_t *row, const uint8_t *marks, size_t width) {
  uint8_t block[16];
  size_t x = 0;
  for (; x + sizeof block <= width; x += sizeof block) {
    memcpy(block, marks + x, sizeof block);
    for (size_t i = 0; i < sizeof block; i++) row[x + i] = 0U - (block[i] & WALKABLE);
  }
  for (; x < width; x++) row[x] = 0U - (marks[x] & WALKABLE);
}

static void clear_from_tiles(uint32_t *row, const uint8_t *tiles, size_t width, const bool *solid) {
  for (size_t x = 0; x < width; x++) row[x] = solid[tiles[x]] ? NO_ENTRY : UNVISITED;
}

void clear_entries(uint32_t *entries, const Window *window, const Mover *mover) {
  const Map *map = window->map;
  size_t width = (size_t)window->width;
  size_t stride = width + 2;
  bool is_usual = mover->size == 1 && !mover->costs && !mover->marks && window->corner.x == 0;
  memset(entries, 0, stride * sizeof *entries);
  memset(entries + stride * ((size_t)window->height + 1), 0, stride * sizeof *entries);
  for (int32_t y = 1; y <= window->height; y++) {
    uint32_t *row = entries + (size_t)y * stride + 1;
    Point first = map_wrapped(map, point_at(window->corner.x + 1, window->corner.y + y));
    row[-1] = NO_ENTRY;
    row[width] = NO_ENTRY;
    if (mover->is_simple) {
      clear_from_marks(row, mover->marks + tile_index(map, first), width);
    } else if (is_usual) {
      clear_from_tiles(row, map->tiles + tile_index(map, first), width, map->solid);
    } else {
      for (int32_t x = 0; x < window->width; x++) {
        Point at = map_wrapped(map, point_at(first.x + x, first.y));
        row[x] = mover_fits(mover, at) ? UNVISITED : NO_ENTRY;
      }
    }
  }
}

Breadth breadth_begin(Window window, uint32_t *entries, uint32_t *queue, Direction direction) {
  Breadth search = {window, entries, queue, 0, 0, false, direction, 0, UNVISITED};
  return search;
}

/* Searches from up to BATCH tiles of the queue. First it visits their neighbours with no branch,
 * and with no store whose address depends on what it has read. Then it queues those that were new.
 * Taken tile by tile, each read would wait for the store before it, and the whole would take twice
 * as long. */
INLINE void visit_plain_neighbours(Breadth *search, uint32_t until, const ptrdiff_t *offsets) {
  enum { BATCH = 64 / STRAIGHT_STEPS, ROWS_AHEAD = 4 };
  uint32_t *entries = search->entries;
  const uint32_t *batch = search->queue + search->next;
  ptrdiff_t stride = window_stride(&search->window);
  uint32_t size = MIN(MIN(search->count, until) - search->next, (uint32_t)BATCH);
  uint64_t fresh = 0; /* for each tile, a set of steps */
  uint32_t i = 0;
  for (; i < size && entries[batch[i]] <= search->limit; i++) {
    uint32_t *here = entries + batch[i];
    uint32_t entry = *here + search->increment;
    unsigned steps = 0;
    UNROLLED
    for (unsigned step = 0; step < STRAIGHT_STEPS; step++) {
      uint32_t *there = here + step_offset(step, stride);
      unsigned is_fresh = *there == UNVISITED;
      *there &= entry | (is_fresh - 1); /* UNVISITED has every bit set */
      steps |= is_fresh << step;
    }
    fresh |= (uint64_t)steps << STRAIGHT_STEPS * i;
  }
  search->next += i;
  for (; fresh; fresh &= fresh - 1) {
    unsigned bit = lowest_bit(fresh);
    size_t there = batch[bit / STRAIGHT_STEPS] + (size_t)offsets[bit % STRAIGHT_STEPS];
    /* Rows lie far apart in memory, so those that the search is heading for are sent for now. */
    PREFETCH(entries, there + ROWS_AHEAD * (size_t)stride);
    PREFETCH(entries, there - ROWS_AHEAD * (size_t)stride);
    search->queue[search->count++] = (uint32_t)there;
  }
}

/* Searches from one tile whose neighbours are those of a plain grid. */
INLINE void visit_at_offsets(Breadth *search, uint32_t here) {
  uint32_t entry = search->entries[here] + search->increment;
  ptrdiff_t stride = window_stride(&search->window);
  UNROLLED
  for (unsigned step = 0; step < STRAIGHT_STEPS; step++)
    breadth_add(search, here + (uint32_t)step_offset(step, stride), entry);
}

/* Whether neither a wrap nor a link matters at a place, whose entry is at `index`. */
INLINE bool has_plain_neighbours(const Window *window, uint32_t index, Point at) {
  uint32_t stride = (uint32_t)window_stride(window);
  int32_t column = (int32_t)(index % stride);
  int32_t row = (int32_t)(index / stride);
  if (column == 1 || column == window->width || row == 1 || row == window->height) return false;
  return !first_link(&window->map->links, at);
}

static void visit_any_neighbours(Breadth *search, uint32_t here) {
  const Window *window = &search->window;
  Point at = entry_point(window, here);
  if (!search->diagonal && has_plain_neighbours(window, here, at)) {
    visit_at_offsets(search, here);
    return;
  }
  unsigned open = 0;
  for (unsigned step = 0; step < step_count(search->diagonal); step++) {
    uint32_t there = entry_index(window, map_step(window->map, at, step));
    open |= (unsigned)(search->entries[there] != NO_ENTRY) << step;
  }
  uint32_t entry = search->entries[here] + search->increment;
  Moves moves = moves_from(window->map, at, open, search->direction, false);
  while (next_move(&moves, false)) breadth_add(search, entry_index(window, moves.to), entry);
}

INLINE bool has_tile_to_search(const Breadth *search, uint32_t until) {
  if (search->next >= MIN(search->count, until)) return false;
  return search->entries[search->queue[search->next]] <= search->limit;
}

void breadth_run(Breadth *search, uint32_t until) {
  if (!is_plain_grid(search->window.map) || search->diagonal) {
    while (has_tile_to_search(search, until))
      visit_any_neighbours(search, search->queue[search->next++]);
    return;
  }
  ptrdiff_t offsets[STRAIGHT_STEPS];
  for (unsigned step = 0; step < STRAIGHT_STEPS; step++)
    offsets[step] = step_offset(step, window_stride(&search->window));
  Breadth local = *search; /* which the compiler can keep in registers */
  while (has_tile_to_search(&local, until)) {
    /* In a lone corridor there is nothing to batch, and branches are easy to predict. */
    if (local.count - local.next == 1)
      visit_at_offsets(&local, local.queue[local.next++]);
    else
      visit_plain_neighbours(&local, until, offsets);
  }
  *search = local;
}
