/* A level's route, and the places for its doors. A route travels as a list of tile indices. */
#include "binding/movers.h"
#include "layout/chokepoints.h"
#include "layout/route.h"

#include <string.h>

/* Takes a Map, two points and a mover. The search works on a copy of the Map, since scripts may
 * change or search that between a builder's steps. Its anchors hold all its memory. */
static int native_route_begin(lua_State *L) {
  enum { FROM = 2, TO, OPTIONS, BUFFER };
  lua_settop(L, OPTIONS);
  const Map *map = &check_wrapped_map(L, 1)->map;
  Point from = check_point(L, FROM, "from");
  Point to = check_point(L, TO, "to");
  double costs[TILE_KINDS];
  Mover mover = borrow_mover(L, OPTIONS, map, costs);
  luaL_argcheck(L, mover.size == 1 && !mover.diagonal, OPTIONS, "not a walker");
  LuaArena memory = push_arena(L);
  if (mover.costs)
    mover.costs =
        (const double *)memcpy(TAKE(&memory.arena, double, TILE_KINDS), costs, sizeof costs);
  mover.map = copy_map(map, &memory.arena);
  RouteSearch *route = (RouteSearch *)new_native(L, ROUTE, sizeof *route);
  route_begin(route, &mover, from, to, &memory.arena);
  release_mover(L, BUFFER);
  lua_pushvalue(L, memory.anchors);
  set_anchors(L, -2);
  wrap_native(L);
  return 1;
}

/* Gives nothing while there is more to do, and then the route, which is empty if there is none. */
static int native_route_advance(lua_State *L) {
  RouteSearch *route = (RouteSearch *)check_native(L, 1, ROUTE);
  LuaArena memory = push_arena_of(L, 1);
  route_advance(route, &memory.arena);
  if (!route->is_done) return 0;
  check_list_size(L, route->length);
  lua_createtable(L, (int)route->length, 0);
  for (uint32_t i = 0; i < route->length; i++) {
    push_whole(L, route->search.tiles[i]);
    lua_rawseti(L, -2, (int)i + 1);
  }
  return 1;
}

static int native_route_is_open(lua_State *L) {
  const Map *map = check_map(L);
  luaL_checktype(L, 2, LUA_TTABLE);
  uint32_t length = (uint32_t)raw_length(L, 2);
  uint32_t open = 0;
  while (open < length && is_walkable(map, check_listed_tile(L, 2, open, map))) open++;
  lua_pushboolean(L, open == length);
  return 1;
}

static void push_station(lua_State *L, const Station *station) {
  push_point(L, station->first);
  set_whole(L, "width", station->last.x - station->first.x + 1);
  set_whole(L, "height", station->last.y - station->first.y + 1);
}

/* Gives the rectangles of the doors; or nil, and how many there is room for. */
static int native_choose_doors(lua_State *L) {
  enum { MARKS = 2, ROUTE_LIST, WIDEST, COUNT };
  DoorRequest request;
  request.map = check_map(L);
  request.marks = &check_wrapped_map(L, MARKS)->map;
  luaL_checktype(L, ROUTE_LIST, LUA_TTABLE);
  request.length = (uint32_t)raw_length(L, ROUTE_LIST);
  request.widest = (int32_t)check_whole(L, WIDEST, "corridor", 1, MAX_TILES);
  request.count = (uint32_t)check_whole(L, COUNT, "locks", 0, MAX_LIST);
  LuaArena memory = push_arena(L);
  uint32_t *route = TAKE(&memory.arena, uint32_t, request.length);
  for (uint32_t i = 0; i < request.length; i++)
    route[i] = tile_index(request.map, check_listed_tile(L, ROUTE_LIST, i, request.map));
  request.route = route;
  Station *doors = NULL;
  uint32_t room = choose_doors(&request, &doors, &memory.arena);
  if (room < request.count) {
    lua_pushnil(L);
    push_whole(L, room);
    return 2;
  }
  lua_createtable(L, (int)request.count, 0);
  for (uint32_t i = 0; i < request.count; i++) {
    push_station(L, &doors[i]);
    lua_rawseti(L, -2, (int)i + 1);
  }
  return 1;
}

void bind_route(lua_State *L) {
  static const luaL_Reg functions[] = {{"route_begin", native_route_begin},
                                       {"route_advance", native_route_advance},
                                       {"route_is_open", native_route_is_open},
                                       {"choose_doors", native_choose_doors},
                                       {NULL, NULL}};
  add_functions(L, functions);
}
