/* Mends a field after a few edits, without measuring it all again: most edits change few distances.
 * This is Ramalingam and Reps's algorithm for dynamic shortest paths. First the entries that no
 * longer follow from a neighbour's are dropped, nearest first. Then Dijkstra's algorithm fills the
 * gap, and passes on whatever has become cheaper. */
#ifndef MAZE_SEARCH_REPAIR_H
#define MAZE_SEARCH_REPAIR_H

#include "search/costs.h"
#include "search/search.h"

/* The entries were right before the search's edits from number `since` on, which are all still in
 * its journal, and the prices are the same. False if it gave up, as measuring anew would be quicker
 * or the frontier overflowed. The entries are then of no use. */
INTERNAL bool repair_costs(Costs *costs, Search *search, uint64_t since, Points goals,
                           Frontier *frontier);

#endif
