/* Braiding turns a share of the dead ends into loops, by opening one more wall of each. */
#ifndef MAZE_CARVE_BRAID_H
#define MAZE_CARVE_BRAID_H

#include "carve/pass.h"

INTERNAL const Pass *braid_pass(void);

#endif
