/* The questions that a Map answers: paths, distances, sight and regions. */
#include "binding/tiles.h"
#include "search/field.h"
#include "search/regions.h"

#include <string.h>

/* The Search of the map at index 1, made on first use. */
static Search *prepare_search(lua_State *L, Map *map) {
  LuaMap *owner = (LuaMap *)map;
  if (owner->search) return owner->search;
  LuaArena memory = push_arena(L);
  Search *search = TAKE(&memory.arena, Search, 1);
  search_init(search, map, &memory.arena);
  if (owner->search) { /* a finalizer was first */
    lua_pop(L, 1);
    return owner->search;
  }
  anchor_as(L, 1, "search");
  map_listen(map, &search->listener);
  return owner->search = search;
}

/* Searching again costs less than a queue that is sized for the worst, and happens once a map. */
static void grow_leads(lua_State *L, Search *search) {
  uint64_t capacity = MAX(256, 4 * (uint64_t)search->lead_capacity);
  if (capacity > INT32_MAX / sizeof(Lead)) fail(L, "not enough memory");
  push_anchors(L, 1);
  Lead *leads = (Lead *)lua_newuserdata(L, (size_t)capacity * sizeof *leads);
  lua_setfield(L, -2, "leads");
  lua_pop(L, 1);
  search->leads = leads;
  search->lead_capacity = (uint32_t)capacity;
}

/* Copies a list of x, y, x, y... to a block that it pushes. */
static Point *push_points(lua_State *L, int index, uint32_t *count) {
  luaL_checktype(L, index, LUA_TTABLE);
  *count = (uint32_t)MIN(raw_length(L, index) / 2, MAX_LIST);
  Point *points = (Point *)lua_newuserdata(L, *count * sizeof *points);
  for (uint32_t i = 0; i < *count; i++, lua_pop(L, 2)) {
    lua_rawgeti(L, index, 2 * (int)i + 1);
    lua_rawgeti(L, index, 2 * (int)i + 2);
    points[i] = check_xy(L, lua_gettop(L) - 1);
  }
  return points;
}

static int native_path(lua_State *L) {
  Map *map = check_map(L);
  Point from = check_xy(L, 2);
  Query query;
  memset(&query, 0, sizeof query);
  query.sources = &from;
  query.source_count = 1;
  query.has_goal = true;
  query.goal = check_xy(L, 4);
  query.diagonal = lua_toboolean(L, 6);
  query.settle_for_nearest = lua_toboolean(L, 7);
  lua_settop(L, 8);
  if (lua_toboolean(L, 8)) query.blocked = push_points(L, 8, &query.blocked_count);
  Search *search = prepare_search(L, map);
  for (;; lua_settop(L, 9)) {
    uint32_t length = 0;
    Outcome outcome = is_walkable(map, from) ? search_path(search, &query, &length) : EXHAUSTED;
    if (outcome == EXHAUSTED) return 0;
    if (outcome == OUT_OF_LEADS) {
      grow_leads(L, search);
      continue;
    }
    check_list_size(L, length);
    uint64_t turn = search->turn;
    push_cost(L, search_path_cost(search, from, length));
    lua_pushlstring(L, (const char *)search->steps, length);
    if (turn == search->turn) return 2; /* or else a finalizer has searched, just before the copy */
  }
}

/* Most of the time that a long path takes is here, so the keys are looked up only once. */
static int native_points_along(lua_State *L) {
  enum { X_KEY = 4, Y_KEY, POINTS };
  Point at = check_xy(L, 1);
  size_t count = 0;
  const uint8_t *steps = (const uint8_t *)luaL_checklstring(L, 3, &count);
  lua_settop(L, 3);
  lua_pushliteral(L, "x");
  lua_pushliteral(L, "y");
  lua_createtable(L, (int)count + 1, 0);
  for (size_t i = 0; i <= count; i++) {
    if (i > 0) at.x += step_x[steps[i - 1]], at.y += step_y[steps[i - 1]];
    lua_createtable(L, 0, 2);
    lua_pushvalue(L, X_KEY);
    push_whole(L, at.x);
    lua_rawset(L, -3);
    lua_pushvalue(L, Y_KEY);
    push_whole(L, at.y);
    lua_rawset(L, -3);
    lua_rawseti(L, POINTS, (int)i + 1);
  }
  return 1;
}

static int native_field_new(lua_State *L) {
  Map *map = check_map(L);
  Query query;
  memset(&query, 0, sizeof query);
  query.diagonal = lua_toboolean(L, 3);
  double range = (double)luaL_checknumber(L, 4);
  luaL_argcheck(L, range >= 0, 4, "negative");
  if (lua_toboolean(L, 5)) query.blocked = push_points(L, 5, &query.blocked_count);
  uint32_t count = 0;
  Point *goals = push_points(L, 2, &count);
  Search *search = prepare_search(L, map);
  for (uint32_t i = 0; i < count; i++)
    if (is_walkable(map, goals[i])) goals[query.source_count++] = goals[i];
  query.sources = goals;
  Field plan;
  uint64_t bytes = field_plan(&plan, search, &query, range);
  Field *field = (Field *)new_native(L, FIELD, sizeof *field + bytes);
  *field = plan;
  field->entries = field + 1;
  lua_createtable(L, 1, 0);
  lua_pushvalue(L, 1);
  lua_rawseti(L, -2, 1);
  set_anchors(L, -2);
  /* If a finalizer changes the map, the field is stale from the start, and is never read. */
  while (field->revision == search_revision(search) && !field_measure(field, search, &query))
    grow_leads(L, search);
  wrap_native(L);
  return 1;
}

static int native_field_is_stale(lua_State *L) {
  const Field *field = (Field *)check_native(L, 1, FIELD);
  lua_pushboolean(L, field->revision != search_revision(field->search));
  return 1;
}

/* The Lua layer has just renewed a stale field, unless a finalizer has been at the map since. */
static const Field *check_field(lua_State *L) {
  const Field *field = (Field *)check_native(L, 1, FIELD);
  if (field->revision != search_revision(field->search)) fail(L, "the Map changed during the call");
  return field;
}

static int push_xy(lua_State *L, Point at, bool exists) {
  if (!exists) return lua_pushnil(L), 1;
  push_whole(L, at.x);
  push_whole(L, at.y);
  return 2;
}

static int native_field_get(lua_State *L) {
  const Field *field = check_field(L);
  double distance = field_distance(field, check_xy(L, 2));
  if (distance < 0)
    lua_pushnil(L);
  else
    push_cost(L, distance);
  return 1;
}

static int native_field_next(lua_State *L) {
  const Field *field = check_field(L);
  Point at = check_xy(L, 2);
  bool moved = field_advance(field, &at);
  return push_xy(L, at, moved);
}

static int native_field_farthest(lua_State *L) {
  const Field *field = check_field(L);
  return push_xy(L, field->farthest, field->farthest.x > 0);
}

/* The labels of a map's regions follow this in its userdata. */
typedef struct Labels {
  int32_t width, height;
} Labels;

static int native_regions(lua_State *L) {
  const Map *map = check_map(L);
  uint64_t size = map_bytes(map->width, map->height);
  LuaArena memory = push_arena(L);
  uint32_t *tiles = TAKE(&memory.arena, uint32_t, size);
  Labels *labels = (Labels *)new_native(L, REGIONS, sizeof *labels + size * sizeof(uint32_t));
  wrap_native(L);
  labels->width = map->width;
  labels->height = map->height;
  Regions regions;
  regions_find(&regions, map, (uint32_t *)(labels + 1), tiles);
  check_list_size(L, regions.count);
  lua_createtable(L, (int)regions.count, 0);
  for (uint32_t label = 1, first = 0, end = 0; label <= regions.count; label++, first = end) {
    while (end < regions.tile_count && regions.labels[tiles[end]] == label) end++;
    lua_createtable(L, 0, 3);
    set_whole(L, "x", tile_point(map, tiles[first]).x);
    set_whole(L, "y", tile_point(map, tiles[first]).y);
    set_whole(L, "size", end - first);
    lua_rawseti(L, -2, (int)label);
  }
  return 2;
}

static int native_region_at(lua_State *L) {
  const Labels *labels = (Labels *)check_native(L, 1, REGIONS);
  Point at = check_xy(L, 2);
  bool inside = at.x >= 1 && at.x <= labels->width && at.y >= 1 && at.y <= labels->height;
  uint32_t label = inside ? ((const uint32_t *)(labels + 1))[at.y * (labels->width + 2) + at.x] : 0;
  if (label)
    push_whole(L, label);
  else
    lua_pushnil(L);
  return 1;
}

static int native_connect(lua_State *L) {
  Map *map = check_map(L);
  uint8_t floor = (uint8_t)check_whole(L, 2, "tile", 0, TILE_KINDS - 1);
  LuaArena memory = push_arena(L);
  push_whole(L, map_connect(map, floor, &memory.arena));
  return 1;
}

void bind_search(lua_State *L) {
  static const luaL_Reg functions[] = {{"path", native_path},
                                       {"points_along", native_points_along},
                                       {"field_new", native_field_new},
                                       {"field_is_stale", native_field_is_stale},
                                       {"field_farthest", native_field_farthest},
                                       {"field_get", native_field_get},
                                       {"field_next", native_field_next},
                                       {"regions", native_regions},
                                       {"region_at", native_region_at},
                                       {"connect", native_connect},
                                       {NULL, NULL}};
  add_functions(L, functions);
}
