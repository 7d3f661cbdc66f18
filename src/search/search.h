/* All the state of the searches of one Map. It only reads the Map, and a Map may have any number of
 * them. Each search cleans up just the tiles that it touched, so a short path costs the same on any
 * size of map. */
#ifndef MAZE_SEARCH_SEARCH_H
#define MAZE_SEARCH_SEARCH_H

#include "search/atlas.h"
#include "search/stops.h"

/* What is known of a tile. Once it is CLOSED, its cost is no longer needed. */
typedef union Visit {
  Cost cost; /* from the start, while it is REACHED */
  struct {
    uint32_t parent; /* 0 for the start */
    uint32_t step;   /* the last of those from the parent */
  } closed;
} Visit;

enum { JOURNAL_SIZE = 256 };

typedef struct Search {
  MapListener listener;
  const Map *map;
  uint64_t kinds_revision, layout_revision; /* of the Map, when it was last looked at */
  Ground ground;
  Stops stops;
  Atlas atlas;
  Block frontier;
  Visit *visits;   /* by tile */
  uint32_t *tiles; /* a list with room for every tile: those reached, a queue, or the path found */
  uint32_t capacity, count;
  uint64_t turn; /* counts the searches, and so tells whether `tiles` still holds a path */
  Prices usual_prices;
  bool has_usual_prices;
  uint64_t census_revision;    /* that the usual prices are for */
  uint64_t edits;              /* counts the changes of tiles */
  Point journal[JOURNAL_SIZE]; /* the last of them, by their number modulo its size */
} Search;

/* Takes the memory. The caller then has the Map tell `listener` of its changes. */
INTERNAL void search_init(Search *search, const Map *map, Arena *arena);

/* Catches up with the Map, and gives the mover its prices. Those of a mover with costs of its own
 * are put in `own`, and the others' are the search's, until its next use. */
INTERNAL void search_begin(Search *search, Mover *mover, Prices *own);

/* Marks the mover's blocked points, but for those that it covers at the `exempt` places.
 * search_unblock must come before the search's next use. */
INTERNAL void search_block(Search *search, const Mover *mover, Points exempt);
INTERNAL void search_unblock(Search *search, const Mover *mover);

/* Notes a way to a tile that is not CLOSED, if it is the cheapest so far, and says whether it is.
 */
INLINE bool search_offer(Search *search, uint32_t tile, Cost cost, unsigned step) {
  uint8_t *mark = &search->ground.marks[tile];
  if (!(*mark & REACHED))
    search->tiles[search->count++] = tile;
  else if (cost >= search->visits[tile].cost)
    return false;
  search->visits[tile].cost = cost;
  *mark = (uint8_t)((*mark & WALKABLE) | REACHED | step << STEP_SHIFT);
  return true;
}

/* Closes the tile of a node from the frontier, and gives its cost. False if it was closed already.
 */
INLINE bool search_close(Search *search, Node node, Cost *cost) {
  uint8_t *mark = &search->ground.marks[node.tile];
  if (*mark & CLOSED) return false;
  Visit *visit = &search->visits[node.tile];
  *cost = visit->cost;
  visit->closed.parent = node.parent;
  visit->closed.step = *mark >> STEP_SHIFT;
  *mark |= CLOSED;
  return true;
}

/* Takes the marks off the tiles that were reached, which frees `tiles`. Their visits stay. */
INTERNAL void search_clean(Search *search);

/* A path that has been found. Its tiles, with both ends, are the first `length` of the search's. */
typedef struct Path {
  uint32_t length; /* 0 if there is none */
  double cost;
} Path;

#endif
