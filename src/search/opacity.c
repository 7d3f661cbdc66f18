#include "search/opacity.h"

#include "core/touch.h"

#include <string.h>

enum {
  OPACITY_BLOCK = BITS_AT_ONCE, /* the side of a block, in tiles */
  CREDIT_PER_TILE = 4,          /* the price of laying one */
  /* To follow more edits than this between two views takes longer than the planes save. */
  MOST_EDITS_FOLLOWED = 32
};

static int32_t opacity_blocks_in(int32_t tiles) {
  return (tiles + OPACITY_BLOCK - 1) / OPACITY_BLOCK;
}

static size_t opacity_block_count(const Map *map) {
  return (size_t)opacity_blocks_in(map->width) * (size_t)opacity_blocks_in(map->height);
}

static size_t opacity_plane_words(const Map *map) {
  return bit_array_words((uint32_t)(map->width * map->height));
}

static uint32_t *era_of_block(const Opacity *opacity, Point at) {
  int32_t column = (at.x - 1) / OPACITY_BLOCK;
  int32_t row = (at.y - 1) / OPACITY_BLOCK;
  return &opacity->laid_in[row * opacity_blocks_in(opacity->map->width) + column];
}

/* The first and the last coordinate of the block that has a coordinate in it. */
static int32_t opacity_block_start(int32_t coordinate) {
  return coordinate - (coordinate - 1) % OPACITY_BLOCK;
}

static int32_t opacity_block_end(int32_t coordinate, int32_t size) {
  return MIN(opacity_block_start(coordinate) + OPACITY_BLOCK - 1, size);
}

static void start_first_era(Opacity *opacity) {
  memset(opacity->laid_in, 0, opacity_block_count(opacity->map) * sizeof *opacity->laid_in);
  opacity->era = 1;
}

static void forget_opacity(Opacity *opacity) {
  opacity->era++;
  if (opacity->era == 0) start_first_era(opacity);
  if (opacity->is_listening) map_unlisten(opacity->map, &opacity->listener);
  opacity->is_listening = false;
}

/* Forgets the planes if other kinds are opaque than when they were laid. */
static void follow_opaque_kinds(Opacity *opacity) {
  const Map *map = opacity->map;
  if (opacity->kinds_revision == map->kinds_revision) return;
  opacity->kinds_revision = map->kinds_revision;
  if (memcmp(opacity->opaque, map->opaque, sizeof opacity->opaque) == 0) return;
  memcpy(opacity->opaque, map->opaque, sizeof opacity->opaque);
  forget_opacity(opacity);
}

/* Copies 1 to 64 tiles in a line into the plane that runs their way. */
static void lay_opacity_line(Opacity *opacity, Along along, Point first, int32_t count) {
  uint64_t *plane = opacity->planes[along];
  uint32_t index = opacity_index(opacity->map, along, first);
  bit_array_clear(plane, index, mask_of_first(count));
  bit_array_set(plane, index, opacity_of_tiles(opacity->map, along, first, count));
}

static void follow_opacity_edit(MapListener *listener, Point at, uint8_t old_tile) {
  Opacity *opacity = (Opacity *)listener;
  (void)old_tile;
  opacity->edits++;
  follow_opaque_kinds(opacity); /* they may be changed back before the next view */
  if (opacity->edits > MOST_EDITS_FOLLOWED) {
    forget_opacity(opacity);
  } else if (*era_of_block(opacity, at) == opacity->era) {
    lay_opacity_line(opacity, ALONG_X, at, 1);
    lay_opacity_line(opacity, ALONG_Y, at, 1);
  }
}

uint64_t opacity_bytes(const Map *map) {
  uint64_t planes = 2 * (uint64_t)opacity_plane_words(map) * sizeof(uint64_t);
  return sizeof(Opacity) + planes + (uint64_t)opacity_block_count(map) * sizeof(uint32_t);
}

void opacity_init(Opacity *opacity, Map *map) {
  memset(opacity, 0, sizeof *opacity);
  opacity->listener.tile_changed = follow_opacity_edit;
  opacity->map = map;
  opacity->planes[ALONG_X] = (uint64_t *)(opacity + 1);
  opacity->planes[ALONG_Y] = opacity->planes[ALONG_X] + opacity_plane_words(map);
  opacity->laid_in = (uint32_t *)(opacity->planes[ALONG_Y] + opacity_plane_words(map));
  opacity->kinds_revision = map->kinds_revision;
  memcpy(opacity->opaque, map->opaque, sizeof opacity->opaque);
  start_first_era(opacity);
}

/* Lays the block that has a tile in it, if the credit pays for that. */
static bool buy_opacity_block(Opacity *opacity, Point at) {
  Map *map = opacity->map;
  Point first = {opacity_block_start(at.x), opacity_block_start(at.y)};
  int32_t width = opacity_block_end(at.x, map->width) - first.x + 1;
  int32_t height = opacity_block_end(at.y, map->height) - first.y + 1;
  uint64_t price = (uint64_t)width * (uint64_t)height * CREDIT_PER_TILE;
  if (opacity->credit < price) return false;
  opacity->credit -= price;
  for (int32_t row = 0; row < height; row++)
    lay_opacity_line(opacity, ALONG_X, point_at(first.x, first.y + row), width);
  for (int32_t column = 0; column < width; column++)
    lay_opacity_line(opacity, ALONG_Y, point_at(first.x + column, first.y), height);
  *era_of_block(opacity, at) = opacity->era;
  if (!opacity->is_listening) map_listen(map, &opacity->listener);
  opacity->is_listening = true;
  return true;
}

bool opacity_covers(Opacity *opacity, Point first, Point last) {
  const Map *map = opacity->map;
  follow_opaque_kinds(opacity);
  opacity->edits = 0;
  for (int32_t y = first.y; y <= last.y;) {
    Point at = {0, wrapped_coordinate(y, map->height)};
    for (int32_t x = first.x; x <= last.x;) {
      at.x = wrapped_coordinate(x, map->width);
      bool is_laid = *era_of_block(opacity, at) == opacity->era;
      if (!is_laid && !buy_opacity_block(opacity, at)) return false;
      x += opacity_block_end(at.x, map->width) - at.x + 1;
    }
    y += opacity_block_end(at.y, map->height) - at.y + 1;
  }
  return true;
}
