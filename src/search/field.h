/* A Field holds each tile's distance to the nearest goal, within a window that the range allows. */
#ifndef MAZE_SEARCH_FIELD_H
#define MAZE_SEARCH_FIELD_H

#include "search/search.h"

typedef struct Field {
  const Search *search;
  uint64_t revision; /* of the map; the field is stale when that has moved on */
  Point corner;      /* of the window, which has a border like a map */
  int32_t width, height;
  bool diagonal;
  bool in_steps; /* all steps cost the same: entries are 32-bit counts of them, not Costs */
  Cost range;
  Point farthest; /* of the tiles within reach; outside the map if there is none */
  void *entries;
} Field;

/* Sets up all but `entries`, and gives the bytes that they need. `range` is not negative. */
INTERNAL uint64_t field_plan(Field *field, Search *search, const Query *query, double range);

/* The query's sources are the goals, and are walkable. False if the search ran out of leads. */
INTERNAL bool field_measure(Field *field, Search *search, const Query *query);

/* Negative where no goal is within reach. */
INTERNAL double field_distance(const Field *field, Point at);

/* Takes one step towards the nearest goal. False at a goal, or out of reach. */
INTERNAL bool field_advance(const Field *field, Point *at);

#endif
