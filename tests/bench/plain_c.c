/* What the benchmarks compare with: the backtracker and breadth-first search, as a careful C
 * programmer would write them. Each has the data that suits it, and no loop over the directions. */
#include <lauxlib.h>
#include <stdint.h>
#include <string.h>

enum { FLOOR, WALL };
enum { UP = 1, RIGHT = 2, DOWN = 4, LEFT = 8 };
enum { UNSEEN = -1 };

static int argument(lua_State *L, int index) {
  return (int)luaL_checkinteger(L, index);
}

typedef struct Point {
  int x, y;
} Point;

/* backtracker(width, height, seed) carves by the rule of maze(), and gives a byte for each tile. */
static int backtracker(lua_State *L) {
  const int columns = 2 * argument(L, 1) + 1;
  const int rows = 2 * argument(L, 2) + 1;
  uint64_t state = (uint64_t)argument(L, 3);
  const size_t size = (size_t)columns * (size_t)rows;
  Point *stack = lua_newuserdata(L, sizeof(Point) * size / 4);
  uint8_t *tiles = memset(lua_newuserdata(L, size), WALL, size);
  int depth = 0;
  Point at = {1, 1};
  tiles[columns + 1] = FLOOR;
  for (;;) {
    uint8_t *here = tiles + at.y * columns + at.x;
    Point steps[4];
    unsigned count = 0;
    if (at.y > 1 && here[-2 * columns] == WALL) steps[count++] = (Point){0, -1};
    if (at.x < columns - 2 && here[2] == WALL) steps[count++] = (Point){1, 0};
    if (at.y < rows - 2 && here[2 * columns] == WALL) steps[count++] = (Point){0, 1};
    if (at.x > 1 && here[-2] == WALL) steps[count++] = (Point){-1, 0};
    if (count > 0) {
      state = state * 48271 % 2147483647;
      Point step = steps[(uint32_t)state % count];
      int offset = step.y * columns + step.x;
      here[offset] = FLOOR;
      here[2 * offset] = FLOOR;
      stack[depth++] = at;
      at.x += 2 * step.x;
      at.y += 2 * step.y;
    } else if (depth > 0) {
      at = stack[--depth];
    } else {
      return 1;
    }
  }
}

/* exits(tiles, width, height) gives a byte for each room, with a bit for each open side. */
static int exits(lua_State *L) {
  const uint8_t *tiles = lua_touserdata(L, 1);
  const int width = argument(L, 2);
  const int height = argument(L, 3);
  const int columns = 2 * width + 1;
  uint8_t *sides = lua_newuserdata(L, (size_t)width * (size_t)height);
  for (int room = 0; room < width * height; room++) {
    const uint8_t *here = tiles + (2 * (room / width) + 1) * columns + 2 * (room % width) + 1;
    sides[room] = 0;
    if (here[-columns] == FLOOR) sides[room] |= UP;
    if (here[1] == FLOOR) sides[room] |= RIGHT;
    if (here[columns] == FLOOR) sides[room] |= DOWN;
    if (here[-1] == FLOOR) sides[room] |= LEFT;
  }
  return 1;
}

/* A breadth-first search, which leaves a mark on each place that it has seen. */
typedef struct Search {
  int32_t *marks;
  int32_t *queue;
  int count;
} Search;

static inline void visit(Search *search, int place, int32_t mark) {
  if (search->marks[place] != UNSEEN) return;
  search->marks[place] = mark;
  search->queue[search->count++] = place;
}

static int32_t *push_marks(lua_State *L, int places) {
  const size_t size = sizeof(int32_t) * (size_t)places;
  return memset(lua_newuserdata(L, size), UNSEEN, size);
}

/* solve(exits, width, height) gives the list of rooms from the first to the last, as m:solve does.
 * It searches from the first and stops at the last. A room's mark is the room before it. */
static int solve(lua_State *L) {
  const uint8_t *sides = lua_touserdata(L, 1);
  const int width = argument(L, 2);
  const int rooms = width * argument(L, 3);
  const int goal = rooms - 1;
  Search search = {push_marks(L, rooms), lua_newuserdata(L, sizeof(int32_t) * (size_t)rooms), 0};
  visit(&search, 0, 0);
  for (int next = 0; search.queue[next] != goal; next++) {
    const int room = search.queue[next];
    const unsigned open = sides[room];
    if (open & UP) visit(&search, room - width, room);
    if (open & RIGHT) visit(&search, room + 1, room);
    if (open & DOWN) visit(&search, room + width, room);
    if (open & LEFT) visit(&search, room - 1, room);
  }
  int32_t *backwards = search.queue;
  int length = 0;
  for (int room = goal; room != 0; room = search.marks[room]) backwards[length++] = room;
  backwards[length++] = 0;
  lua_createtable(L, length, 0);
  for (int i = 1; i <= length; i++) {
    lua_pushinteger(L, backwards[length - i] + 1);
    lua_rawseti(L, -2, i);
  }
  return 1;
}

/* queue(places) gives the memory that `distances` reuses, as a Map reuses its own. */
static int queue(lua_State *L) {
  push_marks(L, argument(L, 1));
  return 1;
}

/* distances(tiles, columns, rows, queue) marks each tile with its steps from the first room, and
 * gives those of the last room. The outermost tiles are walls. */
static int distances(lua_State *L) {
  const uint8_t *tiles = lua_touserdata(L, 1);
  const int columns = argument(L, 2);
  const int size = columns * argument(L, 3);
  Search search = {push_marks(L, size), lua_touserdata(L, 4), 0};
  visit(&search, columns + 1, 0);
  for (int next = 0; next < search.count; next++) {
    const int tile = search.queue[next];
    const int32_t farther = search.marks[tile] + 1;
    if (tiles[tile - columns] == FLOOR) visit(&search, tile - columns, farther);
    if (tiles[tile + 1] == FLOOR) visit(&search, tile + 1, farther);
    if (tiles[tile + columns] == FLOOR) visit(&search, tile + columns, farther);
    if (tiles[tile - 1] == FLOOR) visit(&search, tile - 1, farther);
  }
  lua_pushinteger(L, search.marks[size - columns - 2]);
  return 1;
}

int luaopen_plain_c(lua_State *L) {
  static const luaL_Reg functions[] = {{"backtracker", backtracker},
                                       {"exits", exits},
                                       {"solve", solve},
                                       {"queue", queue},
                                       {"distances", distances}};
  lua_newtable(L);
  for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
    lua_pushcfunction(L, functions[i].func);
    lua_setfield(L, -2, functions[i].name);
  }
  return 1;
}
