/* Grids: Lua tables of rows, made from a string with a byte for each tile. */
#include "binding/binding.h"
#include "carve/algorithms.h"
#include "carve/carver.h"
#include "core/map.h"

#include <string.h>

/* A small maze takes longer to allocate than to carve. So its scratch memory is on the C stack, and
 * only what doesn't fit there comes from Lua. */
typedef struct Scratch {
  Arena arena;
  LuaArena overflow;
  size_t used; /* words */
  uint64_t words[1024];
} Scratch;

static void *take_scratch(Arena *arena, uint64_t bytes) {
  Scratch *scratch = (Scratch *)arena;
  uint64_t words = (bytes + sizeof(uint64_t) - 1) / sizeof(uint64_t);
  if (words > sizeof scratch->words / sizeof(uint64_t) - scratch->used)
    return TAKE(&scratch->overflow.arena, uint8_t, bytes);
  scratch->used += (size_t)words;
  return scratch->words + scratch->used - words;
}

/* Pushes the rows one after the other, by way of `packed`, which may be the map's own memory. */
static void push_tiles_of(lua_State *L, const Map *map, uint8_t *packed) {
  size_t width = (size_t)map->width;
  size_t size = 0;
  for (Point at = {1, 1}; at.y <= map->height; at.y++) {
    memmove(packed + size, map->tiles + tile_index(map, at), width);
    size += width;
  }
  lua_pushlstring(L, (const char *)packed, size);
}

static int native_backtrack(lua_State *L) {
  uint32_t width = (uint32_t)check_whole(L, 1, "width", 1, MAX_LIST);
  uint32_t height = (uint32_t)check_whole(L, 2, "height", 1, MAX_LIST / width);
  Recipe recipe;
  memset(&recipe, 0, sizeof recipe);
  recipe.algorithm = algorithm_at(0);
  recipe.seed = check_seed(L, 3);
  recipe.seed_may_stick = true;
  recipe.bias = EVEN_BIAS;

  Scratch scratch;
  Arena *arena = &scratch.arena;
  arena->take = take_scratch;
  scratch.overflow = push_arena(L);
  scratch.used = 0;

  Shape shape;
  Maze maze;
  Carver carver;
  shape_init_lattice(&shape, square_lattice(), NO_WRAP, width, height, 1);
  maze_init(&maze, &shape, TAKE(arena, uint8_t, shape.cells));
  carver_init(&carver, &maze, &recipe, arena);
  while (carver_run(&carver, UINT32_MAX)) continue;

  Map map;
  int32_t columns = 2 * (int32_t)width + 1;
  int32_t rows = 2 * (int32_t)height + 1;
  map_init(&map, columns, rows, TAKE(arena, uint8_t, map_bytes(columns, rows)), WALL_TILE);
  map_draw_maze(&map, &maze, 0, false);
  push_tiles_of(L, &map, map.tiles);
  return 1;
}

static int native_all_tiles(lua_State *L) {
  const Map *map = (const Map *)check_native(L, 1, MAP);
  size_t size = (size_t)map->width * (size_t)map->height;
  push_tiles_of(L, map, (uint8_t *)lua_newuserdata(L, size));
  return 1;
}

static int native_new_list(lua_State *L) {
  lua_createtable(L, (int)check_whole(L, 1, "size", 0, MAX_TILES), 0);
  return 1;
}

static int native_unpack_rows(lua_State *L) {
  size_t size = 0;
  const uint8_t *tile = (const uint8_t *)luaL_checklstring(L, 1, &size);
  int width = (int)check_whole(L, 2, "width", 1, MAX_TILES);
  int height = (int)(size / (size_t)width);
  lua_createtable(L, height, 0);
  for (int y = 1; y <= height; y++) {
    lua_createtable(L, width, 0);
    for (int x = 1; x <= width; x++) {
      push_whole(L, *tile++);
      lua_rawseti(L, -2, x);
    }
    lua_rawseti(L, -2, y);
  }
  return 1;
}

/* While a heap grows to many times its size, the collector marks what is new again at each
 * doubling, and frees nothing. So it waits until such a build is done. Lua 5.1 can't tell if it is
 * running. */
static int native_build(lua_State *L) {
  bool pauses = false;
#ifdef LUA_GCISRUNNING
  pauses = lua_gc(L, LUA_GCISRUNNING, 0) == 1 &&
           luaL_checknumber(L, 1) / 1024 > lua_gc(L, LUA_GCCOUNT, 0);
#endif
  if (pauses) lua_gc(L, LUA_GCSTOP, 0);
  int failed = lua_pcall(L, lua_gettop(L) - 2, 1, 0);
  if (pauses) lua_gc(L, LUA_GCRESTART, 0);
  return failed ? lua_error(L) : 1;
}

void bind_grid(lua_State *L) {
  static const luaL_Reg functions[] = {{"backtrack", native_backtrack},
                                       {"all_tiles", native_all_tiles},
                                       {"unpack_rows", native_unpack_rows},
                                       {"new_list", native_new_list},
                                       {"build", native_build},
                                       {NULL, NULL}};
  add_functions(L, functions);
}
