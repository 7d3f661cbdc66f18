/* The separate pieces of a Map's floor, kept up to date while small patches of it are redrawn. */
#ifndef MAZE_LAYOUT_PIECES_H
#define MAZE_LAYOUT_PIECES_H

#include "layout/wave.h"

enum { NO_PIECE = 0 };

typedef struct Pieces {
  const Map *map;
  uint32_t *labels; /* by tile: NO_PIECE if it is solid */
  int32_t *parents; /* the sets of labels that are one piece */
  uint32_t label_count, most_labels;
  uint32_t count;
} Pieces;

INTERNAL void pieces_init(Pieces *pieces, const Map *map, Arena *arena);

/* Labels a row. All rows are labelled, from the first to the last, before anything below is used.
 * The Map's edge counts as solid. */
INTERNAL void pieces_label_row(Pieces *pieces, int32_t y);

/* A number that is the same for all tiles of one piece, or NO_PIECE. */
INTERNAL uint32_t piece_at(Pieces *pieces, Point at);

/* Notes that a tile inside the edge, and beside floor, has become floor. */
INTERNAL void pieces_open(Pieces *pieces, Point at);

/* Whether the wanted tiles of a solved wave would leave fewer pieces, and part nothing that the
 * present ones join. If so, the pieces are changed to match, and the caller must write the wave. */
INTERNAL bool pieces_accept(Pieces *pieces, const Wave *wave);

#endif
