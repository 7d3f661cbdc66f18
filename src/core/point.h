/* A place on a Map. */
#ifndef MAZE_CORE_POINT_H
#define MAZE_CORE_POINT_H

#include "core/base.h"

/* Coordinates run from 1, as in Lua. */
typedef struct Point {
  int32_t x, y;
} Point;

INLINE Point point_at(int32_t x, int32_t y) {
  Point point = {x, y};
  return point;
}

INLINE bool same_point(Point a, Point b) {
  return a.x == b.x && a.y == b.y;
}

typedef struct Points {
  const Point *at;
  uint32_t count;
} Points;

#endif
