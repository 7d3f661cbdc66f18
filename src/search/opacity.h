/* Which tiles of a Map are opaque, as two planes of bits: one row by row, and one column by column.
 * From them a view reads 64 tiles at once, whichever way it looks.
 *
 * The planes are only a cache. They are laid a block at a time, and only once views have spent
 * several times as long in reading the tiles themselves. So a view never waits for more than its
 * own surroundings, and a Map that keeps changing loses little to planes that it can't keep. */
#ifndef MAZE_SEARCH_OPACITY_H
#define MAZE_SEARCH_OPACITY_H

#include "core/map.h"
#include "search/bit_array.h"

/* The way in which a line of tiles runs: a row along x, and a column along y. */
typedef enum { ALONG_X, ALONG_Y } Along;

typedef struct Opacity {
  MapListener listener; /* first, so that it has the address of the whole */
  Map *map;
  uint64_t *planes[2]; /* by Along; the bits of a block mean nothing until it is laid */
  uint32_t *laid_in;   /* for each block, the era in which it was last laid */
  uint32_t era;        /* a new one forgets every block at once */
  uint64_t credit;     /* the tiles that views have read one by one, less the price of blocks */
  uint32_t edits;      /* since the last view */
  bool is_listening;
  uint64_t kinds_revision;
  bool opaque[TILE_KINDS]; /* as the blocks of this era were laid */
} Opacity;

/* The size of an Opacity with its planes, which is a little over a quarter of a byte a tile. */
INTERNAL uint64_t opacity_bytes(const Map *map);

/* `opacity` has opacity_bytes(map) bytes, and lives as long as the Map does. */
INTERNAL void opacity_init(Opacity *opacity, Map *map);

/* Whether the planes are right for a rectangle, given by two corners, until the Map next changes.
 * What lies past a side of the map is taken from the other side. It first lays as many of the
 * rectangle's blocks as the credit pays for. */
INTERNAL bool opacity_covers(Opacity *opacity, Point first, Point last);

/* A tile's place in a plane. */
INLINE uint32_t opacity_index(const Map *map, Along along, Point at) {
  if (along == ALONG_X) return (uint32_t)((at.y - 1) * map->width + at.x - 1);
  return (uint32_t)((at.x - 1) * map->height + at.y - 1);
}

/* What a plane would hold for 1 to 64 tiles in a line on the map, from the tiles themselves. */
INLINE uint64_t opacity_of_tiles(const Map *map, Along along, Point first, int32_t count) {
  const uint8_t *tiles = map->tiles + tile_index(map, first);
  ptrdiff_t step = along == ALONG_X ? 1 : map->stride;
  uint64_t bits = 0;
  for (ptrdiff_t i = count - 1; i >= 0; i--) bits = 2 * bits + map->opaque[tiles[i * step]];
  return bits;
}

#endif
