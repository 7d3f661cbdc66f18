/* For inner loops: opening walls, in the cells or in the log.
 *
 * A passage has a direction, `from` one room `to` another, only for the caller who is told of it.
 */
#ifndef MAZE_CARVE_PASSAGES_H
#define MAZE_CARVE_PASSAGES_H

#include "carve/ways.h"

/* Opens the wall on a `side` of `owner` if `open` is 1, and does nothing if it is 0. Where `open`
 * is a coin toss, a branch on it would be mispredicted half the time, so there is none. */
INLINE void open_wall_if(Context *context, unsigned open, size_t from, size_t to, size_t owner,
                         unsigned side) {
  if (!context->logging) {
    context->cells[owner] |= (uint8_t)(open << side);
    return;
  }
  Carving *carving = context->carving;
  Change change = {(Cell)from, (Cell)to, wall_of((Cell)owner, side), OPENS};
  if (open) carving->log[carving->logged++] = change;
}

INLINE void open_wall(Context *context, size_t from, size_t to, size_t owner, unsigned side) {
  open_wall_if(context, 1, from, to, owner, side);
}

/* Opens a way out of the listed room, `cell`, which is either `from` or `to`. */
INLINE void open_way(Context *context, size_t cell, unsigned way, size_t from, size_t to) {
  if (context->plain) {
    size_t owner = MAX(from, to); /* the room below or to the right */
    open_wall(context, from, to, owner, plain_way_side(way));
  } else {
    Wall wall = way_wall(context, cell, way);
    open_wall(context, from, to, wall_owner(wall), wall_side(wall));
  }
}

/* Carves out of the listed room. It marks the room entered as VISITED, and gives it. */
INLINE size_t carve_out(Context *context, size_t cell, unsigned way) {
  size_t to = way_to(context, cell, way);
  open_way(context, cell, way, cell, to);
  context->marks[to] = VISITED;
  return to;
}

/* Carves into the listed room from the neighbour along one of its ways, and marks it VISITED. */
INLINE void carve_in(Context *context, size_t cell, unsigned way) {
  open_way(context, cell, way, way_to(context, cell, way), cell);
  context->marks[cell] = VISITED;
}

#endif
