/* The regions of a Map. Two tiles are in the same one if a mover can go from each to the other, so
 * a one-way link joins two only as part of a round trip. */
#ifndef MAZE_SEARCH_REGIONS_H
#define MAZE_SEARCH_REGIONS_H

#include "search/breadth.h"
#include "search/strong.h"

typedef struct Regions {
  uint32_t
      *labels;     /* by tile: its region from 1, in the reading order of their first tiles, or 0 */
  uint32_t *tiles; /* those where the mover fits */
  uint32_t count, tile_count;
  Arc *arcs;
  uint32_t arc_capacity;
  uint32_t *scratch;
} Regions;

/* Labels that are kept after the search. They follow this in memory. */
typedef struct RegionLabels {
  int32_t width, height; /* of the Map */
} RegionLabels;

INLINE uint32_t region_label(const RegionLabels *labels, Point at) {
  bool inside = at.x >= 1 && at.x <= labels->width && at.y >= 1 && at.y <= labels->height;
  return inside ? ((const uint32_t *)(labels + 1))[at.y * (labels->width + 2) + at.x] : 0;
}

/* Takes the memory, but for `labels`, which has an entry for each of map_bytes. */
INTERNAL void regions_init(Regions *regions, const Map *map, uint32_t *labels, Arena *arena);

INTERNAL void regions_find(Regions *regions, const Mover *mover);

#endif
