/* Movers and searches as Lua sees them, for the bindings of paths, fields and regions. */
#ifndef MAZE_BINDING_MOVERS_H
#define MAZE_BINDING_MOVERS_H

#include "binding/tiles.h"
#include "search/search.h"

/* The flag of this name in the table of options at an absolute index, which may be nil. The Lua
 * layer has checked the names. */
INTERNAL bool option_flag(lua_State *L, int options, const char *name);

/* Reads a mover's options, for the Map whose userdata is the first argument. `costs` is room for
 * its own costs. It pushes one value, which holds its blocked points until release_mover. */
INTERNAL Mover borrow_mover(lua_State *L, int options, const Map *map, double costs[TILE_KINDS]);
INTERNAL void release_mover(lua_State *L, int buffer);

/* The Search of the Map whose userdata is the first argument, which is made on first use. */
INTERNAL Search *search_of(lua_State *L, LuaMap *owner);

/* Gives a search the memory that it lacks, anchored to the userdata at an absolute index. */
INTERNAL void supply(lua_State *L, Shortage shortage, int owner);

#endif
