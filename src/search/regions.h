/* The parts of a Map that can't reach each other, and digging to join them. */
#ifndef MAZE_SEARCH_REGIONS_H
#define MAZE_SEARCH_REGIONS_H

#include "core/map.h"

typedef struct Regions {
  uint32_t *labels; /* per tile index: its region from 1, in reading order, or 0 */
  uint32_t *tiles;  /* the walkable tile indices, region by region */
  uint32_t count, tile_count;
} Regions;

/* `labels` and `tiles` have an entry for each of map_bytes. */
INTERNAL void regions_find(Regions *regions, const Map *map, uint32_t *labels, uint32_t *tiles);

/* Turns few solid tiles into `floor`, if that is walkable, so that one region is left. It digs in
 * the outermost tiles only where nothing else helps. Gives the number of tiles dug. */
INTERNAL uint32_t map_connect(Map *map, uint8_t floor, Arena *arena);

#endif
