/* The places on a level's route that can't be gone around, where doors can stand.
 *
 * With the route taken out, the floor falls into side regions. One that touches the route at two
 * places is a way around everything between them. Links and wraps are left out of account. */
#ifndef MAZE_LAYOUT_CHOKEPOINTS_H
#define MAZE_LAYOUT_CHOKEPOINTS_H

#include "core/map.h"

/* What a tile is marked as. A door's first tile must be DOOR_FITS, and none may be DOOR_BARRED. */
enum { DOOR_FITS, DOOR_MAY_COVER, DOOR_BARRED };

/* A tile of the route; or where that runs between two walls, all the tiles from one to the other.
 */
typedef struct Station {
  Point first, last; /* its corners */
  bool is_narrow;    /* it is the latter */
  uint32_t floor;    /* the tiles that lie before it */
  uint32_t leads_to; /* the last station that the side regions which begin here touch */
} Station;

typedef struct DoorRequest {
  const Map *map;
  const Map *marks;      /* of the same size */
  const uint32_t *route; /* tiles on the map */
  uint32_t length;
  int32_t widest; /* no door is wider */
  uint32_t count; /* of doors */
} DoorRequest;

/* Gives the number of chokepoints that have room for a key between each two. If there are enough,
 * `*doors` are `count` of them, in order, that part the floor about evenly. */
INTERNAL uint32_t choose_doors(const DoorRequest *request, Station **doors, Arena *arena);

#endif
