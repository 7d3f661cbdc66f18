/* Where all tiles cost the same, many paths with diagonal steps are equally short. A search need
 * follow only the canonical one, which takes each diagonal step as early as it can. */
#ifndef MAZE_SEARCH_CANONICAL_H
#define MAZE_SEARCH_CANONICAL_H

#include "core/touch.h"

/* The set of steps that a canonical path may take after `step`, of which some may be shut. After a
 * diagonal one those are the same and its two parts. After a straight one they are straight on, to
 * a side where a wall has just ended, and between those two. At the start, which is reached by
 * LINK_STEP, they are all.
 *
 * `open` is the set of all steps from the tile to open ones, corners or not. */
INLINE unsigned canonical_steps(unsigned open, unsigned step) {
  if (step == LINK_STEP) return (1U << ALL_STEPS) - 1;
  unsigned first = step % STRAIGHT_STEPS;
  unsigned right = step_clockwise(first);
  if (is_diagonal(step)) return 1U << step | 1U << first | 1U << right;
  unsigned left = step_anticlockwise(step);
  unsigned turns_left = open >> left & ~open >> diagonal_after(opposite_step(step)) & 1;
  unsigned turns_right = open >> right & ~open >> diagonal_after(right) & 1;
  return 1U << step | turns_left * (1U << left | 1U << diagonal_after(left)) |
         turns_right * (1U << right | 1U << diagonal_after(step));
}

#endif
