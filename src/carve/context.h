/* What algorithms carve with. A Pen is a local copy of the Carver's hot fields, which the compiler
 * can keep in registers. Its flags are constants wherever these functions are inlined, so each
 * algorithm is written once and compiled into a loop for plain mazes and one for every shape.
 *
 * A way is an index into the ways out of a room; a set of them is a bit mask. */
#ifndef MAZE_CARVE_PEN_H
#define MAZE_CARVE_PEN_H

#include "carve/stages.h"

enum { UP, RIGHT, DOWN, LEFT }; /* the ways of a plain maze */

typedef struct Pen {
  bool plain, logging;
  Carver *carver;
  uint8_t *cells, *marks;
  size_t stride;
  Rng rng;
} Pen;

INLINE Pen take_pen(Carver *carver, bool plain, bool logging) {
  Pen pen = {
      plain,      logging, carver, carver->maze->cells, carver->marks, carver->maze->shape.stride,
      carver->rng};
  return pen;
}

/* Every loop ends with this, and passes on whether it is done. */
INLINE bool put_down(const Pen *pen, bool done) {
  pen->carver->rng = pen->rng;
  return done;
}

/* Calls `bool loop(Pen, uint32_t work)` with constant flags. */
#define RUN_PLAIN(loop, carver, work)                                                              \
  ((carver)->logging ? loop(take_pen(carver, true, true), work)                                    \
                     : loop(take_pen(carver, true, false), work))
#define RUN_ANY_SHAPE(loop, carver, work)                                                          \
  ((carver)->plain ? RUN_PLAIN(loop, carver, work)                                                 \
                   : loop(take_pen(carver, false, (carver)->logging), work))

/* Makes `cell` the room that ways lead out of, and gives their number. In a plain maze there are
 * always four, though some may lead to no room. */
INLINE unsigned stand_in(Pen *pen, size_t cell) {
  if (pen->plain) return 4;
  maze_ways(pen->carver->maze, (Cell)cell, &pen->carver->ways);
  return pen->carver->ways.count;
}

INLINE size_t way_to(const Pen *pen, size_t cell, unsigned way) {
  return pen->plain ? cell + (size_t)pen->carver->way_offset[way] : pen->carver->ways.to[way];
}

INLINE Wall way_wall(const Pen *pen, size_t cell, unsigned way) {
  if (!pen->plain) return pen->carver->ways.wall[way];
  return wall_of((Cell)cell + (Cell)pen->carver->owner_offset[way], way % 2 ? WEST : NORTH);
}

typedef struct Neighbours {
  unsigned fresh, carved; /* sets of ways */
} Neighbours;

/* The marks around a plain room, each shifted by its way. */
INLINE size_t marks_around(const Pen *pen, size_t cell) {
  const uint8_t *here = pen->marks + cell;
  size_t up = here[-(ptrdiff_t)pen->stride], right = here[1], down = here[pen->stride],
         left = here[-1];
  return up + 2 * right + 4 * (down + 2 * left);
}

/* Stands in a room and sorts its neighbours, whose marks must be 0, FRESH or CARVED. */
INLINE Neighbours look(Pen *pen, size_t cell) {
  const uint8_t *marks = pen->marks;
  Neighbours around = {0, 0};
  if (pen->plain) {
    unsigned sum = (unsigned)marks_around(pen, cell);
    around.fresh = sum % CARVED;
    around.carved = sum / CARVED;
    return around;
  }
  for (unsigned way = 0, count = stand_in(pen, cell); way < count; way++) {
    unsigned mark = marks[way_to(pen, cell, way)];
    around.fresh |= mark % CARVED << way;
    around.carved |= mark / CARVED << way;
  }
  return around;
}

/* Entry n mod count of a set of plain ways, for n below 12, which every count divides. */
INLINE unsigned nth_way(unsigned ways, unsigned n) {
  /* Two bits for each n. */
  static const uint32_t cycles[16] = {0x000000, 0x000000, 0x555555, 0x444444, 0xaaaaaa, 0x888888,
                                      0x999999, 0x924924, 0xffffff, 0xcccccc, 0xdddddd, 0xd34d34,
                                      0xeeeeee, 0xe38e38, 0xe79e79, 0xe4e4e4};
  return cycles[ways] >> 2 * n & 3;
}

/* How much the bias favours a wall, from 1 to 255. */
INLINE unsigned wall_favour(const Carver *carver, Wall wall) {
  return wall % 4 == WEST ? carver->recipe.bias : 256 - carver->recipe.bias;
}

/* A random way of a set that isn't empty, by the bias. */
INLINE unsigned pick_way(Pen *pen, unsigned ways) {
  if (pen->plain) return nth_way(ways, rng_below(&pen->rng, 12));
  unsigned picked = 0, sums[MAX_WAYS] = {0}, total = 0;
  for (unsigned way = 0; ways >> way; way++)
    sums[way] = total += (ways >> way & 1) * wall_favour(pen->carver, way_wall(pen, 0, way));
  unsigned draw = rng_below(&pen->rng, total);
  for (unsigned way = 0; ways >> way; way++) picked += sums[way] <= draw;
  return picked;
}

/* Opens the wall on a side of `owner` if `open` is 1. A branch on a coin toss would be mispredicted
 * half the time, so there is none. */
INLINE void open_if(Pen *pen, unsigned open, size_t from, size_t to, size_t owner, unsigned side) {
  if (!pen->logging) {
    pen->cells[owner] |= (uint8_t)(open << side);
    return;
  }
  Change change = {(Cell)from, (Cell)to, wall_of((Cell)owner, side), OPENS};
  if (open) pen->carver->log[pen->carver->logged++] = change;
}

/* Opens a way out of the room that the pen stands in, as a passage from `from` to `to`. */
INLINE void open_way(Pen *pen, size_t cell, unsigned way, size_t from, size_t to) {
  if (pen->plain)
    open_if(pen, 1, from, to, MAX(from, to), ~way & NORTH);
  else
    open_if(pen, 1, from, to, way_wall(pen, cell, way) / 4, way_wall(pen, cell, way) % 4);
}

/* Carves out of a room, and gives the room entered. */
INLINE size_t carve_out(Pen *pen, size_t cell, unsigned way) {
  size_t to = way_to(pen, cell, way);
  open_way(pen, cell, way, cell, to);
  pen->marks[to] = CARVED;
  return to;
}

/* Carves into a room from a neighbour. */
INLINE void carve_in(Pen *pen, size_t cell, unsigned way) {
  open_way(pen, cell, way, way_to(pen, cell, way), cell);
  pen->marks[cell] = CARVED;
}

/* For random walks: a random way out of `cell`. A plain walk gets 31 moves from one draw, and keeps
 * them in `spare` under a leading 1. */
INLINE unsigned wander(Pen *pen, size_t cell, uint64_t *spare) {
  if (!pen->plain) return rng_below(&pen->rng, stand_in(pen, cell));
  if (RARELY(*spare <= 1)) *spare = rng_next(&pen->rng) >> 2 | UINT64_C(1) << 62;
  unsigned way = *spare & 3;
  *spare >>= 2;
  return way;
}

#endif
