/* A Carver takes a Maze through its stages: an algorithm, then sparse, weave and braid.
 *
 * Each stage is a state machine that advances by a budget of work. Run to the end, it writes
 * straight to the Maze. Stepped, it writes its changes to a short log, from which they are applied
 * one at a time. So the Maze is never ahead of what the caller has been told, and since algorithms
 * keep their own marks and never read the walls, a caller's edits can't upset them. */
#ifndef MAZE_CARVE_CARVER_H
#define MAZE_CARVE_CARVER_H

#include "core/maze.h"
#include "core/rng.h"

#define WHOLE_SHARE (1U << 24) /* shares are fixed-point, to be the same on every CPU */

enum { EVEN_BIAS = 128 };
enum { NEWEST, OLDEST, RANDOM, CHOICES };

typedef struct Carver Carver;

typedef struct Stage {
  void (*start)(Carver *carver, Arena *arena); /* takes all the memory that the stage needs */
  void (*enter)(Carver *carver); /* begins an island; NULL for a stage that takes all at once */
  bool (*run)(Carver *carver, uint32_t work); /* true when the island or the maze is done */
} Stage;

enum {
  TAKES_ANY_SHAPE = 1, /* and masks; without this, only a whole plain rectangle */
  TAKES_BIAS = 2,
  TAKES_CHOICE = 4,
  WALKS_RANDOMLY = 8,
  ADDS_WALLS = 16
};

typedef struct Algorithm {
  const char *name;
  Stage stage;
  unsigned traits;
} Algorithm;

typedef struct Recipe {
  const Algorithm *algorithm; /* NULL if the caller carves, and wants only the later stages */
  int64_t seed;
  bool seed_may_stick; /* the backtracker keeps multiples of its modulus at 0 */
  unsigned bias;       /* the weight of horizontal passages in 256, from 1 to 255 */
  uint32_t choice[CHOICES];
  uint32_t weave, sparse, braid; /* shares */
} Recipe;

/* FILLS closes the wall and turns `to` off. UNCROSSES closes a tunnel and makes the crossing above
 * it an ordinary room. */
typedef enum { OPENS, CLOSES, FILLS, UNCROSSES } Action;

typedef struct Change {
  Cell from, to;
  Wall wall;
  Action action;
} Change;

/* Rooms that can reach each other. With an `order`, each but the first neighbours an earlier one.
 * Without, they are the rooms among `span` cells from `first`, and the same holds. */
typedef struct Island {
  const Cell *order;
  Cell first;
  uint32_t rooms, span;
} Island;

enum {
  SLICE = 128,           /* the work that a stepped stage does at a time */
  LOG_SIZE = 2 * SLICE,  /* no algorithm makes more than two changes per unit of work */
  WORK_PER_CHANGE = 4096 /* a step gives up after so much, and carves nothing */
};

typedef enum { CARVING, THINNING, WEAVING, BRAIDING, FINISHED } Phase;

struct Carver {
  Maze *maze;
  Recipe recipe;
  Rng rng;
  bool plain; /* the square inner loops apply */
  Phase phase;
  void *states[FINISHED];
  uint8_t *marks;
  const Cell *islands; /* those still to do: a size, that many cells, and so on until size 0 */
  Island island;
  uint32_t owed; /* changes that the algorithm has yet to make to this island or maze */
  bool logging;
  uint32_t logged, applied;
  Change log[LOG_SIZE];
  Ways ways;
  int32_t way_offset[4], owner_offset[4]; /* in a plain maze, by direction */
};

/* False if the algorithm is a random walk and the maze too long and thin to finish in good time. */
INTERNAL bool carver_init(Carver *carver, Maze *maze, const Recipe *recipe, Arena *arena);

/* Makes the next change and returns it, or NULL if bounded work led to none. */
INTERNAL const Change *carver_step(Carver *carver);

/* Whether changes may remain. It does bounded work to find out. */
INTERNAL bool carver_has_more(Carver *carver);

/* Does about so much work without telling of the changes. True if more remains. */
INTERNAL bool carver_run(Carver *carver, uint32_t work);

INLINE const Maze *carver_maze(const Carver *carver) {
  return carver->maze;
}

/* For stages: makes a change, or logs it. */
INTERNAL void carver_change(Carver *carver, Action action, Cell from, Cell to, Wall wall);

#endif
