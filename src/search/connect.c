#include "search/connect.h"
#include "core/sets.h"

#include <string.h>

/* Where a tunnel can go from a tile: by steps, and by links that lead both ways. */
static Moves tunnel_moves(const Map *map, uint32_t tile) {
  return moves_from(map, tile_point(map, tile), STRAIGHT_SET, TWO_WAY, false);
}

/* Digs from a tile back to the region that grew into it. */
static void dig_back(Digger *digger, uint32_t tile) {
  Map *map = digger->map;
  const uint32_t *labels = digger->regions.labels;
  while (map->solid[map->tiles[tile]]) {
    map_write(map, tile_point(map, tile), &digger->floor, 1);
    digger->dug++;
    for (Moves moves = tunnel_moves(map, tile); next_move(&moves, false);) {
      uint32_t back = tile_index(map, moves.to);
      if (labels[back] != labels[tile] || digger->depths[back] >= digger->depths[tile]) continue;
      tile = back;
      break;
    }
  }
}

/* Digs a tunnel through two tiles that touch, if the second lies at `depth` and their regions are
 * still apart. */
INLINE void join_tiles(Digger *digger, uint32_t here, uint32_t there, uint32_t depth) {
  const uint32_t *labels = digger->regions.labels;
  if (labels[there] == labels[here] || labels[there] == NO_ENTRY) return;
  if (labels[there] == UNVISITED || digger->depths[there] != depth) return;
  if (!unite_sets(digger->parents, labels[here], labels[there])) return;
  dig_back(digger, here);
  dig_back(digger, there);
  digger->apart--;
}

/* Joins the tiles of the newest layer with their neighbours that lie at `depth`. */
static void join_at_depth(Digger *digger, const Breadth *growth, uint32_t depth) {
  const Map *map = digger->map;
  const bool is_plain = is_plain_grid(map);
  for (uint32_t i = growth->next; i < growth->count; i++) {
    uint32_t here = growth->queue[i];
    if (is_plain) {
      UNROLLED
      for (unsigned step = 0; step < STRAIGHT_STEPS; step++)
        join_tiles(digger, here, here + (uint32_t)step_offset(step, map->stride), depth);
    } else {
      for (Moves moves = tunnel_moves(map, here); next_move(&moves, false);)
        join_tiles(digger, here, tile_index(map, moves.to), depth);
    }
  }
}

/* Lets the regions grow into all rock but so many outermost rows and columns. */
static void open_rock(Digger *digger, int32_t margin) {
  const Map *map = digger->map;
  int32_t x_margin = wraps_x(map) ? 0 : margin;
  int32_t y_margin = wraps_y(map) ? 0 : margin;
  for (int32_t y = 1 + y_margin; y <= map->height - y_margin; y++) {
    uint32_t *row = digger->regions.labels + tile_index(map, point_at(0, y));
    for (int32_t x = 1 + x_margin; x <= map->width - x_margin; x++)
      if (row[x] == NO_ENTRY &&
          (!digger->rock || map_get(digger->rock, point_at(x, y)) == WALL_TILE))
        row[x] = UNVISITED;
  }
}

static void find_regions_apart(Digger *digger) {
  Mover mover = usual_mover(digger->map);
  regions_find(&digger->regions, &mover);
  digger->apart = digger->regions.count;
  digger->phase = digger->apart > 1 ? OPENING_ROCK : DONE_DIGGING;
}

static void begin_growth(Digger *digger) {
  Regions *regions = &digger->regions;
  memset(digger->parents, -1, (regions->count + 1) * sizeof *digger->parents);
  for (uint32_t i = 0; i < regions->tile_count; i++) digger->depths[regions->tiles[i]] = 0;
  open_rock(digger, digger->margin);
  digger->growth = breadth_begin(whole_map(digger->map), regions->labels, regions->tiles, TWO_WAY);
  digger->growth.count = regions->tile_count;
  digger->depth = 0;
  digger->phase = GROWING_REGIONS;
}

/* Where the rock inside the margin doesn't join them all, it begins again without one. */
static void grow_layer(Digger *digger) {
  Breadth *growth = &digger->growth;
  uint32_t depth = ++digger->depth;
  breadth_run(growth, growth->count);
  for (uint32_t i = growth->next; i < growth->count; i++) digger->depths[growth->queue[i]] = depth;
  join_at_depth(digger, growth, depth - 1);
  join_at_depth(digger, growth, depth);
  if (digger->apart > 1 && growth->next < growth->count) return;
  digger->phase = digger->apart > 1 && digger->margin > 0 ? FINDING_REGIONS : DONE_DIGGING;
  digger->margin = 0;
}

void digger_begin(Digger *digger, Map *map, uint8_t floor, const Map *rock, Arena *arena) {
  uint64_t size = map_bytes(map->width, map->height);
  digger->map = map;
  digger->rock = rock;
  digger->floor = floor;
  digger->margin = 1;
  digger->dug = 0;
  regions_init(&digger->regions, map, TAKE(arena, uint32_t, size), arena);
  digger->depths = TAKE(arena, uint32_t, size);
  digger->parents = TAKE(arena, int32_t, size);
  digger->phase = map->solid[floor] ? DONE_DIGGING : FINDING_REGIONS;
}

bool digger_advance(Digger *digger) {
  if (digger->phase == FINDING_REGIONS)
    find_regions_apart(digger);
  else if (digger->phase == OPENING_ROCK)
    begin_growth(digger);
  else if (digger->phase == GROWING_REGIONS)
    grow_layer(digger);
  return digger->phase != DONE_DIGGING;
}
