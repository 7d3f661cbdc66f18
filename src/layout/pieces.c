#include "layout/pieces.h"
#include "core/sets.h"

#include <string.h>

static uint32_t piece_root(int32_t *parents, uint32_t member) {
  return (uint32_t)find_set(parents, (int32_t)member);
}

void pieces_init(Pieces *pieces, const Map *map, Arena *arena) {
  uint64_t size = map_bytes(map->width, map->height);
  pieces->map = map;
  pieces->labels = TAKE(arena, uint32_t, size);
  /* Labelling takes one for every other tile at most. The rest are for redrawn patches. */
  pieces->most_labels = (uint32_t)(size / 2) + MAX_WAVE_TILES;
  pieces->parents = TAKE(arena, int32_t, pieces->most_labels + 1);
  pieces->label_count = 0;
  pieces->count = 0;
}

static uint32_t new_piece_label(Pieces *pieces) {
  pieces->parents[++pieces->label_count] = -1;
  return pieces->label_count;
}

/* Gives a tile the piece of a neighbour, or unites their pieces if it has one. */
static void join_neighbour_piece(Pieces *pieces, uint32_t *label, uint32_t neighbour) {
  if (neighbour == NO_PIECE || neighbour == *label) return;
  if (*label == NO_PIECE)
    *label = neighbour;
  else if (unite_sets(pieces->parents, *label, neighbour))
    pieces->count--;
}

void pieces_label_row(Pieces *pieces, int32_t y) {
  const Map *map = pieces->map;
  uint32_t *row = pieces->labels + tile_index(map, point_at(0, y));
  memset(row, 0, (size_t)map->stride * sizeof *row);
  if (y == 1 || y == map->height) return;
  for (int32_t x = 2; x < map->width; x++) {
    if (!is_walkable(map, point_at(x, y))) continue;
    join_neighbour_piece(pieces, &row[x], row[x - 1]);
    join_neighbour_piece(pieces, &row[x], row[x - map->stride]);
    if (row[x] != NO_PIECE) continue;
    row[x] = new_piece_label(pieces);
    pieces->count++;
  }
}

uint32_t piece_at(Pieces *pieces, Point at) {
  uint32_t label = pieces->labels[tile_index(pieces->map, at)];
  return label == NO_PIECE ? label : piece_root(pieces->parents, label);
}

void pieces_open(Pieces *pieces, Point at) {
  uint32_t *label = pieces->labels + tile_index(pieces->map, at);
  join_neighbour_piece(pieces, label, label[-1]);
  join_neighbour_piece(pieces, label, label[1]);
  join_neighbour_piece(pieces, label, label[-pieces->map->stride]);
  join_neighbour_piece(pieces, label, label[pieces->map->stride]);
}

/* A redrawn patch with the ring of unchanged tiles around it. Its tiles are numbered in reading
 * order. The sets say which are joined without leaving it, before the change and after. */
typedef struct Redrawing {
  Patch area, changed;
  uint32_t width, size;
  bool was_floor[MAX_WAVE_TILES], is_floor[MAX_WAVE_TILES];
  int32_t before[MAX_WAVE_TILES], after[MAX_WAVE_TILES];
} Redrawing;

static Point redrawn_point(const Redrawing *redrawing, uint32_t tile) {
  return point_at(redrawing->area.left + (int32_t)(tile % redrawing->width),
                  redrawing->area.top + (int32_t)(tile / redrawing->width));
}

static bool is_ring_floor(const Redrawing *redrawing, uint32_t tile) {
  return redrawing->was_floor[tile] &&
         !patch_contains(redrawing->changed, redrawn_point(redrawing, tile));
}

static void join_redrawn_floor(const Redrawing *redrawing, const bool *is_floor, int32_t *sets) {
  const uint32_t width = redrawing->width;
  memset(sets, -1, redrawing->size * sizeof *sets);
  for (uint32_t first = 0; first < redrawing->size; first += width) {
    for (uint32_t tile = first; tile < first + width; tile++) {
      if (!is_floor[tile]) continue;
      if (tile > first && is_floor[tile - 1]) unite_sets(sets, tile, tile - 1);
      if (first > 0 && is_floor[tile - width]) unite_sets(sets, tile, tile - width);
    }
  }
}

static void read_redrawing(Redrawing *redrawing, Pieces *pieces, const Wave *wave) {
  redrawing->changed = wave->wanted;
  redrawing->area = patch_around(wave->wanted, 1, pieces->map);
  redrawing->width = (uint32_t)patch_width(redrawing->area);
  redrawing->size = redrawing->width * (uint32_t)patch_height(redrawing->area);
  for (uint32_t tile = 0; tile < redrawing->size; tile++) {
    Point at = redrawn_point(redrawing, tile);
    redrawing->was_floor[tile] = piece_at(pieces, at) != NO_PIECE;
    if (is_on_map_edge(pieces->map, at) || !patch_contains(wave->wanted, at))
      redrawing->is_floor[tile] = redrawing->was_floor[tile];
    else
      redrawing->is_floor[tile] = !wave->patterns->solid[wave_tile(wave, at)];
  }
  join_redrawn_floor(redrawing, redrawing->was_floor, redrawing->before);
  join_redrawn_floor(redrawing, redrawing->is_floor, redrawing->after);
}

/* Whether two tiles of the ring that were joined are no longer. */
static bool parts_the_ring(Redrawing *redrawing) {
  int32_t becomes[MAX_WAVE_TILES];
  memset(becomes, -1, redrawing->size * sizeof *becomes);
  for (uint32_t tile = 0; tile < redrawing->size; tile++) {
    if (!is_ring_floor(redrawing, tile)) continue;
    uint32_t before = piece_root(redrawing->before, tile);
    int32_t after = (int32_t)piece_root(redrawing->after, tile);
    if (becomes[before] >= 0 && becomes[before] != after) return true;
    becomes[before] = after;
  }
  return false;
}

/* Gives the number of pieces that the area had. It also unites, in `after`, the tiles of the ring
 * that are one piece by some way outside the area. */
static uint32_t count_old_pieces(Redrawing *redrawing, Pieces *pieces) {
  uint32_t seen[MAX_WAVE_TILES];
  int32_t ring_tiles[MAX_WAVE_TILES];
  uint32_t count = 0;
  for (uint32_t tile = 0; tile < redrawing->size; tile++) {
    if (!redrawing->was_floor[tile]) continue;
    uint32_t piece = piece_at(pieces, redrawn_point(redrawing, tile));
    uint32_t index = 0;
    while (index < count && seen[index] != piece) index++;
    if (index == count) {
      seen[index] = piece;
      ring_tiles[index] = -1;
      count++;
    }
    if (!is_ring_floor(redrawing, tile)) continue;
    if (ring_tiles[index] >= 0) unite_sets(redrawing->after, tile, (uint32_t)ring_tiles[index]);
    ring_tiles[index] = (int32_t)tile;
  }
  return count;
}

static uint32_t count_new_pieces(Redrawing *redrawing) {
  uint32_t count = 0;
  for (uint32_t tile = 0; tile < redrawing->size; tile++)
    if (redrawing->is_floor[tile] && piece_root(redrawing->after, tile) == tile) count++;
  return count;
}

static void relabel_redrawing(Redrawing *redrawing, Pieces *pieces) {
  uint32_t labels[MAX_WAVE_TILES] = {NO_PIECE}; /* by set of `after` */
  for (uint32_t tile = 0; tile < redrawing->size; tile++) {
    if (!is_ring_floor(redrawing, tile)) continue;
    uint32_t piece = piece_at(pieces, redrawn_point(redrawing, tile));
    uint32_t *label = &labels[piece_root(redrawing->after, tile)];
    if (*label != NO_PIECE) unite_sets(pieces->parents, *label, piece);
    *label = piece;
  }
  for (uint32_t tile = 0; tile < redrawing->size; tile++) {
    uint32_t *label = &labels[piece_root(redrawing->after, tile)];
    if (redrawing->is_floor[tile] && *label == NO_PIECE) *label = new_piece_label(pieces);
    pieces->labels[tile_index(pieces->map, redrawn_point(redrawing, tile))] = *label;
  }
}

bool pieces_accept(Pieces *pieces, const Wave *wave) {
  Redrawing redrawing;
  read_redrawing(&redrawing, pieces, wave);
  if (parts_the_ring(&redrawing)) return false;
  uint32_t old_count = count_old_pieces(&redrawing, pieces);
  uint32_t new_count = count_new_pieces(&redrawing);
  if (new_count == 0 || new_count >= old_count) return false;
  if (pieces->label_count + new_count > pieces->most_labels) return false;
  relabel_redrawing(&redrawing, pieces);
  pieces->count -= old_count - new_count;
  return true;
}
