/* The tiles that a level may place things on. They are listed once, so that each rule takes only a
 * pass over that list and a shuffle. Stored seeds depend on the order of both. */
#ifndef MAZE_LAYOUT_SPOTS_H
#define MAZE_LAYOUT_SPOTS_H

#include "core/rng.h"
#include "search/field.h"

typedef struct Spot {
  uint32_t tile;
  uint32_t steps : 31; /* from the start */
  uint32_t is_dead_end : 1;
} Spot;

typedef struct Spots {
  int32_t width, height; /* of the Map */
  Spot *all;
  uint32_t *selected; /* tiles */
  uint32_t count, selected_count;
} Spots;

typedef struct SpotFilter {
  const Map *marks; /* of the same size, with what each tile counts as */
  uint8_t first_mark, last_mark;
  double least_steps;
  bool only_dead_ends;
} SpotFilter;

/* Lists the tiles that a field, which is up to date, reaches inside the Map's outer wall. Both
 * arrays have room for all the Map's tiles. */
INTERNAL void spots_list(Spots *spots, const Field *field);

INTERNAL void spots_select(Spots *spots, const SpotFilter *filter);

/* The Fisher-Yates shuffle of those selected, with the draws of `rng:shuffle`. */
INTERNAL void spots_shuffle(Spots *spots, Rng *rng);

#endif
