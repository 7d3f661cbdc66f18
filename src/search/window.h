/* A rectangle of a Map, for arrays that have an entry for each of its tiles and a border all round.
 * It may lie across a wrap. */
#ifndef MAZE_SEARCH_WINDOW_H
#define MAZE_SEARCH_WINDOW_H

#include "search/mover.h"

typedef struct Window {
  const Map *map;
  Point corner; /* of the border, so the first tile is one further each way */
  int32_t width, height;
} Window;

/* In this, an entry's index is the tile's. */
INLINE Window whole_map(const Map *map) {
  Window window = {map, {0, 0}, map->width, map->height};
  return window;
}

INLINE uint64_t window_size(const Window *window) {
  return map_bytes(window->width, window->height);
}

INLINE ptrdiff_t window_stride(const Window *window) {
  return window->width + 2;
}

/* The index of a place's entry. For a place outside the window it is 0, which is in the border. */
INLINE uint32_t entry_index(const Window *window, Point at) {
  if (!map_contains(window->map, at)) return 0;
  Point inside =
      map_wrapped(window->map, point_at(at.x - window->corner.x, at.y - window->corner.y));
  if (inside.x < 1 || inside.x > window->width || inside.y < 1 || inside.y > window->height)
    return 0;
  return (uint32_t)(inside.y * window_stride(window) + inside.x);
}

INLINE Point entry_point(const Window *window, uint32_t index) {
  uint32_t stride = (uint32_t)window_stride(window);
  Point at = {window->corner.x + (int32_t)(index % stride),
              window->corner.y + (int32_t)(index / stride)};
  return map_wrapped(window->map, at);
}

#endif
