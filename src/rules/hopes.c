#include "rules/hopes.h"

Hopes new_hopes(const Areas *areas) {
  const Puzzle *puzzle = areas->puzzle;
  Arena *arena = puzzle->arena;
  Hopes hopes = {areas,
                 TAKE(arena, uint64_t, puzzle->input.counter_count + 1),
                 TAKE(arena, bool, puzzle->input.counter_count + 1),
                 TAKE(arena, bool, puzzle->input.thing_count),
                 TAKE(arena, bool, areas->count + 1),
                 NEW_LIST(arena, uint32_t),
                 NEW_LIST(arena, uint32_t)};
  return hopes;
}

static bool could_pass(const Hopes *hopes, const Thing *thing) {
  const Puzzle *puzzle = hopes->areas->puzzle;
  bool stays_held = puzzle->input.counts[thing->lacks] > 0 && !hopes->can_fall[thing->lacks];
  if (thing->solid || (thing->lacks && stays_held)) return false;
  if (thing->needs && hopes->counts[thing->needs] < thing->count) return false;
  return !thing->spends || hopes->counts[thing->spends] >= thing->count;
}

/* Whoever starts on a thing of several tiles may move about on it, so it is taken to be open. */
static bool covers_start(const Puzzle *puzzle, uint32_t index) {
  const Site *start = site_at(puzzle, puzzle->start);
  const Thing *thing = &puzzle->input.things[index];
  for (uint32_t i = 0; thing->width * thing->height > 1 && i < start->count; i++)
    if (puzzle->occupants[start->first + i] == index) return true;
  return false;
}

static bool could_enter(const Hopes *hopes, uint32_t tile) {
  Puzzle *puzzle = hopes->areas->puzzle;
  const Site *site = site_at(puzzle, tile);
  uint32_t needs = puzzle->input.tile_needs[puzzle->map->tiles[tile]];
  puzzle->work_left--;
  if (needs && hopes->counts[needs] == 0) return false;
  for (uint32_t i = 0; site && i < site->count; i++) {
    uint32_t index = puzzle->occupants[site->first + i];
    if (!could_pass(hopes, &puzzle->input.things[index]) && !covers_start(puzzle, index))
      return false;
  }
  return true;
}

static void collect(Hopes *hopes, const Site *site) {
  const Puzzle *puzzle = hopes->areas->puzzle;
  for (uint32_t i = 0; i < site->count; i++) {
    uint32_t index = puzzle->occupants[site->first + i];
    const Thing *thing = &puzzle->input.things[index];
    hopes->can_fall[thing->spends] = true;
    hopes->can_fall[thing->toggles] = true;
    if (hopes->is_used[index]) continue;
    hopes->is_used[index] = true;
    if (thing->gives) hopes->counts[thing->gives] += thing->count;
    /* A lever may be pulled any number of times, and what it sets may be spent each time. */
    if (thing->toggles) hopes->counts[thing->toggles]++;
  }
}

static void look_out_from(Hopes *hopes, uint32_t tile) {
  const Areas *areas = hopes->areas;
  for (const Border *border = first_out(areas, areas->puzzle->labels[tile]); border;
       border = next_out(areas, border)) {
    areas->puzzle->work_left--;
    if (hopes->is_seen[border->to]) continue;
    hopes->is_seen[border->to] = true;
    if (could_enter(hopes, border->hop.to))
      APPEND(hopes->open, uint32_t, border->hop.to);
    else
      APPEND(hopes->waiting, uint32_t, border->hop.to);
  }
}

static void open_waiting(Hopes *hopes) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < hopes->waiting.count; i++) {
    uint32_t tile = ITEMS(hopes->waiting, uint32_t)[i];
    if (could_enter(hopes, tile))
      APPEND(hopes->open, uint32_t, tile);
    else
      ITEMS(hopes->waiting, uint32_t)[kept++] = tile;
  }
  hopes->waiting.count = kept;
}

bool hope_for_exit(Hopes *hopes, uint32_t withheld) {
  Puzzle *puzzle = hopes->areas->puzzle;
  const PuzzleInput *input = &puzzle->input;
  memcpy(hopes->counts, input->counts, (input->counter_count + 1) * sizeof *hopes->counts);
  memset(hopes->can_fall, 0, (input->counter_count + 1) * sizeof(bool));
  memset(hopes->is_used, 0, input->thing_count * sizeof(bool));
  memset(hopes->is_seen, 0, (hopes->areas->count + 1) * sizeof(bool));
  if (withheld != NOTHING_BARS) hopes->is_used[withheld] = true;
  hopes->open.count = 0;
  hopes->waiting.count = 0;
  look_out_from(hopes, puzzle->start);
  for (uint32_t next = 0; next < hopes->open.count; next++) {
    uint32_t tile = ITEMS(hopes->open, uint32_t)[next];
    const Site *site = site_at(puzzle, tile);
    if (puzzle->work_left < 0 || (site && site->has_exit)) return true;
    if (site) collect(hopes, site);
    look_out_from(hopes, tile);
    if (next + 1 == hopes->open.count) open_waiting(hopes);
  }
  return false;
}
