/* String pulling: keeps only the corners of a path between which a mover can go straight.
 *
 * Going straight, the mover's whole body must stay on tiles where it fits, and on none that is
 * dearer than the cheapest of the stretch that is left out. Both ends of a link, and of a step
 * across a wrap, are always kept. */
#ifndef MAZE_SEARCH_SMOOTH_H
#define MAZE_SEARCH_SMOOTH_H

#include "search/search.h"

/* Shortens the path in the search's `tiles`, and gives its new length. */
INTERNAL uint32_t smooth_path(Search *search, const Mover *mover, uint32_t length);

#endif
