/* The cheapest win: A* over pairs of a tile and a state, with legs as its moves. */
#ifndef MAZE_RULES_SHORTEST_H
#define MAZE_RULES_SHORTEST_H

#include "rules/decide.h"
#include "rules/tour.h"

typedef struct Approach {
  Ending ending;    /* PAST_PICKUPS, or AT_EACH_TILE where states are few and sites many */
  const Tour *tour; /* NULL for no estimate, as there must be AT_EACH_TILE */
  bool is_greedy; /* it takes the nearest thing that is new, and finds some win, not the cheapest */
  uint32_t max_visits;
} Approach;

typedef struct Win {
  List tiles; /* from the start, both ends included */
  double cost;
} Win;

/* Fills in `win` if it is WINNABLE. It is UNDECIDED if the work or the visits run out. */
INTERNAL Verdict find_win(Walker *walker, const Approach *approach, Win *win);

#endif
