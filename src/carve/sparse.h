/* Sparsening fills in a share of the rooms, from the dead ends inward. */
#ifndef MAZE_CARVE_SPARSE_H
#define MAZE_CARVE_SPARSE_H

#include "carve/pass.h"

INTERNAL const Pass *sparse_pass(void);

#endif
