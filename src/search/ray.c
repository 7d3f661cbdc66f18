#include "search/ray.h"

#include "core/touch.h"

#include <float.h>

/* A ray's progress in x or in y. Its times are in lengths of dx, dy. */
typedef struct RayAxis {
  int32_t tile, step;
  double speed;     /* not negative */
  double first_gap; /* from the start to the first border ahead */
  int32_t crossed;  /* borders */
} RayAxis;

static RayAxis start_ray_axis(double position, double direction) {
  int32_t tile = (int32_t)position; /* rounded towards 0, so it may be one out */
  if (position >= tile + 0.5) tile++;
  if (position < tile - 0.5) tile--;
  if (position == tile - 0.5 && direction < 0) tile--;
  int32_t step = direction < 0 ? -1 : 1;
  RayAxis axis = {tile, step, direction * step, (tile - position) * step + 0.5, 0};
  return axis;
}

/* When the ray leaves its column or row. It is worked out afresh, as a sum would drift, and would
 * miss the corners that a ray meets exactly. */
static double time_of_leaving(const RayAxis *axis) {
  return axis->speed > 0 ? (axis->first_gap + axis->crossed) / axis->speed : DBL_MAX;
}

/* When the ray would have entered the column or row in which it starts. */
static double time_of_entering(const RayAxis *axis) {
  return axis->speed > 0 ? (axis->first_gap - 1) / axis->speed : -DBL_MAX;
}

static void cross_border(RayAxis *axis) {
  axis->tile += axis->step;
  axis->crossed++;
}

static bool stops_ray(const Map *map, int32_t x, int32_t y) {
  Point at = map_wrapped(map, point_at(x, y));
  return !map_contains(map, at) || map->opaque[map->tiles[tile_index(map, at)]];
}

/* Takes a ray through a corner, or into the wall beside it if there is one on each hand. Gives
 * whether it enters its new tile by the left or the right. A side that is against another wall
 * can't be hit. */
static bool cross_corner(const Map *map, RayAxis *x, RayAxis *y) {
  bool is_wall_beside = stops_ray(map, x->tile + x->step, y->tile);
  bool is_wall_above_or_below = stops_ray(map, x->tile, y->tile + y->step);
  cross_border(x);
  if (is_wall_beside && is_wall_above_or_below) return true;
  cross_border(y);
  return !is_wall_above_or_below;
}

bool ray_cast(const Map *map, const Ray *ray, RayHit *hit) {
  RayAxis x = start_ray_axis(ray->x, ray->dx);
  RayAxis y = start_ray_axis(ray->y, ray->dy);
  bool is_sideways = time_of_entering(&x) >= time_of_entering(&y);
  double distance = 0;
  while (!stops_ray(map, x.tile, y.tile)) {
    double time_x = time_of_leaving(&x);
    double time_y = time_of_leaving(&y);
    distance = MIN(time_x, time_y) * ray->length;
    if (distance > ray->range) return false;
    if (time_x == time_y) {
      is_sideways = cross_corner(map, &x, &y);
    } else {
      is_sideways = time_x < time_y;
      cross_border(is_sideways ? &x : &y);
    }
  }
  hit->distance = distance;
  hit->tile = map_wrapped(map, point_at(x.tile, y.tile));
  if (is_sideways)
    hit->side = x.step > 0 ? HIT_LEFT : HIT_RIGHT;
  else
    hit->side = y.step > 0 ? HIT_TOP : HIT_BOTTOM;
  return true;
}
