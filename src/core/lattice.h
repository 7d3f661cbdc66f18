/* A lattice is a pattern of rooms in rows and columns that repeats, as a table of the steps from a
 * room to its neighbours. The core knows only the square one; the others come from the caller. */
#ifndef MAZE_CORE_LATTICE_H
#define MAZE_CORE_LATTICE_H

#include "core/base.h"

/* The sides on which a room can own a wall. They need not lie as their names say: on a hex, NORTH
 * is north-west, and in rings WEST is anticlockwise and NORTH is inward. A bias takes passages
 * through WEST walls as horizontal, and all others as vertical. */
enum { WEST, NORTH, NORTH_EAST, DOWNSTAIRS, WALL_SIDES };

enum {
  LATTICE_PERIOD = 2, /* a pattern repeats after so many rooms, across and down */
  MAX_OFFSETS = 6     /* a room can own three walls on its floor, and its neighbours three more */
};

/* Where a neighbour lies, and which wall is in between. */
typedef struct Offset {
  int8_t dx, dy; /* each is -1, 0 or 1 */
  uint8_t side;  /* of the room that owns the wall */
  bool owned;    /* the owner is this room, and not the neighbour */
} Offset;

/* The neighbours of a room, clockwise from the top. What a seed gives depends on the order. */
typedef struct Neighbourhood {
  unsigned count;
  Offset offsets[MAX_OFFSETS];
} Neighbourhood;

/* A room's phase is its place in the pattern. Entries that are not in use are 0. */
typedef struct Lattice {
  Neighbourhood phases[LATTICE_PERIOD][LATTICE_PERIOD]; /* by row, then by column */
} Lattice;

INTERNAL const Lattice *square_lattice(void);

/* Whether it has the square lattice's offsets, walls and order, on which the fast loops rely. */
INTERNAL bool lattice_is_square(const Lattice *lattice);

/* Whether no room names a neighbour or a wall twice, and each neighbour has a way back through the
 * same wall. The rest of the core takes this for granted. */
INTERNAL bool lattice_is_sound(const Lattice *lattice);

INLINE const Neighbourhood *neighbourhood_at(const Lattice *lattice, uint32_t x, uint32_t y) {
  return &lattice->phases[y % LATTICE_PERIOD][x % LATTICE_PERIOD];
}

#endif
