/* The core without Lua. Each block of memory is its own malloc, so ASan sees every overrun. */
#include "carve/carver.h"

#include "carve/algorithms.h"
#include "core/search.h"
#include "core/sight.h"
#include "core/stats.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int passed, failed;

#define CHECK(condition)                                                                           \
  ((condition) ? passed++ : (failed++, printf("line %d: %s\n", __LINE__, #condition)))

static void *blocks[64];
static int block_count;

/* It is filled, as an Arena promises nothing about it. */
static void *take_block(Arena *arena, uint64_t bytes) {
  (void)arena;
  void *block = malloc((size_t)MAX(bytes, 1));
  if (!block || block_count == 64) abort();
  return blocks[block_count++] = memset(block, 0xa5, (size_t)bytes);
}

static Arena heap = {take_block};

static void free_blocks(void) {
  while (block_count > 0) free(blocks[--block_count]);
}

static void test_rng(void) {
  Rng rng = {1234567}; /* the first outputs of the reference SplitMix64 */
  CHECK(rng_next(&rng) == UINT64_C(6457827717110365317));
  CHECK(rng_next(&rng) == UINT64_C(3203168211198807973));
  /* A modulo would give the lowest third of this range half of the draws. */
  int low = 0, low_wide = 0, heads = 0;
  for (int i = 0; i < 9000; i++) {
    low += rng_below(&rng, UINT32_C(3) << 30) < UINT32_C(1) << 30;
    low_wide += rng_below_wide(&rng, UINT64_C(3) << 62) < UINT64_C(1) << 62;
    heads += (int)(rng_coins(&rng, 192) >> i % 64 & 1);
  }
  CHECK(abs(low - 3000) < 200 && abs(low_wide - 3000) < 200 && abs(heads - 6750) < 200);
  CHECK(seed_from_text("-9223372036854775808", 20) == INT64_MIN);
  CHECK(seed_from_text("+9223372036854775807", 20) == INT64_MAX);
  CHECK(seed_from_text("18446744073709551617", 20) != 1);
  CHECK(seed_from_text("a\0b", 3) != seed_from_text("a\0c", 3));
}

static Maze new_maze(Tiling tiling, Wrap wrap, uint32_t width, uint32_t height, uint32_t floors) {
  Shape shape;
  Maze maze;
  if (!shape_init(&shape, tiling, wrap, width, height, floors)) abort();
  maze_init(&maze, &shape, TAKE(&heap, uint8_t, shape.cells));
  return maze;
}

/* Each way has exactly one way back, through the same wall, and rooms and cells match up. */
static bool is_sound(const Shape *shape) {
  for (uint32_t room = 0; room < shape->rooms; room++) {
    Cell cell = cell_of_room(shape, room);
    Ways out, back;
    shape_ways(shape, cell, &out);
    if (room_of_cell(shape, cell) != room || shape_cell(shape, shape_place(shape, cell)) != cell)
      return false;
    for (unsigned way = 0; way < out.count; way++) {
      unsigned matches = 0;
      shape_ways(shape, out.to[way], &back);
      for (unsigned i = 0; i < back.count; i++)
        matches += back.to[i] == cell && back.wall[i] == out.wall[way];
      if (matches != 1) return false;
    }
  }
  return true;
}

static void test_shapes(void) {
  Shape shape;
  for (int tiling = SQUARE; tiling <= POLAR; tiling++)
    for (int wrap = NO_WRAP; wrap <= (tiling == POLAR ? NO_WRAP : TORUS); wrap++)
      CHECK(shape_init(&shape, (Tiling)tiling, (Wrap)wrap, 6, 20, 3) && is_sound(&shape));
  CHECK(shape_init(&shape, SQUARE, NO_WRAP, 16384, 16384, 1));
  CHECK(!shape_init(&shape, SQUARE, NO_WRAP, 16384, 16384, 2));
  CHECK(!shape_init(&shape, HEX, NO_WRAP, MAX_ROOMS, MAX_ROOMS, MAX_ROOMS));
  CHECK(!shape_init(&shape, POLAR, NO_WRAP, 1, MAX_ROOMS, 1));
}

static void test_carving(const Algorithm *algorithm, Tiling tiling, uint32_t width,
                         uint32_t height) {
  Recipe recipe = {algorithm, width, false, EVEN_BIAS, {1, 1, 1}, 0, 0, 0};
  Maze whole = new_maze(tiling, NO_WRAP, width, height, 1),
       stepped = new_maze(tiling, NO_WRAP, width, height, 1);
  Carver *carver = TAKE(&heap, Carver, 1);
  carver_init(carver, &whole, &recipe, &heap);
  while (carver_run(carver, WORK_PER_CHANGE)) continue;
  carver_init(carver, &stepped, &recipe, &heap);
  while (carver_has_more(carver)) carver_step(carver);
  Stats stats = maze_stats(&whole, &heap);
  CHECK(stats.regions == 1 && stats.passages == whole.rooms - 1 &&
        memcmp(whole.cells, stepped.cells, whole.shape.cells) == 0);
  free_blocks();
}

/* A search that runs out of leads must leave the map as it was, so that it can be run again. */
static void test_search(void) {
  Map map;
  Search search;
  map_init(&map, 40, 40, TAKE(&heap, uint8_t, map_bytes(40, 40)), FLOOR_TILE);
  const uint8_t wall = WALL_TILE;
  for (Point at = {20, 1}; at.y < 40; at.y++) map_write(&map, at, &wall, 1);
  map_lay_ground(&map, TAKE(&heap, uint8_t, map_bytes(40, 40)));
  search_init(&search, &map, &heap);
  Point from = {1, 1};
  Query query = {.sources = &from, .source_count = 1, .has_goal = true, .goal = {40, 1}};
  uint32_t length = 0;
  CHECK(search_path(&search, &query, &length) == OUT_OF_LEADS);
  for (search.lead_capacity = 9; search.lead_capacity < 999; search.lead_capacity *= 3) {
    search.leads = TAKE(&heap, Lead, search.lead_capacity);
    Outcome outcome = search_path(&search, &query, &length);
    CHECK(outcome == OUT_OF_LEADS || (outcome == FOUND && length == 3 * 39));
  }
  CHECK(length == 3 * 39);
  free_blocks();
}

/* Scattered pillars split the light into as many beams as can be. */
static void test_sight(int32_t width, int32_t height) {
  Map map;
  Rng rng = {1};
  View view;
  map_init(&map, width, height, TAKE(&heap, uint8_t, map_bytes(width, height)), FLOOR_TILE);
  for (uint64_t i = 0; i < map_bytes(width, height); i++) map.tiles[i] = rng_below(&rng, 60) == 0;
  Point eye = {1, 1 + height / 2};
  view_cast(&view, &map, heap.take(&heap, view_plan(&view, &map, eye, 1e9)));
  int wrong = 0;
  for (Point at = {0, 0}; at.y <= height + 1; at.y++)
    for (at.x = 0; at.x <= width + 1; at.x++)
      wrong += view_has(&view, at) != map_sees(&map, eye, at);
  CHECK(wrong == 0);
  free_blocks();
}

int main(void) {
  static const uint32_t sizes[][2] = {{1, 1},  {1, 70}, {70, 1}, {2, 2},
                                      {63, 3}, {64, 3}, {65, 3}, {129, 40}};
  test_rng();
  test_shapes();
  for (unsigned index = 0; algorithm_at(index); index++) {
    const Algorithm *algorithm = algorithm_at(index);
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
      test_carving(algorithm, SQUARE, sizes[i][0], sizes[i][1]);
    for (int tiling = HEX; tiling <= POLAR && algorithm->traits & TAKES_ANY_SHAPE; tiling++)
      test_carving(algorithm, (Tiling)tiling, 9, 7);
  }
  test_search();
  test_sight(200, 200);
  test_sight(400, 3);
  printf("%d passed, %d failed\n", passed, failed);
  return failed > 0;
}
