/* Mazes: making one, looking up and editing rooms, and asking for routes. */
#include "binding/rooms.h"
#include "core/diameter.h"
#include "core/entrances.h"
#include "core/flood.h"
#include "core/stats.h"

static Maze *check_maze(lua_State *L) {
  return (Maze *)check_native(L, 1, MAZE);
}

static Cell check_cell(lua_State *L, int index, const Maze *maze, const char *name) {
  int64_t room = check_whole(L, index, name, 1, maze->shape.rooms);
  return cell_of_room(&maze->shape, (uint32_t)room - 1);
}

static Cell check_room(lua_State *L, int index, const Maze *maze, const char *name) {
  Cell cell = check_cell(L, index, maze, name);
  if (!is_room(maze, cell))
    fail(L, "%s must be a room of the maze, got %s, which is masked or filled in", name,
         describe(L, index));
  return cell;
}

static void set_room(lua_State *L, const Maze *maze, uint32_t index, Cell cell) {
  push_room(L, maze, cell);
  lua_rawseti(L, -2, (int)index);
}

static int native_maze_new(lua_State *L) {
  Tiling tiling = (Tiling)check_whole(L, 1, "tiling", SQUARE, POLAR);
  Wrap wrap = (Wrap)check_whole(L, 2, "wrap", NO_WRAP, TORUS);
  uint32_t width = (uint32_t)check_whole(L, 3, "width", 1, MAX_ROOMS);
  uint32_t height = (uint32_t)check_whole(L, 4, "height", 1, MAX_ROOMS);
  uint32_t floors = (uint32_t)check_whole(L, 5, "floors", 1, MAX_ROOMS);
  Shape shape;
  if (!shape_init(&shape, tiling, wrap, width, height, floors)) return 0;
  Maze *maze = (Maze *)new_native(L, MAZE, sizeof *maze + (uint64_t)shape.cells);
  maze_init(maze, &shape, (uint8_t *)(maze + 1));
  wrap_native(L);
  set_whole(L, "width", shape.width);
  set_whole(L, "height", shape.height);
  set_whole(L, "floors", shape.floors);
  return 1;
}

static int native_row_size(lua_State *L) {
  const Shape *shape = &check_maze(L)->shape;
  push_whole(L, shape_row_size(shape, (uint32_t)check_whole(L, 2, "y", 1, shape->height) - 1));
  return 1;
}

static int native_room_count(lua_State *L) {
  push_whole(L, check_maze(L)->rooms);
  return 1;
}

static int native_first_room(lua_State *L) {
  const Maze *maze = check_maze(L);
  push_room(L, maze, maze_first(maze));
  return 1;
}

static int native_mask_room(lua_State *L) {
  Maze *maze = check_maze(L);
  Place at = {0, (uint32_t)check_whole(L, 3, "y", 1, maze->shape.height) - 1, 0};
  at.x = (uint32_t)check_whole(L, 2, "x", 1, shape_row_size(&maze->shape, at.y)) - 1;
  for (; at.floor < maze->shape.floors; at.floor++)
    maze_turn_off(maze, shape_cell(&maze->shape, at));
  return 0;
}

static int native_room(lua_State *L) {
  check_no_options(L, 4);
  const Maze *maze = check_maze(L);
  const Shape *shape = &maze->shape;
  int64_t x = check_whole(L, 2, "x", -MAX_EXACT, MAX_EXACT);
  int64_t y = check_whole(L, 3, "y", -MAX_EXACT, MAX_EXACT);
  int64_t floor = lua_isnoneornil(L, 4) ? 1 : check_whole(L, 4, "floor", -MAX_EXACT, MAX_EXACT);
  Place at = {(uint32_t)(x - 1), (uint32_t)(y - 1), (uint32_t)(floor - 1)};
  bool inside = floor >= 1 && floor <= shape->floors && y >= 1 && y <= shape->height && x >= 1 &&
                x <= shape_row_size(shape, at.y);
  if (inside && is_room(maze, shape_cell(shape, at)))
    push_room(L, maze, shape_cell(shape, at));
  else
    lua_pushnil(L);
  return 1;
}

static int native_position(lua_State *L) {
  check_no_options(L, 2);
  const Maze *maze = check_maze(L);
  Place at = shape_place(&maze->shape, check_cell(L, 2, maze, "room"));
  push_whole(L, at.x + 1);
  push_whole(L, at.y + 1);
  push_whole(L, at.floor + 1);
  return 3;
}

static int native_is_crossing(lua_State *L) {
  const Maze *maze = check_maze(L);
  lua_pushboolean(L, maze->cells[check_cell(L, 2, maze, "room")] & CROSSING);
  return 1;
}

static int native_rooms(lua_State *L) {
  check_no_options(L, 1);
  const Maze *maze = check_maze(L);
  check_list_size(L, maze->rooms);
  lua_createtable(L, (int)maze->rooms, 0);
  for (Cell cell = 0, count = 0; cell < maze->shape.cells; cell++)
    if (is_room(maze, cell)) set_room(L, maze, ++count, cell);
  return 1;
}

static int native_dead_ends(lua_State *L) {
  check_no_options(L, 1);
  const Maze *maze = check_maze(L);
  lua_newtable(L);
  for (Cell cell = 0, count = 0; cell < maze->shape.cells; cell++) {
    if (!is_room(maze, cell)) continue;
    Ways open;
    maze_passages(maze, cell, &open);
    if (open.count != 1) continue;
    check_list_size(L, ++count);
    set_room(L, maze, count, cell);
  }
  return 1;
}

static int push_ways(lua_State *L, void (*find)(const Maze *, Cell, Ways *)) {
  const Maze *maze = check_maze(L);
  Ways ways;
  find(maze, check_room(L, 2, maze, "room"), &ways);
  lua_createtable(L, (int)ways.count, 0);
  for (unsigned way = 0; way < ways.count; way++) set_room(L, maze, way + 1, ways.to[way]);
  return 1;
}

static int native_neighbors(lua_State *L) {
  check_no_options(L, 2);
  return push_ways(L, maze_ways);
}

static int native_links(lua_State *L) {
  check_no_options(L, 2);
  return push_ways(L, maze_passages);
}

static int native_set_link(lua_State *L) {
  Maze *maze = check_maze(L);
  Cell from = check_room(L, 2, maze, "a"), to = check_room(L, 3, maze, "b");
  bool open = lua_toboolean(L, 4);
  Ways ways;
  maze_ways(maze, from, &ways);
  for (unsigned way = 0; way < ways.count; way++) {
    if (ways.to[way] != to) continue;
    if (is_open(maze, ways.wall[way]) == open) return 0;
    Change change = {from, to, ways.wall[way], open ? OPENS : CLOSES};
    set_open(maze, change.wall, open);
    return push_change(L, maze, &change);
  }
  const char *a = describe(L, 2), *b = describe(L, 3);
  fail(L, "a and b must be neighbours, got rooms %s and %s", a, b);
}

static int native_solve(lua_State *L) {
  const Maze *maze = check_maze(L);
  bool by_default = lua_isnoneornil(L, 2) && lua_isnoneornil(L, 3);
  Cell from = by_default ? maze_first(maze) : check_room(L, 2, maze, "from");
  Cell to = by_default ? maze_last(maze) : check_room(L, 3, maze, "to");
  LuaArena memory = push_arena(L);
  Flood flood;
  flood_init(&flood, maze, &memory.arena);
  flood_from(&flood, from, to);
  uint32_t length = flood.depth[to];
  if (length == 0) {
    int first = (int)room_of_cell(&maze->shape, from), last = (int)room_of_cell(&maze->shape, to);
    lua_pushnil(L);
    lua_pushfstring(L, "no route leads from room %d to room %d", first + 1, last + 1);
    return 2;
  }
  check_list_size(L, length);
  for (uint32_t step = length; step-- > 0; to = flood_back(&flood, to)) flood.reached[step] = to;
  lua_createtable(L, (int)length, 0);
  for (uint32_t step = 0; step < length; step++) set_room(L, maze, step + 1, flood.reached[step]);
  return 1;
}

static int native_room_distances(lua_State *L) {
  check_no_options(L, 2);
  const Maze *maze = check_maze(L);
  Cell source = check_room(L, 2, maze, "room");
  check_list_size(L, maze->rooms);
  LuaArena memory = push_arena(L);
  Flood flood;
  flood_init(&flood, maze, &memory.arena);
  flood_from(&flood, source, 0);
  bool dense = flood.count > maze->shape.rooms / 4;
  lua_createtable(L, dense ? (int)maze->shape.rooms : 0, dense ? 0 : (int)flood.count);
  for (uint32_t i = 0; i < flood.count; i++) {
    push_whole(L, flood.depth[flood.reached[i]] - 1);
    lua_rawseti(L, -2, (int)room_of_cell(&maze->shape, flood.reached[i]) + 1);
  }
  return 1;
}

static int native_farthest_pair(lua_State *L) {
  const Maze *maze = check_maze(L);
  bool on_rim = lua_toboolean(L, 2);
  LuaArena memory = push_arena(L);
  const uint8_t *rim = on_rim ? maze_rim(maze, &memory.arena) : NULL;
  Cell ends[2];
  maze_farthest_pair(maze, rim, &memory.arena, ends);
  if (!ends[0]) return 0;
  push_room(L, maze, ends[0]);
  push_room(L, maze, ends[1]);
  if (!rim) return 2;
  push_whole(L, rim[ends[0]]);
  push_whole(L, rim[ends[1]]);
  return 4;
}

static int native_rim_room(lua_State *L) {
  const Maze *maze = check_maze(L);
  Side side = (Side)(check_whole(L, 2, "side", 1, 4) - 1);
  uint32_t floor = (uint32_t)check_whole(L, 3, "floor", 1, maze->shape.floors) - 1;
  LuaArena memory = push_arena(L);
  Cell cell = rim_room(maze, maze_rim(maze, &memory.arena), side, floor);
  if (cell) push_room(L, maze, cell);
  return cell != 0;
}

static int native_stats(lua_State *L) {
  check_no_options(L, 1);
  const Maze *maze = check_maze(L);
  LuaArena memory = push_arena(L);
  Stats stats = maze_stats(maze, &memory.arena);
  lua_createtable(L, 0, 7);
  set_whole(L, "rooms", maze->rooms);
  set_whole(L, "passages", stats.passages);
  set_whole(L, "dead_ends", stats.dead_ends);
  set_whole(L, "junctions", stats.junctions);
  set_whole(L, "crossings", stats.crossings);
  set_whole(L, "regions", stats.regions);
  set_whole(L, "loops", (int64_t)stats.passages + stats.regions - maze->rooms);
  return 1;
}

void bind_maze(lua_State *L) {
  static const luaL_Reg functions[] = {{"maze_new", native_maze_new},
                                       {"row_size", native_row_size},
                                       {"room_count", native_room_count},
                                       {"first_room", native_first_room},
                                       {"mask_room", native_mask_room},
                                       {"room", native_room},
                                       {"position", native_position},
                                       {"is_crossing", native_is_crossing},
                                       {"rooms", native_rooms},
                                       {"dead_ends", native_dead_ends},
                                       {"neighbors", native_neighbors},
                                       {"links", native_links},
                                       {"set_link", native_set_link},
                                       {"solve", native_solve},
                                       {"room_distances", native_room_distances},
                                       {"farthest_pair", native_farthest_pair},
                                       {"rim_room", native_rim_room},
                                       {"stats", native_stats},
                                       {NULL, NULL}};
  add_functions(L, functions);
}
