#include "search/repair.h"

typedef struct Repair {
  Costs *costs;
  Frontier *frontier;
  uint32_t *doubted; /* the entries that may have to change; one may be listed more than once */
  uint32_t count, capacity;
  Cost nearest; /* the lowest entry that has been doubted */
  bool gave_up;
} Repair;

static void list_doubted(Repair *repair, uint32_t index) {
  if (repair->count == repair->capacity)
    repair->gave_up = true;
  else
    repair->doubted[repair->count++] = index;
}

static void doubt(Repair *repair, Point at) {
  uint32_t index = entry_index(&repair->costs->window, at);
  Cost entry = cost_entry(repair->costs, index);
  if (entry == OUT_OF_REACH) list_doubted(repair, index);
  if (!is_reached(entry)) return;
  frontier_put(repair->frontier, entry, index, 0);
  repair->nearest = MIN(repair->nearest, entry);
}

/* Notes whether the mover now fits at a place, and doubts each entry whose moves that may change.
 */
static void review_place(Repair *repair, Point at) {
  Costs *costs = repair->costs;
  const Map *map = costs->window.map;
  uint32_t index = entry_index(&costs->window, at);
  if (index == 0) return;
  Cost old_entry = cost_entry(costs, index);
  if (is_reached(old_entry)) repair->nearest = MIN(repair->nearest, old_entry);
  if (!mover_fits(costs->mover, at))
    set_cost_entry(costs, index, NO_ENTRY);
  else if (old_entry == NO_ENTRY)
    set_cost_entry(costs, index, OUT_OF_REACH);
  doubt(repair, at);
  for (unsigned step = 0; step < step_count(costs->mover->diagonal); step++)
    doubt(repair, map_step(map, at, step));
  for (const LinkEnd *link = first_link(&map->links, at); link; link = next_link(&map->links, link))
    doubt(repair, link->there);
}

/* An edit matters wherever the mover would cover the tile. */
static void review_edit(Repair *repair, Point edited) {
  const Mover *mover = repair->costs->mover;
  Point first = {edited.x - mover->size + 1, edited.y - mover->size + 1};
  for (int32_t i = 0; i < mover->size * mover->size; i++)
    review_place(repair, covered_tile(mover, first, i));
}

static void review_goals(Repair *repair, Points goals) {
  Costs *costs = repair->costs;
  for (uint32_t i = 0; i < goals.count; i++) {
    uint32_t index = entry_index(&costs->window, goals.at[i]);
    if (cost_entry(costs, index) <= AT_GOAL) continue;
    set_cost_entry(costs, index, AT_GOAL); /* it was in a wall */
    doubt(repair, goals.at[i]);
  }
}

/* An entry follows only from lower ones, so each is looked at after all that could hold it up. */
static void drop_unfounded(Repair *repair) {
  Costs *costs = repair->costs;
  while (!repair->gave_up && frontier_has_more(repair->frontier)) {
    Node node = frontier_take(repair->frontier);
    if (node.estimate != cost_entry(costs, node.tile)) continue;
    list_doubted(repair, node.tile);
    Point at = entry_point(&costs->window, node.tile);
    if (node.estimate == AT_GOAL || entry_by_neighbours(costs, at) <= node.estimate) continue;
    set_cost_entry(costs, node.tile, OUT_OF_REACH);
    for (Moves moves = costs_moves(costs, at, true); next_move(&moves, false);) {
      Cost entry = cost_entry(costs, entry_index(&costs->window, moves.to));
      if (is_reached(entry) && entry > node.estimate) doubt(repair, moves.to);
    }
  }
}

/* Gives each doubted entry the best that its neighbours offer, and puts it on the frontier. */
static void reseed(Repair *repair) {
  Costs *costs = repair->costs;
  repair->frontier->current = 0;
  for (uint32_t i = 0; i < repair->count; i++) {
    uint32_t index = repair->doubted[i];
    Cost entry = cost_entry(costs, index);
    if (entry == NO_ENTRY) continue;
    Cost offered = entry_by_neighbours(costs, entry_point(&costs->window, index));
    entry = MIN(entry, offered);
    if (entry > costs->highest) continue;
    set_cost_entry(costs, index, entry);
    frontier_put(repair->frontier, entry, index, 0);
  }
}

/* Where too many counts of steps change, they are all counted again, but only from just before the
 * nearest edit on. */
static void recount(Costs *costs, uint32_t *queue, uint32_t last_sound) {
  uint32_t *entries = (uint32_t *)costs->entries;
  Breadth search = costs_breadth(costs, queue);
  for (uint32_t index = 0, size = (uint32_t)window_size(&costs->window); index < size; index++) {
    if (entries[index] == last_sound) queue[search.count++] = index;
    entries[index] |= 0U - (entries[index] > last_sound); /* UNVISITED has every bit set */
  }
  breadth_run(&search, UINT32_MAX);
}

bool repair_costs(Costs *costs, Search *search, uint64_t since, Points goals, Frontier *frontier) {
  /* Mending an entry takes about 40 times as long as counting its steps afresh, and about 5 times
   * as long as adding up its costs. So giving up wastes at most about a tenth. */
  enum { LEAST_BUDGET = 32, SHARE_IN_STEPS = 400, SHARE_IN_COSTS = 50 };
  uint64_t share = costs->in_steps ? SHARE_IN_STEPS : SHARE_IN_COSTS;
  uint64_t budget = LEAST_BUDGET + window_size(&costs->window) / share;
  uint32_t capacity = (uint32_t)MIN(budget, search->capacity);
  Repair repair = {costs, frontier, search->tiles, 0, capacity, OUT_OF_REACH, false};
  uint64_t places = (search->edits - since) * (uint64_t)(costs->mover->size * costs->mover->size);
  if (places > budget) return false;
  for (uint64_t edit = since; edit < search->edits; edit++)
    review_edit(&repair, search->journal[edit % JOURNAL_SIZE]);
  review_goals(&repair, goals);
  drop_unfounded(&repair);
  if (!repair.gave_up) reseed(&repair);
  if (frontier->overflowed) return false;
  if (!repair.gave_up && costs_spread(costs, frontier, 2 * budget)) return !frontier->overflowed;
  if (!costs->in_steps || repair.nearest == AT_GOAL) return false;
  recount(costs, search->tiles, (uint32_t)repair.nearest - 1);
  return true;
}
