/* Lays out a puzzle's states in as few bits as tell apart the ways that it can go on. Each bit that
 * is saved may halve the states to search. */
#ifndef MAZE_RULES_COUNTERS_H
#define MAZE_RULES_COUNTERS_H

#include "rules/step.h"

/* What the things do with a counter. */
typedef struct Use {
  uint64_t most_needed, supply, most_spent;
  bool is_lacked, is_spent, is_toggled;
} Use;

/* Nothing ever takes from it. */
INLINE bool only_rises(const Use *use) {
  return !use->is_spent && !use->is_toggled;
}

/* More of it never does harm. */
INLINE bool is_boon(const Use *use) {
  return !use->is_toggled && !use->is_lacked;
}

typedef struct StateLayout {
  Rules rules;
  Use *uses;       /* by counter, but for those that say whether a thing has been entered */
  uint64_t *start; /* the first state */
  uint32_t words, bits;
} StateLayout;

/* `counts` has the first values of counters 1 to `counter_count`, from index 1. This gives
 * `entered` to the things that need it, and takes from them what makes no difference. */
INTERNAL StateLayout lay_out_states(Thing *things, uint32_t thing_count, const uint64_t *counts,
                                    uint32_t counter_count, Arena *arena);

#endif
