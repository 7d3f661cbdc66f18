/* What the stages of a level dig and wall up: caves, tunnels and solid things. */
#include "binding/tiles.h"
#include "layout/cave.h"
#include "layout/tunnel.h"
#include "layout/walls.h"

/* The Map that is the first argument. Nothing has searched it, so its tiles can be written freely.
 */
static Map *check_cave(lua_State *L) {
  Map *map = check_map(L);
  luaL_argcheck(L, !map->listeners, 1, "in use");
  return map;
}

static int native_cave_scatter(lua_State *L) {
  Map *map = check_cave(L);
  cave_scatter(map, (double)luaL_checknumber(L, 2), check_rng(L, 3));
  return 0;
}

static int native_cave_smooth(lua_State *L) {
  Map *map = check_cave(L);
  const Map *source = &check_wrapped_map(L, 2)->map;
  luaL_argcheck(L, source->width == map->width && source->height == map->height, 2, "another size");
  cave_smooth(map, source);
  return 0;
}

static int native_cave_fill_pockets(lua_State *L) {
  Map *map = check_cave(L);
  uint32_t least = (uint32_t)check_whole(L, 2, "least", 0, MAX_TILES);
  LuaArena memory = push_arena(L);
  cave_fill_pockets(map, least, &memory.arena);
  return 0;
}

/* Gives nothing where no tunnel may be dug. */
static int native_tunnel_length(lua_State *L) {
  enum { ROCK = 2, ZONES, WIDTH, X, Y, DX, DY, LONGEST, MOST_TILES = 1024 };
  TunnelRules rules;
  rules.map = check_map(L);
  rules.rock = &((LuaMap *)check_native(L, ROCK, MAP))->map;
  rules.zones = (const RegionLabels *)check_native(L, ZONES, REGIONS);
  rules.width = (int32_t)check_whole(L, WIDTH, "corridor", 1, MOST_TILES);
  rules.longest = (int32_t)check_whole(L, LONGEST, "longest", 1, MOST_TILES);
  Point step;
  step.x = (int32_t)check_whole(L, DX, "dx", -1, 1);
  step.y = (int32_t)check_whole(L, DY, "dy", -1, 1);
  int32_t length = tunnel_length(&rules, check_xy(L, X), step);
  if (length == 0) return 0;
  push_whole(L, length);
  return 1;
}

/* The arrays follow the Walls in their userdata. */
static int native_walls_new(lua_State *L) {
  const Map *map = check_map(L);
  uint64_t tiles = map_bytes(map->width, map->height);
  Walls *walls =
      (Walls *)new_native(L, WALLS, sizeof *walls + tiles * (sizeof(int32_t) + sizeof(bool)));
  walls->parents = (int32_t *)(walls + 1);
  walls->is_wall = (bool *)(walls->parents + tiles);
  walls_begin(walls, map);
  wrap_native(L);
  return 1;
}

static int native_walls_group(lua_State *L) {
  lua_pushboolean(L, walls_group((Walls *)check_native(L, 1, WALLS)));
  return 1;
}

static int native_walls_add(lua_State *L) {
  Walls *walls = (Walls *)check_native(L, 1, WALLS);
  Point at;
  at.x = (int32_t)check_whole(L, 2, "x", 1, walls->width);
  at.y = (int32_t)check_whole(L, 3, "y", 1, walls->height);
  lua_pushboolean(L, walls_add(walls, at));
  return 1;
}

void bind_digging(lua_State *L) {
  static const luaL_Reg functions[] = {{"cave_scatter", native_cave_scatter},
                                       {"cave_smooth", native_cave_smooth},
                                       {"cave_fill_pockets", native_cave_fill_pockets},
                                       {"tunnel_length", native_tunnel_length},
                                       {"walls_new", native_walls_new},
                                       {"walls_group", native_walls_group},
                                       {"walls_add", native_walls_add},
                                       {NULL, NULL}};
  add_functions(L, functions);
}
