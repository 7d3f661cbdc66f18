/* Finds the doorways of a level's halls, and which halls its corridors join. Links and wraps are
 * left out of account. */
#ifndef MAZE_LAYOUT_SURVEY_H
#define MAZE_LAYOUT_SURVEY_H

#include "core/map.h"
#include "search/store.h"

/* A corridor joins all the halls on it. But with more doorways than this, as on a maze between the
 * halls, all pairs would be too many. Then each tile goes to the hall with the nearest doorway, and
 * halls whose tiles touch are joined. */
enum { MOST_DOORWAYS_TO_PAIR = 64 };

/* It may reach past the Map's sides. */
typedef struct HallBounds {
  Point first, last;
} HallBounds;

/* A floor tile in no hall that touches a hall's floor. */
typedef struct Doorway {
  uint32_t tile;
  uint32_t hall;     /* from 1 */
  uint32_t corridor; /* from 1 */
  uint32_t next;     /* the index of that corridor's next doorway; 0 after its last */
} Doorway;

typedef struct Survey {
  List doorways;           /* hall by hall */
  Numbering joins;         /* each key has the numbers of two halls, in its halves */
  uint32_t start_corridor; /* 0 if the start is in none that has a doorway */
} Survey;

INTERNAL Survey survey_halls(const Map *map, const HallBounds *halls, uint32_t count, Point start,
                             Arena *arena);

#endif
