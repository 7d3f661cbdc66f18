/* What can be seen on a Map, by symmetric shadowcasting: a clear tile is seen if its centre is lit
 * and an opaque one if any of it is, and shadows are those of diamonds. Slopes are exact fractions.
 * So between clear tiles, if A sees B then B sees A. */
#ifndef MAZE_SEARCH_SIGHT_H
#define MAZE_SEARCH_SIGHT_H

#include "core/map.h"

/* A byte per tile of a window of the map, 1 where seen. */
typedef struct View {
  Point eye, corner;
  int32_t width, height, reach;
  int64_t radius_squared;
  uint8_t *seen;
} View;

/* Sets up a view for a radius that is not negative, and gives the bytes of memory that it needs. */
INTERNAL uint64_t view_plan(View *view, const Map *map, Point eye, double radius);
INTERNAL void view_cast(View *view, const Map *map, void *memory);
INTERNAL bool view_has(const View *view, Point at);

INTERNAL bool map_sees(const Map *map, Point eye, Point target);

#endif
