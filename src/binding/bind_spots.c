/* The spots of a level, for lua/maze/level/stages/place.lua. */
#include "binding/tiles.h"
#include "layout/spots.h"

/* Takes a field that has just been measured. The arrays follow the Spots in their userdata. */
static int native_spots_new(lua_State *L) {
  Field *field = (Field *)check_native(L, 1, FIELD);
  const Map *map = field->search->map;
  uint64_t tiles = map_bytes(map->width, map->height);
  Spots *spots =
      (Spots *)new_native(L, SPOTS, sizeof *spots + tiles * (sizeof(Spot) + sizeof(uint32_t)));
  spots->all = (Spot *)(spots + 1);
  spots->selected = (uint32_t *)(spots->all + tiles);
  Shortage shortage = {NULL, 0};
  if (!field_update(field, false, &shortage))
    fail(L, "the map changed while things were placed on it");
  spots_list(spots, field);
  wrap_native(L);
  return 1;
}

static int native_spots_select(lua_State *L) {
  enum { MARKS = 2, FIRST_MARK, LAST_MARK, LEAST_STEPS, ONLY_DEAD_ENDS };
  Spots *spots = (Spots *)check_native(L, 1, SPOTS);
  SpotFilter filter;
  filter.marks = &check_wrapped_map(L, MARKS)->map;
  bool is_same_size = filter.marks->width == spots->width && filter.marks->height == spots->height;
  luaL_argcheck(L, is_same_size, MARKS, "another size");
  filter.first_mark = (uint8_t)check_whole(L, FIRST_MARK, "mark", 0, TILE_KINDS - 1);
  filter.last_mark = (uint8_t)check_whole(L, LAST_MARK, "mark", 0, TILE_KINDS - 1);
  filter.least_steps = (double)luaL_checknumber(L, LEAST_STEPS);
  filter.only_dead_ends = lua_toboolean(L, ONLY_DEAD_ENDS);
  spots_select(spots, &filter);
  push_whole(L, spots->selected_count);
  return 1;
}

static int native_spots_shuffle(lua_State *L) {
  Spots *spots = (Spots *)check_native(L, 1, SPOTS);
  spots_shuffle(spots, check_rng(L, 2));
  return 0;
}

static int native_spots_at(lua_State *L) {
  const Spots *spots = (Spots *)check_native(L, 1, SPOTS);
  uint32_t tile = spots->selected[check_whole(L, 2, "index", 1, spots->selected_count) - 1];
  uint32_t stride = (uint32_t)spots->width + 2;
  push_whole(L, tile % stride);
  push_whole(L, tile / stride);
  return 2;
}

void bind_spots(lua_State *L) {
  static const luaL_Reg functions[] = {{"spots_new", native_spots_new},
                                       {"spots_select", native_spots_select},
                                       {"spots_shuffle", native_spots_shuffle},
                                       {"spots_at", native_spots_at},
                                       {NULL, NULL}};
  add_functions(L, functions);
}
