/* One set of names for the C APIs of Lua 5.1 to 5.5 and LuaJIT. */
#ifndef MAZE_BINDING_COMPAT_H
#define MAZE_BINDING_COMPAT_H

#include "binding/posix.h"

#include "binding/maze.h"
#include "core/base.h"

/* A userdata's anchors are a table that keeps alive what the userdata points to. */
#if LUA_VERSION_NUM == 501
#define raw_length lua_objlen
#define set_anchors lua_setfenv
#define push_anchors lua_getfenv
#define push_whole(L, n) lua_pushnumber(L, (lua_Number)(n))
#define push_globals(L) lua_pushvalue(L, LUA_GLOBALSINDEX)
#define set_chunk_globals lua_setfenv
#else
#define raw_length lua_rawlen
#define set_anchors lua_setuservalue
#define push_anchors lua_getuservalue
#define push_whole(L, n) lua_pushinteger(L, (lua_Integer)(n))
#define push_globals lua_pushglobaltable
#define set_chunk_globals(L, index) lua_setupvalue(L, index, 1)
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

#endif
