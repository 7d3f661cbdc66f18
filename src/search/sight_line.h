/* Sight from one tile to one other, by the rule of beam.h, and the line of tiles that it follows.
 */
#ifndef MAZE_SEARCH_SIGHT_LINE_H
#define MAZE_SEARCH_SIGHT_LINE_H

#include "core/map.h"
#include "search/beam.h"

/* The memory that map_sees needs for so many blocked points. */
INTERNAL uint64_t sees_bytes(uint32_t blocked_count);

/* `memory` may be NULL if nothing is blocked. */
INTERNAL bool map_sees(const Map *map, Point eye, Point target, Points blocked, bool sealed,
                       void *memory);

/* A line of tiles. Once it is made, it doesn't refer to its Map. */
typedef struct SightLine {
  Point map_size;
  Point start, ahead, across;
  BeamEdge edge;
  int32_t depth;     /* the tiles that have been given */
  int32_t length;    /* in tiles, with both ends */
  bool is_backwards; /* whether it starts at `b` */
} SightLine;

/* The line between two tiles of the map. It has the same tiles whichever is `a`, and if either sees
 * the other, none between them is opaque. */
INTERNAL SightLine sight_line(const Map *map, Point a, Point b);

/* Gives the next tile, `length` times. */
INTERNAL Point sight_line_next(SightLine *line);

#endif
