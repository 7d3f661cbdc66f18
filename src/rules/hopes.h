/* The most that a player could hope for: what can be reached and collected if nothing is ever used
 * up or switched off, and every drop has a way back. Planners call this the delete relaxation. What
 * it can't reach, no real play can. */
#ifndef MAZE_RULES_HOPES_H
#define MAZE_RULES_HOPES_H

#include "rules/areas.h"

typedef struct Hopes {
  const Areas *areas;
  uint64_t *counts; /* by counter */
  bool *can_fall;   /* by counter: something that spends or toggles it has been entered */
  bool *is_used;    /* by thing: it has given or toggled */
  bool *is_seen;    /* by node */
  List open;        /* of tiles: one for each node that has been entered, in order */
  List waiting;     /* the same for those that are seen, but shut so far */
} Hopes;

INTERNAL Hopes new_hopes(const Areas *areas);

/* Whether an exit is among the hopes, if one thing gives nothing; NOTHING_BARS for none. Afterwards
 * `counts` has all that can be collected. Where the work runs out, the answer is yes. */
INTERNAL bool hope_for_exit(Hopes *hopes, uint32_t withheld);

#endif
