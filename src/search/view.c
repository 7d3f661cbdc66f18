#include "search/view.h"

#include "core/touch.h"

#include <string.h>

static ViewSpan plan_view_span(int32_t eye, int32_t map_size, bool wraps, int32_t reach) {
  int32_t before = wraps ? map_size / 2 : eye - 1;
  int32_t after = wraps ? map_size / 2 : map_size - eye;
  ViewSpan span = {eye, map_size, -MIN(before, reach), MIN(after, reach), 0, 0};
  int32_t tiles = MIN(span.most - span.least + 1, map_size);
  span.start = wrapped_coordinate(eye + span.least, map_size);
  span.wrapped = MAX(span.start + tiles - 1 - map_size, 0);
  return span;
}

View view_plan(const Map *map, Point eye, double radius) {
  const ViewSpan nowhere = {1, 0, 0, -1, 0, 1};
  View view = {{nowhere, nowhere}, 0, {NULL, NULL}};
  if (!map_contains(map, eye)) return view;
  radius = MIN(radius, 2.0 * MAX_TILES);
  view.radius_squared = (int64_t)(radius * radius);
  view.spans[ALONG_X] = plan_view_span(eye.x, map->width, wraps_x(map), (int32_t)radius);
  view.spans[ALONG_Y] = plan_view_span(eye.y, map->height, wraps_y(map), (int32_t)radius);
  return view;
}

/* The least offset that leads to a coordinate on the map and is not before the window. */
static int32_t first_view_offset(const ViewSpan *span, int32_t coordinate) {
  int32_t offset = coordinate - span->eye;
  if (offset < span->least) return offset + span->map_size;
  return offset - span->map_size >= span->least ? offset - span->map_size : offset;
}

int view_offsets_of(const View *view, Point at, Point offsets[MOST_VIEW_OFFSETS]) {
  const ViewSpan *x = &view->spans[ALONG_X];
  const ViewSpan *y = &view->spans[ALONG_Y];
  if (at.x < 1 || at.x > x->map_size || at.y < 1 || at.y > y->map_size) return 0;
  int count = 0;
  for (int32_t dy = first_view_offset(y, at.y); dy <= y->most; dy += y->map_size)
    for (int32_t dx = first_view_offset(x, at.x); dx <= x->most; dx += x->map_size)
      offsets[count++] = point_at(dx, dy);
  return count;
}

bool view_has(const View *view, Point at) {
  Point offsets[MOST_VIEW_OFFSETS];
  int count = view_offsets_of(view, at, offsets);
  for (int i = 0; i < count; i++) {
    if (bit_array_has(view->seen[ALONG_X], view_index(view, ALONG_X, offsets[i]))) return true;
    if (bit_array_has(view->seen[ALONG_Y], view_index(view, ALONG_Y, offsets[i]))) return true;
  }
  return false;
}

/* Where an offset comes in the rising order of a span's coordinates, and the reverse. */
INLINE int32_t rank_in_span(const ViewSpan *span, int32_t offset) {
  int32_t coordinate = wrapped_coordinate(span->eye + offset, span->map_size);
  return coordinate < span->start ? coordinate - 1 : span->wrapped + coordinate - span->start;
}

INLINE int32_t coordinate_of_rank(const ViewSpan *span, int32_t rank) {
  return rank < span->wrapped ? rank + 1 : span->start + rank - span->wrapped;
}

/* Adds what one plane has to a list, and gives the number of tiles that were new to it. */
static uint32_t list_view_plane(const View *view, Along along, uint64_t *listed) {
  uint32_t count = 0;
  size_t words = view_words(view);
  for (uint32_t word = 0; word < words; word++) {
    for (uint64_t bits = view->seen[along][word]; bits; bits &= bits - 1) {
      Point offset = view_offset(view, along, word * BITS_AT_ONCE + lowest_bit(bits));
      int32_t column = rank_in_span(&view->spans[ALONG_X], offset.x);
      int32_t row = rank_in_span(&view->spans[ALONG_Y], offset.y);
      uint32_t bit = (uint32_t)(row * view_length(view, ALONG_X) + column);
      count += !bit_array_has(listed, bit);
      bit_array_set(listed, bit, 1);
    }
  }
  return count;
}

uint32_t view_list(const View *view, uint64_t *listed) {
  memset(listed, 0, view_words(view) * sizeof *listed);
  uint32_t count = list_view_plane(view, ALONG_X, listed);
  return count + list_view_plane(view, ALONG_Y, listed);
}

Point view_tile(const View *view, uint32_t bit) {
  uint32_t width = (uint32_t)view_length(view, ALONG_X);
  return point_at(coordinate_of_rank(&view->spans[ALONG_X], (int32_t)(bit % width)),
                  coordinate_of_rank(&view->spans[ALONG_Y], (int32_t)(bit / width)));
}
