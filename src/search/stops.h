/* Where a straight run must stop in jump point search: at a wall, or at a tile beside which a wall
 * has just ended, so that a shortest path may turn there.
 *
 * For each straight step there is a plane with a bit for each tile, ordered so that a run goes
 * towards higher bits. So one load and one count of zeros cover 56 tiles. Harabor and Grastien's
 * block-based scan finds the stops anew from three rows of bits; here they are kept. They are laid
 * in patches of 8 by 8 tiles, and an edit has only its own patches laid again, before the next
 * search. */
#ifndef MAZE_SEARCH_STOPS_H
#define MAZE_SEARCH_STOPS_H

#include "search/ground.h"
#include "search/memory.h"

enum { PATCH = 8 };

/* A tile's bit is origin + x * per_x + y * per_y, modulo 2^32. */
typedef struct Plane {
  uint8_t *bits;
  uint32_t origin, per_x, per_y;
} Plane;

typedef struct Stops {
  Block block; /* current if all but the stale patches are right */
  Plane planes[STRAIGHT_STEPS];
  uint32_t patches_across;
  uint8_t *is_stale; /* by patch */
  uint32_t *stale;   /* a list of them */
  uint32_t stale_count;
} Stops;

/* Makes the planes right for the marks. False if they lack memory. */
INTERNAL bool stops_prepare(Stops *stops, const Map *map, const uint8_t *marks, Shortage *shortage);

/* Makes a tile a stop in every direction, until the planes are next prepared. */
INTERNAL void stops_add(Stops *stops, Point at);

INLINE void make_patch_stale(Stops *stops, uint32_t patch) {
  if (stops->is_stale[patch]) return;
  stops->is_stale[patch] = true;
  stops->stale[stops->stale_count++] = patch;
}

/* Notes that a tile has become WALKABLE, or ceased to be. That matters to its neighbours too. */
INLINE void stops_note_change(Stops *stops, Point at) {
  if (!stops->block.is_current) return;
  uint32_t left = (uint32_t)(at.x - 1) / PATCH;
  uint32_t right = (uint32_t)(at.x + 1) / PATCH;
  uint32_t top = (uint32_t)(at.y - 1) / PATCH * stops->patches_across;
  uint32_t bottom = (uint32_t)(at.y + 1) / PATCH * stops->patches_across;
  make_patch_stale(stops, top + left);
  make_patch_stale(stops, top + right);
  make_patch_stale(stops, bottom + left);
  make_patch_stale(stops, bottom + right);
}

INLINE uint32_t plane_bit(const Plane *plane, Point at) {
  return plane->origin + (uint32_t)at.x * plane->per_x + (uint32_t)at.y * plane->per_y;
}

/* Compilers make this one load on a little-endian CPU. */
INLINE uint64_t load_little_endian(const uint8_t *b) {
  return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
         (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
}

/* The steps from a tile of the map to the next stop. The border is one, so there always is one. */
INLINE uint32_t run_length(const uint8_t *bits, uint32_t from) {
  enum { WHOLE_BITS = 56 }; /* those that a load has, wherever in a byte it starts */
  for (uint32_t bit = from + 1;; bit += WHOLE_BITS) {
    uint64_t ahead = load_little_endian(bits + bit / 8) >> bit % 8;
    if (ahead) return bit + lowest_bit(ahead) - from;
  }
}

#endif
