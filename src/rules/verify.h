/* Whether a puzzle can be won, and how most cheaply. Each search has a bound on its work. */
#ifndef MAZE_RULES_VERIFY_H
#define MAZE_RULES_VERIFY_H

#include "rules/shortest.h"

typedef struct Verification {
  Verdict verdict;
  Win win; /* it has no tiles if none was found */
  bool is_cheapest;
  const uint64_t
      *hoped; /* if it is LOST: by counter, the most that the player could collect; or NULL */
} Verification;

INTERNAL Verification verify_puzzle(Puzzle *puzzle);

#endif
