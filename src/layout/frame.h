/* A frame says which tiles of a level are settled before its patterns are laid. It is a Map of the
 * level's size. The level's edge is solid, whatever the frame has there. */
#ifndef MAZE_LAYOUT_FRAME_H
#define MAZE_LAYOUT_FRAME_H

#include "layout/patch.h"

typedef enum { FRAME_FREE, FRAME_SOLID, FRAME_WALKABLE } Framing;

INLINE Framing framing_at(const Map *frame, Point at) {
  if (is_on_map_edge(frame, at)) return FRAME_SOLID;
  uint8_t tile = map_get(frame, at);
  return tile <= FRAME_WALKABLE ? (Framing)tile : FRAME_FREE;
}

#endif
