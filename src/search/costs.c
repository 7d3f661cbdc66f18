#include "search/costs.h"
#include "search/canonical.h"

#include <string.h>

void costs_clear(Costs *costs) {
  uint32_t *steps = (uint32_t *)costs->entries;
  clear_entries(steps, &costs->window, costs->mover);
  if (costs->in_steps) return;
  /* Each entry is widened in place, from the last, as bytes: the two types share this memory. */
  uint8_t *bytes = (uint8_t *)costs->entries;
  for (size_t index = (size_t)window_size(&costs->window); index-- > 0;) {
    Cost entry = bytes[index * sizeof(uint32_t)] ? OUT_OF_REACH : NO_ENTRY;
    memcpy(bytes + index * sizeof entry, &entry, sizeof entry);
  }
}

Breadth costs_breadth(const Costs *costs, uint32_t *queue) {
  Breadth search =
      breadth_begin(costs->window, (uint32_t *)costs->entries, queue, costs->direction);
  search.increment = 1;
  search.limit = (uint32_t)costs->highest - 1;
  return search;
}

Moves costs_moves(const Costs *costs, Point at, bool outward) {
  const Map *map = costs->window.map;
  unsigned open = 0;
  for (unsigned step = 0; step < step_count(costs->mover->diagonal); step++) {
    uint32_t index = entry_index(&costs->window, map_step(map, at, step));
    open |= (unsigned)(cost_entry(costs, index) != NO_ENTRY) << step;
  }
  bool leaves = outward == (costs->direction == LEAVING);
  return moves_from(map, at, open, leaves ? LEAVING : ENTERING, false);
}

/* A mover pays for the place that it enters, which is the outer one only if it goes from the goals.
 */
INLINE Cost price_between(const Costs *costs, const Moves *move, Point inner, Point outer) {
  if (costs->in_steps) return 1;
  return move_price(costs->mover, move, costs->direction == LEAVING ? outer : inner);
}

Cost entry_by_move(const Costs *costs, const Moves *inward) {
  Cost entry = cost_entry(costs, entry_index(&costs->window, inward->to));
  if (!is_reached(entry)) return OUT_OF_REACH;
  return entry + price_between(costs, inward, inward->to, inward->from);
}

Cost entry_by_neighbours(const Costs *costs, Point at) {
  Cost lowest = OUT_OF_REACH;
  for (Moves moves = costs_moves(costs, at, false); next_move(&moves, false);) {
    Cost entry = entry_by_move(costs, &moves);
    lowest = MIN(lowest, entry);
  }
  return lowest;
}

INLINE void lower_entry(Costs *costs, Frontier *frontier, uint32_t index, Cost entry,
                        unsigned step) {
  if (entry >= cost_entry(costs, index) || entry > costs->highest) return;
  if (costs->within && !is_reached(cost_entry(costs->within, index))) return;
  set_cost_entry(costs, index, entry);
  frontier_put(frontier, entry, index, step);
}

static void spread_anywhere(Costs *costs, Frontier *frontier, Node node) {
  Point at = entry_point(&costs->window, node.tile);
  for (Moves moves = costs_moves(costs, at, true); next_move(&moves, false);) {
    uint32_t index = entry_index(&costs->window, moves.to);
    if (cost_entry(costs, index) <= node.estimate) continue;
    lower_entry(costs, frontier, index, node.estimate + price_between(costs, &moves, at, moves.to),
                moves.step);
  }
}

/* The same on a plain grid with wide entries, where neighbours lie at fixed offsets. */
INLINE void spread_plainly(Costs *costs, Frontier *frontier, Node node, bool diagonal) {
  const Cost *entry = (const Cost *)costs->entries + node.tile;
  ptrdiff_t stride = window_stride(&costs->window);
  unsigned open = 0;
  unsigned higher = 0;
  UNROLLED
  for (unsigned step = 0; step < step_count(diagonal); step++) {
    open |= (unsigned)(entry[step_offset(step, stride)] != NO_ENTRY) << step;
    higher |= (unsigned)(entry[step_offset(step, stride)] > node.estimate) << step;
  }
  Point at = entry_point(&costs->window, node.tile);
  Moves moves = moves_from(costs->window.map, at, open, costs->direction, true);
  moves.steps_left &= higher;
  if (diagonal && costs->is_canonical) moves.steps_left &= canonical_steps(open, node.parent);
  while (next_move(&moves, true)) {
    uint32_t index = node.tile + (uint32_t)step_offset(moves.step, stride);
    lower_entry(costs, frontier, index, node.estimate + price_between(costs, &moves, at, moves.to),
                moves.step);
  }
}

bool costs_spread(Costs *shared, Frontier *shared_frontier, uint64_t budget) {
  Costs costs = *shared; /* copies, which the compiler can keep in registers */
  Frontier frontier = *shared_frontier;
  bool is_plain = is_plain_grid(costs.window.map) && !costs.in_steps;
  for (; budget > 0 && frontier_has_more(&frontier); budget--) {
    Node node = frontier_take(&frontier);
    if (node.estimate != cost_entry(&costs, node.tile)) continue; /* it has been lowered since */
    costs.last = node.tile;
    if (!is_plain)
      spread_anywhere(shared, &frontier, node);
    else if (costs.mover->diagonal)
      spread_plainly(&costs, &frontier, node, true);
    else
      spread_plainly(&costs, &frontier, node, false);
  }
  shared->last = costs.last;
  *shared_frontier = frontier;
  return !frontier_has_more(&frontier);
}
