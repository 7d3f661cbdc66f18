/* Shapes say where rooms are and who neighbours whom, and nothing else. All is 0-based. */
#ifndef MAZE_CORE_SHAPE_H
#define MAZE_CORE_SHAPE_H

#include "core/base.h"

#define MAX_ROOMS (1 << 28)

/* An index into an array with an entry per room. Rows have a spare cell after them, and there is a
 * spare row above and below, so that a square room's neighbours need no bounds check. Cell 0 is
 * never a room. */
typedef uint32_t Cell;

/* A wall between two rooms belongs to one of them: its number is that cell * 4 + its side. */
typedef uint32_t Wall;

/* On a hex, NORTH is north-west. In a polar maze, WEST is anticlockwise and NORTH is inward. */
enum { WEST, NORTH, NORTH_EAST, DOWNSTAIRS };

typedef enum { SQUARE, HEX, TRIANGLE, POLAR } Tiling;
typedef enum { NO_WRAP, CYLINDER, TORUS } Wrap;

enum { MAX_WAYS = 8, MAX_BANDS = 24 };

/* Polar rings that all have the same number of rooms. */
typedef struct Band {
  uint32_t first_ring, first_room, ring_size;
} Band;

typedef struct Shape {
  Tiling tiling;
  Wrap wrap;
  uint32_t width, height, floors; /* a polar width is that of the outer ring */
  uint32_t stride, floor_rooms, floor_cells, rooms, cells;
  uint32_t band_count;
  Band bands[MAX_BANDS];
} Shape;

typedef struct Place {
  uint32_t x, y, floor;
} Place;

/* The ways out of a room: clockwise from the top, then downstairs and upstairs. */
typedef struct Ways {
  unsigned count;
  Cell to[MAX_WAYS];
  Wall wall[MAX_WAYS];
} Ways;

/* Sizes are from 1 to MAX_ROOMS. False if they make more than MAX_ROOMS rooms in all. */
INTERNAL bool shape_init(Shape *shape, Tiling tiling, Wrap wrap, uint32_t width, uint32_t height,
                         uint32_t floors);

INTERNAL uint32_t shape_row_size(const Shape *shape, uint32_t y);
INTERNAL Cell shape_cell(const Shape *shape, Place place);
INTERNAL Place shape_place(const Shape *shape, Cell cell);
INTERNAL void shape_ways(const Shape *shape, Cell cell, Ways *ways);

/* Rooms are numbered without gaps in reading order, floor by floor. */
INLINE uint32_t room_of_cell(const Shape *shape, Cell cell) {
  if (shape->tiling == POLAR) return cell - 1;
  return cell - shape->width - cell / shape->stride;
}

INLINE Cell cell_of_room(const Shape *shape, uint32_t room) {
  if (shape->tiling == POLAR) return room + 1;
  return room + shape->stride + room / shape->width;
}

INLINE Wall wall_of(Cell owner, unsigned side) {
  return owner * 4 + side;
}

#endif
