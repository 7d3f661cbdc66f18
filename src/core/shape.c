#include "core/shape.h"

#include <string.h>

/* A ring has twice the rooms of the one inside it when they would otherwise be 1.5 times as wide as
 * deep. 355/113 stands for pi, to keep libm out. Gives the rooms in all, or over MAX_ROOMS. */
static uint64_t lay_out_rings(Shape *shape) {
  uint64_t rooms = 0;
  uint32_t size = 0;
  for (uint32_t ring = 0; ring < shape->height && rooms <= MAX_ROOMS; ring++) {
    if (ring < 2 || 4 * 355 * ring >= 3 * 113 * size) {
      size = ring == 0 ? 1 : ring == 1 ? 6 : size * 2;
      Band band = {ring, (uint32_t)rooms, size};
      shape->bands[shape->band_count++] = band;
    }
    rooms += size;
  }
  shape->width = size;
  return rooms;
}

bool shape_init(Shape *shape, Tiling tiling, Wrap wrap, uint32_t width, uint32_t height,
                uint32_t floors) {
  memset(shape, 0, sizeof *shape);
  shape->tiling = tiling;
  shape->wrap = wrap;
  shape->width = width;
  shape->height = height;
  shape->floors = floors;
  uint64_t floor_rooms = tiling == POLAR ? lay_out_rings(shape) : (uint64_t)width * height;
  if (floor_rooms > MAX_ROOMS / floors) return false;
  shape->floor_rooms = (uint32_t)floor_rooms;
  shape->rooms = shape->floor_rooms * floors;
  shape->stride = tiling == POLAR ? 1 : width + 1;
  shape->floor_cells = tiling == POLAR ? shape->floor_rooms : shape->stride * height;
  shape->cells = shape->floor_cells * floors + 2 * shape->stride;
  return true;
}

static const Band *band_of_ring(const Shape *shape, uint32_t ring) {
  const Band *band = &shape->bands[shape->band_count - 1];
  while (band->first_ring > ring) band--;
  return band;
}

uint32_t shape_row_size(const Shape *shape, uint32_t y) {
  return shape->tiling == POLAR ? band_of_ring(shape, y)->ring_size : shape->width;
}

Cell shape_cell(const Shape *shape, Place place) {
  Cell origin = shape->stride + place.floor * shape->floor_cells;
  if (shape->tiling != POLAR) return origin + place.y * shape->stride + place.x;
  const Band *band = band_of_ring(shape, place.y);
  return origin + band->first_room + (place.y - band->first_ring) * band->ring_size + place.x;
}

Place shape_place(const Shape *shape, Cell cell) {
  uint32_t offset = cell - shape->stride, floor = 0;
  if (shape->floors > 1) {
    floor = offset / shape->floor_cells;
    offset %= shape->floor_cells;
  }
  Band rows = {0, 0, shape->stride};
  if (shape->tiling == POLAR) {
    const Band *band = &shape->bands[shape->band_count - 1];
    while (band->first_room > offset) band--;
    rows = *band;
  }
  offset -= rows.first_room;
  Place place = {offset % rows.ring_size, rows.first_ring + offset / rows.ring_size, floor};
  return place;
}

/* Each wall belongs to the room that is east of it, south of it or above it. */
INLINE void add_way(Ways *ways, Cell from, Cell to, unsigned side, bool owned) {
  ways->to[ways->count] = to;
  ways->wall[ways->count++] = wall_of(owned ? from : to, side);
}

/* Adds the way to the room dx and dy away, if the edges and the wrap let there be one. */
INLINE void add_step(const Shape *shape, Cell cell, Place at, int dx, int dy, unsigned side,
                     Ways *ways) {
  at.x += (uint32_t)dx;
  at.y += (uint32_t)dy;
  if (at.x >= shape->width) {
    if (shape->wrap == NO_WRAP) return;
    at.x = dx < 0 ? shape->width - 1 : 0;
  }
  if (at.y >= shape->height) {
    if (shape->wrap != TORUS) return;
    at.y = dy < 0 ? shape->height - 1 : 0;
  }
  add_way(ways, cell, shape_cell(shape, at), side, dy < 0 || (dy == 0 && dx < 0));
}

/* A triangle is a square with only one of its ways north and south. The first points up. */
static void add_square_ways(const Shape *shape, Cell cell, Place at, Ways *ways) {
  bool square = shape->tiling == SQUARE, points_up = (at.x + at.y) % 2 == 0;
  if (square || !points_up) add_step(shape, cell, at, 0, -1, NORTH, ways);
  add_step(shape, cell, at, 1, 0, WEST, ways);
  if (square || points_up) add_step(shape, cell, at, 0, 1, NORTH, ways);
  add_step(shape, cell, at, -1, 0, WEST, ways);
}

/* Every second row lies half a room to the right. */
static void add_hex_ways(const Shape *shape, Cell cell, Place at, Ways *ways) {
  int east = (int)(at.y % 2), west = east - 1;
  add_step(shape, cell, at, east, -1, NORTH_EAST, ways);
  add_step(shape, cell, at, 1, 0, WEST, ways);
  add_step(shape, cell, at, east, 1, NORTH, ways);
  add_step(shape, cell, at, west, 1, NORTH_EAST, ways);
  add_step(shape, cell, at, -1, 0, WEST, ways);
  add_step(shape, cell, at, west, -1, NORTH, ways);
}

static void add_polar_ways(const Shape *shape, Cell cell, Place at, Ways *ways) {
  uint32_t size = shape_row_size(shape, at.y);
  Cell ring = cell - at.x;
  if (at.y + 1 < shape->height) {
    uint32_t outer = shape_row_size(shape, at.y + 1) / size;
    for (uint32_t i = 0; i < outer; i++)
      add_way(ways, cell, ring + size + at.x * outer + i, NORTH, false);
  }
  if (at.y == 0) return;
  uint32_t inner_size = shape_row_size(shape, at.y - 1);
  add_way(ways, cell, at.x + 1 < size ? cell + 1 : ring, WEST, false);
  add_way(ways, cell, ring - inner_size + (Cell)((uint64_t)at.x * inner_size / size), NORTH, true);
  add_way(ways, cell, at.x > 0 ? cell - 1 : ring + size - 1, WEST, true);
}

void shape_ways(const Shape *shape, Cell cell, Ways *ways) {
  Place at = shape_place(shape, cell);
  ways->count = 0;
  if (shape->tiling == POLAR)
    add_polar_ways(shape, cell, at, ways);
  else if (shape->tiling == HEX)
    add_hex_ways(shape, cell, at, ways);
  else
    add_square_ways(shape, cell, at, ways);
  if (at.floor > 0) add_way(ways, cell, cell - shape->floor_cells, DOWNSTAIRS, true);
  if (at.floor + 1 < shape->floors)
    add_way(ways, cell, cell + shape->floor_cells, DOWNSTAIRS, false);
}
