#include "rules/areas.h"

/* Labels the areas of the tiles that need one counter, or none. */
static void label_ground(Areas *areas, uint32_t needs, uint32_t *queue) {
  Puzzle *puzzle = areas->puzzle;
  const Map *map = puzzle->map;
  const uint32_t waiting = UNVISITED - 1; /* plain ground whose turn hasn't come */
  uint32_t *labels = puzzle->labels;
  uint32_t size = (uint32_t)map_bytes(map->width, map->height);
  for (uint32_t tile = 0; puzzle->has_tile_needs && tile < size; tile++)
    if (labels[tile] >= waiting)
      labels[tile] = puzzle->input.tile_needs[map->tiles[tile]] == needs ? UNVISITED : waiting;
  Breadth search = breadth_begin(whole_map(map), labels, queue, TWO_WAY);
  for (uint32_t tile = 0; tile < size; tile++) {
    if (labels[tile] != UNVISITED) continue;
    breadth_add(&search, tile, ++areas->count);
    breadth_run(&search, UINT32_MAX);
  }
  puzzle->work_left -= size / 8;
}

static void label_areas(Areas *areas) {
  Puzzle *puzzle = areas->puzzle;
  const uint32_t *needs = puzzle->input.tile_needs;
  uint32_t *queue =
      TAKE(puzzle->arena, uint32_t, map_bytes(puzzle->map->width, puzzle->map->height));
  areas->count = puzzle->site_count;
  label_ground(areas, 0, queue);
  for (int kind = 0; kind < TILE_KINDS; kind++)
    if (needs[kind] && puzzle->work_left >= 0) label_ground(areas, needs[kind], queue);
}

/* A corner that is always open makes no difference to a move. */
static uint32_t corner_label(const Puzzle *puzzle, uint32_t tile) {
  const Site *site = site_at(puzzle, tile);
  bool can_shut = puzzle->input.tile_needs[puzzle->map->tiles[tile]] || (site && site->has_gate);
  return tile && can_shut ? puzzle->labels[tile] : 0;
}

/* Adds the current move as a border, unless one that is as good is known. */
static void add_border(Puzzle *puzzle, const Moves *move, Numbering *known, List *borders) {
  Hop hop = hop_of(puzzle->map, move);
  bool is_one_way = move->link && !move->link->enters;
  Border border = {hop, puzzle->labels[hop.from], puzzle->labels[hop.to], 0, 0, is_one_way};
  uint64_t corners =
      (uint64_t)corner_label(puzzle, hop.corners[0]) << 32 | corner_label(puzzle, hop.corners[1]);
  const uint64_t key[2] = {(uint64_t)border.from << 32 | border.to, corners};
  puzzle->work_left--;
  if (number_of(known, key) < borders->count) return;
  APPEND(*borders, Border, border);
  puzzle->work_left -= (int64_t)sizeof border / 2;
}

/* Most tiles are walls or lie inside their area, and this tells so with no branch. */
INLINE bool is_inside(const uint32_t *label, int32_t stride, bool diagonal) {
  bool inside = true;
  UNROLLED
  for (unsigned step = 0; step < step_count(diagonal); step++) {
    uint32_t beside = label[step_offset(step, stride)];
    inside &= (beside == *label) | (beside == NO_ENTRY);
  }
  return inside | (*label == NO_ENTRY);
}

/* The first tile from one on that may be at a border; `end` if there is none before that. */
static uint32_t next_at_border(const Puzzle *puzzle, uint32_t tile, uint32_t end) {
  const uint32_t *labels = puzzle->labels;
  int32_t stride = puzzle->map->stride;
  if (!is_plain_grid(puzzle->map))
    while (tile < end && labels[tile] == NO_ENTRY) tile++;
  else if (puzzle->mover.diagonal)
    while (tile < end && is_inside(labels + tile, stride, true)) tile++;
  else
    while (tile < end && is_inside(labels + tile, stride, false)) tile++;
  return tile;
}

bool find_areas(Areas *areas, Puzzle *puzzle) {
  const Map *map = puzzle->map;
  const uint32_t *labels = puzzle->labels;
  Numbering known = new_numbering(puzzle->arena, 2);
  List borders = NEW_LIST(puzzle->arena, Border);
  areas->puzzle = puzzle;
  label_areas(areas);
  uint32_t end = tile_index(map, point_at(map->width, map->height)) + 1;
  for (uint32_t tile = next_at_border(puzzle, tile_index(map, point_at(1, 1)), end); tile < end;
       tile = next_at_border(puzzle, tile + 1, end)) {
    if (puzzle->work_left < 0) return false;
    for (Moves moves = puzzle_moves(puzzle, tile, LEAVING, false); next_move(&moves, false);) {
      uint32_t beyond = labels[tile_index(map, moves.to)];
      if (beyond != NO_ENTRY && beyond != labels[tile])
        add_border(puzzle, &moves, &known, &borders);
    }
  }
  if (puzzle->work_left < 0) return false;
  areas->borders = ITEMS(borders, Border);
  areas->border_count = borders.count;
  areas->first_out = TAKE_ZEROED(puzzle->arena, uint32_t, areas->count + 1);
  areas->first_in = TAKE_ZEROED(puzzle->arena, uint32_t, areas->count + 1);
  for (uint32_t number = borders.count; number > 0; number--) {
    Border *border = &areas->borders[number - 1];
    border->next_out = areas->first_out[border->from];
    border->next_in = areas->first_in[border->to];
    areas->first_out[border->from] = number;
    areas->first_in[border->to] = number;
  }
  return true;
}
