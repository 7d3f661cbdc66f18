/* Digging to join a Map's regions. All regions grow into the rock at once, a layer at a time. Where
 * two meet that aren't yet joined, the way back to each is dug. That is Kruskal's algorithm over
 * the shortest tunnels. Stored seeds depend on its order. */
#ifndef MAZE_SEARCH_CONNECT_H
#define MAZE_SEARCH_CONNECT_H

#include "core/map.h"

/* Turns few solid tiles into `floor`, if that is walkable, so that one region is left where digging
 * can do that. It digs in the outermost tiles only where nothing else helps, or the Map wraps.
 * If there is a `rock`, it digs only where that has walls. Gives the number of tiles dug. */
INTERNAL uint32_t map_connect(Map *map, uint8_t floor, const Map *rock, Arena *arena);

#endif
