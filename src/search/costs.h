/* The entries of a field, and Dijkstra's algorithm on them. An entry is its tile's cost plus 1,
 * which leaves 0 for a place where the mover doesn't fit: no way there is ever an improvement. */
#ifndef MAZE_SEARCH_COSTS_H
#define MAZE_SEARCH_COSTS_H

#include "search/breadth.h"

#define AT_GOAL ((Cost)1)
#define OUT_OF_REACH UINT64_MAX

typedef struct Costs {
  Window window;
  const Mover *mover;
  Direction direction; /* LEAVING to measure from the goals, and ENTERING to measure to them */
  bool in_steps; /* all moves cost the same, so entries are a Breadth's: 32-bit counts of them */
  bool is_canonical; /* only such paths need be followed; nodes have their last step as their parent
                      */
  Cost highest;      /* the entry at the end of the range */
  void *entries;
  const struct Costs
      *within;   /* if not NULL, only what this one reaches counts; the window is its */
  uint32_t last; /* the entry that was settled last, which is the farthest; or 0 */
} Costs;

INLINE Cost cost_entry(const Costs *costs, uint32_t index) {
  if (!costs->in_steps) return ((const Cost *)costs->entries)[index];
  uint32_t steps = ((const uint32_t *)costs->entries)[index];
  return steps == UNVISITED ? OUT_OF_REACH : steps;
}

INLINE void set_cost_entry(Costs *costs, uint32_t index, Cost entry) {
  if (costs->in_steps)
    ((uint32_t *)costs->entries)[index] = (uint32_t)entry;
  else
    ((Cost *)costs->entries)[index] = entry;
}

INLINE bool is_reached(Cost entry) {
  return entry != NO_ENTRY && entry != OUT_OF_REACH;
}

/* The fixed-point cost that a reached entry stands for. */
INLINE Cost entry_cost(const Costs *costs, Cost entry) {
  return (entry - AT_GOAL) * (costs->in_steps ? costs->mover->prices->least_straight : 1);
}

/* Makes each entry OUT_OF_REACH where the mover fits, and NO_ENTRY elsewhere. */
INTERNAL void costs_clear(Costs *costs);

/* The moves from a place to those where the mover fits, and along its links. `outward` ones lead
 * away from the goals, as the measuring does. */
INTERNAL Moves costs_moves(const Costs *costs, Point at, bool outward);

/* What a place's entry would be by the current one of its inward moves; OUT_OF_REACH if that leads
 * to nothing reached. */
INTERNAL Cost entry_by_move(const Costs *costs, const Moves *inward);

/* The lowest that a place's entry could be by any one move. */
INTERNAL Cost entry_by_neighbours(const Costs *costs, Point at);

/* A search that counts the steps of entries that are `in_steps`, once it has been given its start.
 */
INTERNAL Breadth costs_breadth(const Costs *costs, uint32_t *queue);

/* Dijkstra's algorithm. The frontier holds indices of entries, with the entries as their estimates,
 * and this lowers all others that they lead to. False if that takes more nodes than the budget. */
INTERNAL bool costs_spread(Costs *costs, Frontier *frontier, uint64_t budget);

#endif
