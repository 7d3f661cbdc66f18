/* The passes over a cave: noise, a cellular automaton that smooths it, and the filling of pockets.
 * Stored seeds depend on them. Their Maps have no listeners. */
#ifndef MAZE_LAYOUT_CAVE_H
#define MAZE_LAYOUT_CAVE_H

#include "core/map.h"
#include "core/rng.h"

enum { VEIN_TILE = 2 }; /* rock that the smoothing must keep */

/* Makes each tile inside the outermost ones wall with a chance of `share`, and otherwise floor. */
INTERNAL void cave_scatter(Map *map, double share, Rng *rng);

/* Each tile inside the outermost ones becomes what most of the nine around it are in `source`,
 * which is another Map of the same size. Veins stay. */
INTERNAL void cave_smooth(Map *map, const Map *source);

/* Makes wall of the veins, and of each region with fewer than `least` tiles. */
INTERNAL void cave_fill_pockets(Map *map, uint32_t least, Arena *arena);

#endif
