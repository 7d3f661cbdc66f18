/* A Map's links, and the tiles that a tile touches. */
#include "binding/tiles.h"
#include "core/touch.h"

static Point check_tile_of(lua_State *L, int index, const Map *map) {
  Point at = check_xy(L, index);
  luaL_argcheck(L, map_contains(map, at), index, "outside the map");
  return at;
}

static void make_room_for_link(lua_State *L, Links *links) {
  enum { FIRST_CAPACITY = 16 };
  while (links->count == links->capacity) {
    uint32_t capacity = MAX((uint32_t)FIRST_CAPACITY, 2 * links->capacity);
    void *memory = push_block(L, links_bytes(capacity));
    if (capacity <= links->capacity) continue; /* a finalizer has added links */
    push_anchored(L, 1, "links");              /* to keep the old ones until they have moved */
    lua_insert(L, -2);
    anchor_as(L, 1, "links");
    links_move(links, memory, capacity);
  }
}

static bool has_room_at(const Links *links, Point at) {
  int count = 0;
  for (const LinkEnd *end = first_link(links, at); end; end = next_link(links, end)) count++;
  return count < MAX_LINKS_A_TILE;
}

static int native_link(lua_State *L) {
  Map *map = check_map(L);
  Links *links = &map->links;
  Point from = check_tile_of(L, 2, map);
  Point to = check_tile_of(L, 4, map);
  bool one_way = lua_toboolean(L, 6);
  double cost = (double)luaL_optnumber(L, 7, 0);
  luaL_argcheck(L, cost == 0 || (cost >= MIN_COST && cost <= MAX_COST), 7, "out of range");
  luaL_argcheck(L, !same_point(from, to), 4, "the same tile");
  make_room_for_link(L, links);
  uint32_t before = links->count;
  links_remove(links, from, to);
  if (!one_way) links_remove(links, to, from);
  if (links->count == before) {
    if (links->count == 2 * MAX_LINKS) fail(L, "a Map may have %d (2^20) links", MAX_LINKS);
    if (!has_room_at(links, from) || !has_room_at(links, to))
      fail(L, "a tile may have %d links", MAX_LINKS_A_TILE);
  }
  links_add(links, from, to, one_way, cost);
  map->layout_revision++;
  return 0;
}

static int native_unlink(lua_State *L) {
  Map *map = check_map(L);
  Point from = check_tile_of(L, 2, map);
  Point to = check_tile_of(L, 4, map);
  uint32_t before = map->links.count;
  links_remove(&map->links, from, to);
  map->layout_revision += map->links.count != before;
  return 0;
}

static int native_step(lua_State *L) {
  const Map *map = &check_wrapped_map(L, 1)->map;
  Point from = check_xy(L, 2);
  unsigned step = (unsigned)check_whole(L, 4, "step", 1, ALL_STEPS) - 1;
  Point to = map_step(map, from, step);
  push_whole(L, to.x);
  push_whole(L, to.y);
  return 2;
}

static void push_steps(lua_State *L) {
  lua_createtable(L, ALL_STEPS, 0);
  for (int step = 0; step < ALL_STEPS; step++) {
    push_point(L, point_at(step_x[step], step_y[step]));
    lua_rawseti(L, -2, step + 1);
  }
}

void bind_links(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"link", native_link}, {"unlink", native_unlink}, {"step", native_step}, {NULL, NULL}};
  add_functions(L, functions);
  push_steps(L);
  lua_setfield(L, -2, "steps");
}
