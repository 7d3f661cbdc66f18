/* What the binding's files share. They give the Lua layer its `maze.base.native` module, whose
 * contract is in lua/maze/base/native.lua.
 *
 * Any Lua allocation may raise, or run a finalizer that calls back into this module. So a function
 * allocates first, then computes without allocating, and trusts no shared scratch after that. */
#ifndef MAZE_BINDING_BINDING_H
#define MAZE_BINDING_BINDING_H

#include "binding/posix.h"

#include "binding/maze.h"
#include "core/base.h"

#if LUA_VERSION_NUM == 501
#define raw_length lua_objlen
#define set_anchors lua_setfenv
#define push_anchors lua_getfenv
#define push_whole(L, n) lua_pushnumber(L, (lua_Number)(n))
#else
#define raw_length lua_rawlen
#define set_anchors lua_setuservalue
#define push_anchors lua_getuservalue
#define push_whole(L, n) lua_pushinteger(L, (lua_Integer)(n))
#endif
#if LUA_VERSION_NUM < 503
#define is_integer(L, index) false
#else
#define is_integer lua_isinteger
#endif

#ifdef __GNUC__
#define NO_RETURN __attribute__((noreturn))
#else
#define NO_RETURN
#endif

#define MAX_EXACT (INT64_C(1) << 53) /* every Lua holds the whole numbers up to here */
#define MAX_LIST (1 << 24)           /* entries in a Lua list of rooms or points */

/* values.c */
INTERNAL bool to_whole(lua_State *L, int index, int64_t *whole);
INTERNAL const char *push_digits(lua_State *L, int64_t whole);

/* Pushes a value as a message shows it. It runs no metamethod. */
INTERNAL const char *describe(lua_State *L, int index);

/* errors.c. An error is raised at the line of the nearest caller outside this module. */
INTERNAL NO_RETURN void fail(lua_State *L, const char *format, ...);
INTERNAL int64_t check_whole(lua_State *L, int index, const char *name, int64_t min, int64_t max);
INTERNAL void check_list_size(lua_State *L, uint64_t size);

/* objects.c. An object is a Lua table whose `_native` is a userdata that begins with its Type. */
typedef enum { RNG, MAZE, CARVER, MAP, FIELD, VIEW, REGIONS } Type;

/* Pushes a userdata with `size` bytes after its Type. */
INTERNAL void *new_native(lua_State *L, Type type, uint64_t size);

/* Replaces the object at `index` with its userdata, which keeps that alive during the call. */
INTERNAL void *check_native(lua_State *L, int index, Type type);

/* Memory that lives as long as the Lua table of anchors that push_arena pushes. */
typedef struct LuaArena {
  Arena arena;
  lua_State *L;
  int anchors;
} LuaArena;

INTERNAL LuaArena push_arena(lua_State *L);

/* Sets a field of the table on top of the stack. */
INTERNAL void set_whole(lua_State *L, const char *key, int64_t value);

/* Each adds its functions to the table on top of the stack. */
INTERNAL void add_functions(lua_State *L, const luaL_Reg *functions);
INTERNAL void bind_values(lua_State *L);
INTERNAL void bind_errors(lua_State *L);
INTERNAL void bind_rng(lua_State *L);
INTERNAL void bind_maze(lua_State *L);
INTERNAL void bind_carver(lua_State *L);
INTERNAL void bind_map(lua_State *L);
INTERNAL void bind_search(lua_State *L);
INTERNAL void bind_files(lua_State *L);

/* bind_rng.c */
INTERNAL int64_t check_seed(lua_State *L, int index);

/* The Lua layer, which the build turns into C. Chunk names begin with CHUNK_PREFIX. */
#define CHUNK_PREFIX "=[maze] "

typedef struct Source {
  const char *name;
  const unsigned char *text;
  size_t size;
} Source;

INTERNAL const Source *lua_layer(void); /* up to a NULL name */

#endif
