/* The strongly connected components of a directed graph, by Kosaraju's algorithm: a depth-first
 * search notes the order in which nodes are finished, and a search against the arcs from the last
 * of those then finds just its component. */
#ifndef MAZE_SEARCH_STRONG_H
#define MAZE_SEARCH_STRONG_H

#include "core/base.h"

typedef struct Arc {
  uint32_t from, to;
  uint32_t next_out, next_in; /* the algorithm's own */
} Arc;

enum { STRONG_WORDS_A_NODE = 4 };

/* Nodes are numbered from 1 to `count`, and so are the components, in the order of their first
 * nodes. `scratch` has STRONG_WORDS_A_NODE * (count + 1) words, and afterwards begins with each
 * node's component. Gives the number of components. */
INTERNAL uint32_t strong_components(uint32_t count, Arc *arcs, uint32_t arc_count,
                                    uint32_t *scratch);

#endif
