#include "search/sight.h"

#include <stdlib.h>
#include <string.h>

/* The slope of the edge before a column, at some depth: (2 * column - 1) / (2 * depth). */
typedef struct Slope {
  int32_t rise, run;
} Slope;

/* Light between two slopes. */
typedef struct Beam {
  Slope low, high;
} Beam;

/* A quarter of the circle. A row lies `depth` steps ahead of the eye, with its columns across. */
typedef struct Cone {
  const Map *map;
  Point eye, ahead, across;
} Cone;

static Cone cone_toward(const Map *map, Point eye, int quarter) {
  static const Point directions[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  Cone cone = {map, eye, directions[quarter], directions[(quarter + 1) % 4]};
  return cone;
}

INLINE Slope edge_before(int32_t column, int32_t depth) {
  Slope slope = {2 * column - 1, 2 * depth};
  return slope;
}

/* The column that a slope passes through. Between two it is the later, unless `early`. */
INLINE int32_t column_at(Slope slope, int32_t depth, bool early) {
  /* Slopes are from -1 up, so adding `depth` columns makes the division round down. */
  uint64_t above = (uint64_t)(2 * (int64_t)depth * (slope.rise + slope.run) + slope.run - early);
  return (int32_t)(above / (2 * (uint64_t)slope.run)) - depth;
}

INLINE bool lights_centre(Beam beam, int32_t column, int32_t depth) {
  return (int64_t)column * beam.low.run >= (int64_t)depth * beam.low.rise &&
         (int64_t)column * beam.high.run <= (int64_t)depth * beam.high.rise;
}

INLINE void mark_seen(View *view, Point at) {
  uint32_t x = (uint32_t)(at.x - view->corner.x), y = (uint32_t)(at.y - view->corner.y);
  int64_t dx = at.x - view->eye.x, dy = at.y - view->eye.y;
  if (x < (uint32_t)view->width && y < (uint32_t)view->height)
    view->seen[(size_t)y * (size_t)view->width + x] |= dx * dx + dy * dy <= view->radius_squared;
}

/* Marks what a beam lights in one row, and adds the parts of it that get through to `beams`. */
INLINE Beam *cast_row(const Cone *cone, View *view, Beam beam, int32_t depth, Beam *beams) {
  const Map *map = cone->map;
  int32_t column = column_at(beam.low, depth, false), last = column_at(beam.high, depth, true);
  Point at = {cone->eye.x + depth * cone->ahead.x + column * cone->across.x,
              cone->eye.y + depth * cone->ahead.y + column * cone->across.y};
  bool passing = false;
  for (int32_t first = column; column <= last; column++) {
    bool opaque = !map_contains(map, at) || map->opaque[map->tiles[tile_index(map, at)]];
    if (opaque || (column > first && column < last) || lights_centre(beam, column, depth))
      mark_seen(view, at);
    if (passing && opaque) beams++->high = edge_before(column, depth);
    if (!passing && !opaque) beams->low = column == first ? beam.low : edge_before(column, depth);
    passing = !opaque;
    at.x += cone->across.x, at.y += cone->across.y;
  }
  if (passing) beams++->high = beam.high;
  return beams;
}

/* Follows a beam row by row. `beams` and `spare` each have room for all the beams of a row. */
static void cast(const Cone *cone, View *view, Beam beam, Beam *beams, Beam *spare) {
  Beam *end = beams + 1;
  beams[0] = beam;
  for (int32_t depth = 1; depth <= view->reach && end > beams; depth++) {
    Beam *next = spare, *next_end = spare;
    for (const Beam *each = beams; each < end; each++)
      next_end = cast_row(cone, view, *each, depth, next_end);
    spare = beams, beams = next, end = next_end;
  }
}

/* Beams of one row lie at least a tile's shadow apart, and within the map. */
static size_t most_beams(const View *view) {
  return 2 * (size_t)MIN(view->width, view->height) + 6;
}

uint64_t view_plan(View *view, const Map *map, Point eye, double radius) {
  memset(view, 0, sizeof *view);
  if (!map_contains(map, eye)) return 0;
  radius = MIN(radius, 2.0 * MAX_TILES);
  view->eye = eye;
  view->reach = (int32_t)MIN(radius, MAX(map->width, map->height));
  view->radius_squared = (int64_t)(radius * radius);
  view->corner.x = MAX(eye.x - view->reach, 1);
  view->corner.y = MAX(eye.y - view->reach, 1);
  view->width = MIN(eye.x + view->reach, map->width) - view->corner.x + 1;
  view->height = MIN(eye.y + view->reach, map->height) - view->corner.y + 1;
  return 2 * most_beams(view) * sizeof(Beam) + (uint64_t)view->width * (uint64_t)view->height;
}

void view_cast(View *view, const Map *map, void *memory) {
  if (view->width == 0) return;
  Beam *beams = (Beam *)memory, whole = {{-1, 1}, {1, 1}};
  view->seen = (uint8_t *)(beams + 2 * most_beams(view));
  memset(view->seen, 0, (size_t)view->width * (size_t)view->height);
  mark_seen(view, view->eye);
  for (int quarter = 0; quarter < 4; quarter++) {
    Cone cone = cone_toward(map, view->eye, quarter);
    cast(&cone, view, whole, beams, beams + most_beams(view));
  }
}

bool view_has(const View *view, Point at) {
  uint32_t x = (uint32_t)(at.x - view->corner.x), y = (uint32_t)(at.y - view->corner.y);
  return x < (uint32_t)view->width && y < (uint32_t)view->height &&
         view->seen[(size_t)y * (size_t)view->width + x];
}

/* The same cast, with a beam no wider than the target: too narrow for any shadow to split it. */
bool map_sees(const Map *map, Point eye, Point target) {
  if (!map_contains(map, eye) || !map_contains(map, target)) return false;
  int32_t dx = target.x - eye.x, dy = target.y - eye.y, depth = MAX(abs(dx), abs(dy));
  uint8_t seen = depth == 0;
  View view = {eye, target, 1, 1, depth, INT64_MAX, &seen};
  for (int quarter = 0; quarter < 4 && !seen; quarter++) {
    Cone cone = cone_toward(map, eye, quarter);
    if (dx * cone.ahead.x + dy * cone.ahead.y != depth) continue;
    int32_t column = dx * cone.across.x + dy * cone.across.y;
    Beam beam = {edge_before(column, depth), edge_before(column + 1, depth)}, beams[4];
    if (column == -depth) beam.low.rise++;
    if (column == depth) beam.high.rise--;
    cast(&cone, &view, beam, beams, beams + 2);
  }
  return seen;
}
