#include "search/search.h"

#include <string.h>

static void note_edit(MapListener *listener, Point at, uint8_t old_tile) {
  Search *search = (Search *)listener;
  search->journal[search->edits++ % JOURNAL_SIZE] = at;
  if (!ground_update(&search->ground, search->map, at, old_tile)) return;
  atlas_forget(&search->atlas);
  stops_note_change(&search->stops, at);
}

void search_init(Search *search, const Map *map, Arena *arena) {
  uint64_t size = map_bytes(map->width, map->height);
  memset(search, 0, sizeof *search);
  search->listener.tile_changed = note_edit;
  search->map = map;
  search->stops.block.name = "stops";
  search->atlas.block.name = "atlas";
  search->frontier.name = "frontier";
  search->capacity = (uint32_t)map->width * (uint32_t)map->height;
  search->ground.marks = TAKE(arena, uint8_t, size + 2 * (uint64_t)MARKS_MARGIN) + MARKS_MARGIN;
  search->visits = TAKE(arena, Visit, size);
  search->tiles = TAKE(arena, uint32_t, search->capacity);
}

static void catch_up(Search *search) {
  const Map *map = search->map;
  if (!search->ground.is_laid || search->kinds_revision != map->kinds_revision) {
    search->kinds_revision = map->kinds_revision;
    search->has_usual_prices = false;
    if (ground_lay(&search->ground, map)) {
      search->stops.block.is_current = false;
      atlas_forget(&search->atlas);
    }
  }
  if (search->layout_revision != map->layout_revision) {
    search->layout_revision = map->layout_revision;
    search->has_usual_prices = false;
    atlas_forget(&search->atlas);
  }
  if (search->census_revision != search->ground.census_revision) {
    search->census_revision = search->ground.census_revision;
    search->has_usual_prices = false;
  }
}

void search_begin(Search *search, Mover *mover, Prices *own) {
  catch_up(search);
  search->turn++;
  search->count = 0;
  Prices *prices = mover->costs ? own : &search->usual_prices;
  if (mover->costs || !search->has_usual_prices) set_prices(prices, mover, &search->ground);
  search->has_usual_prices |= !mover->costs;
  mover->prices = prices;
  mover->marks = search->ground.marks;
  mover->is_simple = mover->size == 1 && prices->as_ground && is_plain_grid(search->map);
}

static void set_blocked(Search *search, Point at, bool blocked) {
  const Map *map = search->map;
  if (!map_contains(map, at)) return;
  uint8_t *mark = &search->ground.marks[tile_index(map, at)];
  if (blocked == ((*mark & BLOCKED) != 0)) return;
  *mark = (uint8_t)(blocked ? BLOCKED : is_walkable(map, at) * WALKABLE);
  stops_note_change(&search->stops, at);
}

void search_block(Search *search, const Mover *mover, Points exempt) {
  if (mover->blocked.count == 0) return;
  for (uint32_t i = 0; i < mover->blocked.count; i++)
    set_blocked(search, mover->blocked.at[i], true);
  for (uint32_t i = 0; i < exempt.count; i++) {
    if (!map_contains(search->map, exempt.at[i])) continue;
    for (int32_t part = 0; part < mover->size * mover->size; part++)
      set_blocked(search, covered_tile(mover, exempt.at[i], part), false);
  }
}

void search_unblock(Search *search, const Mover *mover) {
  for (uint32_t i = 0; i < mover->blocked.count; i++)
    set_blocked(search, mover->blocked.at[i], false);
}

void search_clean(Search *search) {
  uint8_t *marks = search->ground.marks;
  const uint32_t *tiles = search->tiles;
  for (uint32_t i = 0, count = search->count; i < count; i++) marks[tiles[i]] &= WALKABLE;
  search->count = 0;
}
