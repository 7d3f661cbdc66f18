/* The table of the built-in algorithms. */
#ifndef MAZE_CARVE_ALGORITHMS_H
#define MAZE_CARVE_ALGORITHMS_H

#include "carve/pass.h"

/* The algorithm with this index, from 0, or NULL past the last. */
INTERNAL const Algorithm *algorithm_at(unsigned index);

#endif
