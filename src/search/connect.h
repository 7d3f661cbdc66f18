/* Digging to join a Map's regions. All regions grow into the rock at once, a layer at a time. Where
 * two meet that aren't yet joined, the way back to each is dug. That is Kruskal's algorithm over
 * the shortest tunnels. Stored seeds depend on its order. */
#ifndef MAZE_SEARCH_CONNECT_H
#define MAZE_SEARCH_CONNECT_H

#include "search/regions.h"

typedef enum { FINDING_REGIONS, OPENING_ROCK, GROWING_REGIONS, DONE_DIGGING } DiggerPhase;

typedef struct Digger {
  Map *map;
  const Map *rock;
  uint8_t floor;
  DiggerPhase phase;
  int32_t margin; /* so many outermost rows and columns are left alone */
  Regions regions;
  Breadth growth;
  uint32_t depth;   /* of the newest layer */
  uint32_t *depths; /* by labelled tile: how far into the rock it lies */
  int32_t *parents; /* the sets of labels that have been joined */
  uint32_t apart;   /* the number of those sets */
  uint32_t dug;     /* the number of tiles */
} Digger;

/* A digger turns few solid tiles into `floor`, if that is walkable, so that one region is left
 * where digging can do that. It digs in the outermost tiles only where nothing else helps, or the
 * Map wraps. If there is a `rock`, it digs only where that has walls. */
INTERNAL void digger_begin(Digger *digger, Map *map, uint8_t floor, const Map *rock, Arena *arena);

/* Does about one pass over the Map, and says whether there is more to do. Nothing else may change
 * the Map until then. */
INTERNAL bool digger_advance(Digger *digger);

#endif
