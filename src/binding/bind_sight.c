/* What can be seen on a Map. */
#include "binding/tiles.h"
#include "search/sight.h"

static int native_sees(lua_State *L) {
  const Map *map = check_map(L);
  Point eye = check_xy(L, 2), target = check_xy(L, 4);
  lua_pushboolean(L, map_sees(map, eye, target));
  return 1;
}

static int native_view_new(lua_State *L) {
  const Map *map = check_map(L);
  double radius = (double)luaL_checknumber(L, 4);
  luaL_argcheck(L, radius >= 0, 4, "negative");
  View plan;
  uint64_t bytes = view_plan(&plan, map, check_xy(L, 2), radius);
  View *view = (View *)new_native(L, VIEW, sizeof *view + bytes);
  *view = plan;
  view_cast(view, map, view + 1);
  wrap_native(L);
  return 1;
}

static int native_view_get(lua_State *L) {
  check_no_options(L, 3);
  const View *view = (View *)check_native(L, 1, VIEW);
  lua_pushboolean(L, view_has(view, check_xy(L, 2)));
  return 1;
}

static int native_view_points(lua_State *L) {
  check_no_options(L, 1);
  const View *view = (View *)check_native(L, 1, VIEW);
  uint32_t size = (uint32_t)(view->width * view->height), width = (uint32_t)view->width, count = 0;
  for (uint32_t i = 0; i < size; i++) count += view->seen[i];
  check_list_size(L, count);
  lua_createtable(L, (int)count, 0);
  for (uint32_t i = 0, added = 0; i < size; i++) {
    if (!view->seen[i]) continue;
    lua_createtable(L, 0, 2);
    set_whole(L, "x", view->corner.x + (int32_t)(i % width));
    set_whole(L, "y", view->corner.y + (int32_t)(i / width));
    lua_rawseti(L, -2, (int)++added);
  }
  return 1;
}

void bind_sight(lua_State *L) {
  static const luaL_Reg functions[] = {{"sees", native_sees},
                                       {"view_new", native_view_new},
                                       {"view_get", native_view_get},
                                       {"view_points", native_view_points},
                                       {NULL, NULL}};
  add_functions(L, functions);
}
