/* A Field has each tile's cost to the nearest goal, or from it, within a window that its range
 * allows. It follows the changes of its Map. A flight is a Field that leads away from another's
 * goals. */
#ifndef MAZE_SEARCH_FIELD_H
#define MAZE_SEARCH_FIELD_H

#include "search/costs.h"
#include "search/search.h"

typedef struct Field {
  Search *search;
  Mover mover;
  Points goals;
  Block goal_memory; /* for the caller to keep them in */
  double range;
  struct Field *threat; /* of a flight: the field that it flees, whose mover and goals count */
  Prices prices;
  Block entries; /* current if the costs were right at the revisions below */
  Costs costs;
  uint64_t edits, kinds_revision, layout_revision;
  uint64_t version; /* counts the changes of its entries; of a flight, its threat's at the last */
  bool is_repaired; /* so `costs.last` is no longer the farthest */
} Field;

/* The mover's costs and blocked points stay the caller's, and must live as long as the field.
 * `range` is not negative. The field has no goals yet. */
INTERNAL void field_init(Field *field, Search *search, const Mover *mover, Direction direction,
                         double range);
INTERNAL void flight_init(Field *flight, Field *threat);

/* The points stay the caller's too. */
INTERNAL void field_set_goals(Field *field, Points goals);

/* Makes the field right for the Map as it is now, which the functions below need. If `afresh`, it
 * is measured anew after any edit, as field_farthest needs. False if memory is short. */
INTERNAL bool field_update(Field *field, bool afresh, Shortage *shortage);

/* Negative where no goal is within reach. */
INTERNAL double field_distance(const Field *field, Point at);

/* Takes one step along a cheapest way to a goal, or back along one from it. False at a goal, and
 * out of reach. */
INTERNAL bool field_advance(const Field *field, Point *at);

/* False if no goal is where the mover fits. */
INTERNAL bool field_farthest(const Field *field, Point *at);

#endif
