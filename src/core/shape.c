#include "core/shape.h"

#include <string.h>

enum { FIRST_RING_SIZE = 6 }; /* the rooms around the one in the centre */

/* This fraction stands for pi, to keep libm out. */
enum { PI_NUMERATOR = 355, PI_DENOMINATOR = 113 };

/* The rooms of a ring, given those of the ring inside it. They double when they would otherwise be
 * 1.5 times as wide as deep: that is, when 2 * pi * ring / inner_size >= 3 / 2. */
static uint32_t size_of_ring(uint32_t ring, uint32_t inner_size) {
  if (ring == 0) return 1;
  if (ring == 1) return FIRST_RING_SIZE;
  bool too_wide = 4 * PI_NUMERATOR * ring >= 3 * PI_DENOMINATOR * inner_size;
  return too_wide ? 2 * inner_size : inner_size;
}

/* Sets the bands and the width. Gives the rooms of a floor, or some number over MAX_ROOMS. */
static uint64_t lay_out_rings(Shape *shape) {
  uint64_t rooms = 0;
  uint32_t inner_size = 0;
  for (uint32_t ring = 0; ring < shape->height && rooms <= MAX_ROOMS; ring++) {
    uint32_t size = size_of_ring(ring, inner_size);
    if (size != inner_size) {
      Band band = {ring, (uint32_t)rooms, size};
      shape->bands[shape->band_count++] = band;
    }
    rooms += size;
    inner_size = size;
  }
  shape->width = inner_size;
  return rooms;
}

/* Sets the totals of a shape that has its stride. False if there are too many rooms. */
static bool stack_floors(Shape *shape, uint64_t floor_rooms, uint64_t floor_cells,
                         uint32_t floors) {
  if (floor_rooms > MAX_ROOMS / floors) return false;
  shape->floors = floors;
  shape->floor_rooms = (uint32_t)floor_rooms;
  shape->floor_cells = (uint32_t)floor_cells;
  shape->rooms = shape->floor_rooms * floors;
  shape->cells = shape->floor_cells * floors + 2 * shape->stride;
  return true;
}

bool shape_init_lattice(Shape *shape, const Lattice *lattice, Wrap wrap, uint32_t width,
                        uint32_t height, uint32_t floors) {
  memset(shape, 0, sizeof *shape);
  shape->layout = ON_LATTICE;
  shape->lattice = *lattice;
  shape->square = lattice_is_square(lattice);
  shape->wrap = wrap;
  shape->width = width;
  shape->height = height;
  shape->stride = width + 1;
  return stack_floors(shape, (uint64_t)width * height, (uint64_t)shape->stride * height, floors);
}

bool shape_init_rings(Shape *shape, uint32_t rings, uint32_t floors) {
  memset(shape, 0, sizeof *shape);
  shape->layout = IN_RINGS;
  shape->wrap = NO_WRAP;
  shape->height = rings;
  shape->stride = 1;
  uint64_t floor_rooms = lay_out_rings(shape);
  return stack_floors(shape, floor_rooms, floor_rooms, floors);
}

static const Band *band_of_ring(const Shape *shape, uint32_t ring) {
  const Band *band = &shape->bands[shape->band_count - 1];
  while (band->first_ring > ring) band--;
  return band;
}

/* `room` counts from the first of its floor. */
static const Band *band_of_room(const Shape *shape, uint32_t room) {
  const Band *band = &shape->bands[shape->band_count - 1];
  while (band->first_room > room) band--;
  return band;
}

uint32_t shape_row_size(const Shape *shape, uint32_t y) {
  return shape->layout == IN_RINGS ? band_of_ring(shape, y)->ring_size : shape->width;
}

Cell shape_cell(const Shape *shape, Place place) {
  Cell origin = floor_start(shape, place.floor);
  if (shape->layout == ON_LATTICE) return origin + place.y * shape->stride + place.x;
  const Band *band = band_of_ring(shape, place.y);
  return origin + band->first_room + (place.y - band->first_ring) * band->ring_size + place.x;
}

Place shape_place(const Shape *shape, Cell cell) {
  Place place = {0, 0, 0};
  uint32_t index = cell - shape->stride;
  if (shape->floors > 1) {
    place.floor = index / shape->floor_cells;
    index %= shape->floor_cells;
  }
  uint32_t row_size = shape->stride;
  if (shape->layout == IN_RINGS) {
    const Band *band = band_of_room(shape, index);
    index -= band->first_room;
    place.y = band->first_ring;
    row_size = band->ring_size;
  }
  place.x = index % row_size;
  place.y += index / row_size;
  return place;
}

Cell shape_neighbour(const Shape *shape, Place at, Offset offset) {
  /* A step to -1 gives a very large number, so one comparison finds both edges. */
  at.x += (uint32_t)offset.dx;
  at.y += (uint32_t)offset.dy;
  if (at.x >= shape->width) {
    if (shape->wrap == NO_WRAP) return 0;
    at.x = offset.dx < 0 ? shape->width - 1 : 0;
  }
  if (at.y >= shape->height) {
    if (shape->wrap != TORUS) return 0;
    at.y = offset.dy < 0 ? shape->height - 1 : 0;
  }
  return shape_cell(shape, at);
}

/* Adds a way through a wall on a side of its owner, which is `from` if `owned` and else `to`. */
INLINE void add_way(Ways *ways, Cell from, Cell to, unsigned side, bool owned) {
  unsigned way = ways->count++;
  ways->to[way] = to;
  ways->wall[way] = wall_of(owned ? from : to, side);
}

static void add_lattice_ways(const Shape *shape, Cell cell, Place at, Ways *ways) {
  const Neighbourhood *around = neighbourhood_at(&shape->lattice, at.x, at.y);
  bool at_side = at.x == 0 || at.x + 1 == shape->width;
  bool at_end = at.y == 0 || at.y + 1 == shape->height;
  if (at_side || at_end) {
    for (unsigned i = 0; i < around->count; i++) {
      Offset offset = around->offsets[i];
      Cell to = shape_neighbour(shape, at, offset);
      if (to) add_way(ways, cell, to, offset.side, offset.owned);
    }
    return;
  }
  /* Most rooms are away from the edges, where every neighbour exists and none wraps. */
  const uint32_t stride = shape->stride;
  const unsigned count = around->count;
  for (unsigned way = 0; way < count; way++) {
    const Offset *offset = &around->offsets[way];
    Cell to = cell + (uint32_t)offset->dy * stride + (uint32_t)offset->dx;
    ways->to[way] = to;
    ways->wall[way] = wall_of(offset->owned ? cell : to, offset->side);
  }
  ways->count = count;
}

/* The ways lead outward, clockwise, inward and anticlockwise. A room owns the last two walls. */
static void add_ring_ways(const Shape *shape, Cell cell, Place at, Ways *ways) {
  uint32_t size = shape_row_size(shape, at.y);
  Cell ring_start = cell - at.x;
  if (at.y + 1 < shape->height) {
    uint32_t outer_count = shape_row_size(shape, at.y + 1) / size;
    Cell first_outer = ring_start + size + at.x * outer_count;
    for (uint32_t i = 0; i < outer_count; i++) add_way(ways, cell, first_outer + i, NORTH, false);
  }
  if (at.y == 0) return;
  uint32_t inner_size = shape_row_size(shape, at.y - 1);
  Cell clockwise = at.x + 1 < size ? cell + 1 : ring_start;
  Cell inward = ring_start - inner_size + (Cell)((uint64_t)at.x * inner_size / size);
  Cell anticlockwise = at.x > 0 ? cell - 1 : ring_start + size - 1;
  add_way(ways, cell, clockwise, WEST, false);
  add_way(ways, cell, inward, NORTH, true);
  add_way(ways, cell, anticlockwise, WEST, true);
}

void shape_ways(const Shape *shape, Cell cell, Ways *ways) {
  Place at = shape_place(shape, cell);
  ways->count = 0;
  if (shape->layout == IN_RINGS)
    add_ring_ways(shape, cell, at, ways);
  else
    add_lattice_ways(shape, cell, at, ways);
  if (at.floor > 0) add_way(ways, cell, cell - shape->floor_cells, DOWNSTAIRS, true);
  if (at.floor + 1 < shape->floors)
    add_way(ways, cell, cell + shape->floor_cells, DOWNSTAIRS, false);
}
