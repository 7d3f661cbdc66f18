/* A rectangle of tiles, by its first and last column and row. */
#ifndef MAZE_LAYOUT_PATCH_H
#define MAZE_LAYOUT_PATCH_H

#include "core/map.h"

typedef struct Patch {
  int32_t left, top, right, bottom;
} Patch;

INLINE Patch patch_between(Point a, Point b) {
  Patch patch = {MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
  return patch;
}

/* A patch with a margin all round, as far as that is on the Map. */
INLINE Patch patch_around(Patch patch, int32_t margin, const Map *map) {
  Patch larger = {MAX(patch.left - margin, 1), MAX(patch.top - margin, 1),
                  MIN(patch.right + margin, map->width), MIN(patch.bottom + margin, map->height)};
  return larger;
}

INLINE bool patch_contains(Patch patch, Point at) {
  return at.x >= patch.left && at.x <= patch.right && at.y >= patch.top && at.y <= patch.bottom;
}

INLINE int32_t patch_width(Patch patch) {
  return patch.right - patch.left + 1;
}

INLINE int32_t patch_height(Patch patch) {
  return patch.bottom - patch.top + 1;
}

INLINE bool is_on_map_edge(const Map *map, Point at) {
  return at.x == 1 || at.y == 1 || at.x == map->width || at.y == map->height;
}

#endif
