/* What was seen from one place: bits for a window of tiles around the eye. A view doesn't refer to
 * its Map. sight.h fills it. */
#ifndef MAZE_SEARCH_VIEW_H
#define MAZE_SEARCH_VIEW_H

#include "search/opacity.h"

/* A window in x or in y: the offsets from the eye that it has. Across a wrap they lead past the
 * side of the map, by up to half of its size, so the first and the last may be the same tile. */
typedef struct ViewSpan {
  int32_t eye, map_size;
  int32_t least, most;
  /* Its coordinates on the map, in rising order, are those from 1 to `wrapped` and then those from
   * `start` on. The first part is empty unless it crosses a wrap. */
  int32_t wrapped, start;
} ViewSpan;

/* Light that goes up or down is marked row by row, and light that goes left or right column by
 * column. A tile is seen if either plane has it. */
typedef struct View {
  ViewSpan spans[2]; /* by Along, as is `seen` */
  int64_t radius_squared;
  uint64_t *seen[2];
} View;

/* A view without its planes, for a radius that is not negative. An eye that is outside the map gets
 * an empty window. */
INTERNAL View view_plan(const Map *map, Point eye, double radius);

INTERNAL bool view_has(const View *view, Point at);

/* Fills view_words(view) words with a bit for each tile of the map that is seen, in reading order,
 * and gives their number. view_tile says which tile a bit stands for. */
INTERNAL uint32_t view_list(const View *view, uint64_t *listed);
INTERNAL Point view_tile(const View *view, uint32_t bit);

INLINE int32_t view_length(const View *view, Along along) {
  return view->spans[along].most - view->spans[along].least + 1;
}

/* The size of a plane. */
INLINE size_t view_words(const View *view) {
  return bit_array_words((uint32_t)(view_length(view, ALONG_X) * view_length(view, ALONG_Y)));
}

/* The place in a plane of an offset from the eye, and the reverse. */
INLINE uint32_t view_index(const View *view, Along along, Point offset) {
  int32_t x = offset.x - view->spans[ALONG_X].least;
  int32_t y = offset.y - view->spans[ALONG_Y].least;
  if (along == ALONG_X) return (uint32_t)(y * view_length(view, ALONG_X) + x);
  return (uint32_t)(x * view_length(view, ALONG_Y) + y);
}

INLINE Point view_offset(const View *view, Along along, uint32_t index) {
  uint32_t length = (uint32_t)view_length(view, along);
  int32_t line = (int32_t)(index / length);
  int32_t place = (int32_t)(index % length);
  Point offset = along == ALONG_X ? point_at(place, line) : point_at(line, place);
  return point_at(offset.x + view->spans[ALONG_X].least, offset.y + view->spans[ALONG_Y].least);
}

/* Gives the offsets at which a tile is in the window, and their number: up to 4 across a wrap. */
enum { MOST_VIEW_OFFSETS = 4 };
INTERNAL int view_offsets_of(const View *view, Point at, Point offsets[MOST_VIEW_OFFSETS]);

#endif
