/* Whether a puzzle can be won, and how most cheaply. Each search has a bound on its work. */
#ifndef MAZE_RULES_VERIFY_H
#define MAZE_RULES_VERIFY_H

#include "rules/shortest.h"

typedef struct Verification {
  Verdict verdict;
  Win win; /* it has no tiles if none was found */
  bool is_cheapest;
  /* These two are by counter, and NULL unless it is LOST even in the best of hopes. */
  const uint64_t *hoped; /* the most that the player could collect */
  const bool *can_fall;  /* whether the player could ever have less of it */
} Verification;

INTERNAL Verification verify_puzzle(Puzzle *puzzle);

#endif
