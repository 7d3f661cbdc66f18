/* Fills a view with all that is seen from its eye, by the rule of beam.h, on rows of bits. */
#ifndef MAZE_SEARCH_SIGHT_H
#define MAZE_SEARCH_SIGHT_H

#include "search/view.h"

/* The way that the eye faces, as a unit vector, and half of the cone's angle, which is more than
 * nothing and less than half a turn. */
typedef struct SightCone {
  double facing_x, facing_y;
  double half_cosine, half_sine;
} SightCone;

typedef struct SightOptions {
  Points blocked; /* count as opaque */
  bool sealed;
  const SightCone *cone; /* NULL to look all round */
} SightOptions;

/* The memory that sight_cast needs for a planned view, whatever the options. */
INTERNAL uint64_t sight_bytes(const View *view);

/* The view was planned for the Opacity's Map. Its planes are put in `memory`. */
INTERNAL void sight_cast(View *view, Opacity *opacity, const SightOptions *options, void *memory);

#endif
