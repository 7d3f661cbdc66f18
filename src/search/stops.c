#include "search/stops.h"

#include <string.h>

/* A word holds eight tiles of a row, one to a byte, and their flags are the bytes' lowest bits. */
#define EACH_BYTE UINT64_C(0x0101010101010101)

/* Multiplying by these gathers those flags in the top byte, in their order or in reverse. */
#define GATHER UINT64_C(0x0102040810204080)
#define GATHER_REVERSED UINT64_C(0x8040201008040201)

/* The flags of those of eight tiles at which a run stops. WALKABLE is the lowest bit of a mark. */
INLINE uint64_t stop_flags(const uint8_t *marks, ptrdiff_t stride, unsigned step) {
  const uint8_t *left = marks + step_offset(step_anticlockwise(step), stride);
  const uint8_t *right = marks + step_offset(step_clockwise(step), stride);
  ptrdiff_t ahead = step_offset(step, stride);
  uint64_t ends_on_left = load_little_endian(left) & ~load_little_endian(left - ahead);
  uint64_t ends_on_right = load_little_endian(right) & ~load_little_endian(right - ahead);
  return (~load_little_endian(marks) | ends_on_left | ends_on_right) & EACH_BYTE;
}

INLINE void set_byte(const Plane *plane, Point at, uint64_t byte) {
  plane->bits[plane_bit(plane, at) / 8] = (uint8_t)byte;
}

/* A row of a patch is a byte of each plane that runs across, and a column one of each that runs
 * down. The latter are gathered side by side, a bit from each row. */
static void lay_patch(const Stops *stops, const Map *map, const uint8_t *marks, uint32_t patch) {
  enum { NORTHWARD, EASTWARD, SOUTHWARD, WESTWARD };
  const Plane *planes = stops->planes;
  int32_t left = (int32_t)(patch % stops->patches_across) * PATCH;
  int32_t top = (int32_t)(patch / stops->patches_across) * PATCH;
  uint64_t northward = 0;
  uint64_t southward = 0;
  for (int32_t row = 0; row < PATCH; row++) {
    Point at = {left, top + row};
    uint64_t flags[STRAIGHT_STEPS] = {EACH_BYTE, EACH_BYTE, EACH_BYTE, EACH_BYTE};
    if (at.y >= 1 && at.y <= map->height) {
      UNROLLED
      for (unsigned step = 0; step < STRAIGHT_STEPS; step++)
        flags[step] = stop_flags(marks + tile_index(map, at), map->stride, step);
    }
    set_byte(&planes[EASTWARD], at, flags[EASTWARD] * GATHER >> 56);
    set_byte(&planes[WESTWARD], at, flags[WESTWARD] * GATHER_REVERSED >> 56);
    southward |= flags[SOUTHWARD] << row;
    northward |= flags[NORTHWARD] << (PATCH - 1 - row);
  }
  for (int32_t column = 0; column < PATCH; column++) {
    set_byte(&planes[SOUTHWARD], point_at(left + column, top), southward >> 8 * column);
    set_byte(&planes[NORTHWARD], point_at(left + column, top), northward >> 8 * column);
  }
}

/* Runs across the map follow its rows, and runs down it its columns. Those to the west and the
 * north count from the far end. The sizes are in tiles, and whole patches. */
static Plane plane_for(unsigned step, uint32_t width, uint32_t height, uint8_t *bits) {
  Plane plane = {bits, 0, step_x[step] ? 1 : height, step_x[step] ? width : 1};
  if (step_x[step] + step_y[step] > 0) return plane;
  plane.origin = width * height - 1;
  plane.per_x = 0 - plane.per_x;
  plane.per_y = 0 - plane.per_y;
  return plane;
}

/* Shares out the block, and makes every patch stale. */
static bool start_planes(Stops *stops, const Map *map, Shortage *shortage) {
  uint32_t across = ((uint32_t)map->width + 2 + PATCH - 1) / PATCH;
  uint32_t down = ((uint32_t)map->height + 2 + PATCH - 1) / PATCH;
  uint32_t patches = across * down;
  size_t plane_size =
      (size_t)patches * PATCH + sizeof(uint64_t); /* a load may start in the last byte */
  uint64_t size =
      (uint64_t)patches * (sizeof(uint32_t) + 1) + (uint64_t)STRAIGHT_STEPS * plane_size;
  if (!require_block(&stops->block, size, shortage)) return false;
  memset(stops->block.memory, 0, (size_t)size);
  stops->patches_across = across;
  stops->stale = (uint32_t *)stops->block.memory;
  stops->is_stale = (uint8_t *)(stops->stale + patches);
  for (unsigned step = 0; step < STRAIGHT_STEPS; step++) {
    uint8_t *bits = stops->is_stale + patches + step * plane_size;
    stops->planes[step] = plane_for(step, across * PATCH, down * PATCH, bits);
  }
  stops->stale_count = 0;
  for (uint32_t patch = 0; patch < patches; patch++) make_patch_stale(stops, patch);
  stops->block.is_current = true;
  return true;
}

bool stops_prepare(Stops *stops, const Map *map, const uint8_t *marks, Shortage *shortage) {
  if (!stops->block.is_current && !start_planes(stops, map, shortage)) return false;
  for (uint32_t i = 0; i < stops->stale_count; i++) {
    lay_patch(stops, map, marks, stops->stale[i]);
    stops->is_stale[stops->stale[i]] = false;
  }
  stops->stale_count = 0;
  return true;
}

void stops_add(Stops *stops, Point at) {
  for (unsigned step = 0; step < STRAIGHT_STEPS; step++) {
    uint32_t bit = plane_bit(&stops->planes[step], at);
    stops->planes[step].bits[bit / 8] |= (uint8_t)(1U << bit % 8);
  }
  make_patch_stale(stops, (uint32_t)at.y / PATCH * stops->patches_across + (uint32_t)at.x / PATCH);
}
