/* Weaving lets passages cross, one in a tunnel under the other. */
#ifndef MAZE_CARVE_WEAVE_H
#define MAZE_CARVE_WEAVE_H

#include "carve/pass.h"

/* Gives a tunnel to a share of the rooms that can have one. It comes before all the passes. */
INTERNAL void weave_place_tunnels(Maze *maze, const Recipe *recipe);

/* The pass that removes the tunnels that didn't become crossings. */
INTERNAL const Pass *weave_pass(void);

#endif
