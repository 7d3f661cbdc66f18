#include "rules/verify.h"

/* With few states and many sites, legs between all the sites would be more work than the tiles. */
static Ending ending_for(const Puzzle *puzzle) {
  enum { MANY_SITES = 64, MOST_BITS = 20 };
  uint32_t states = 1U << MIN(puzzle->layout.bits, (uint32_t)MOST_BITS);
  return puzzle->site_count > MAX((uint32_t)MANY_SITES, 4 * states) ? AT_EACH_TILE : PAST_PICKUPS;
}

static bool find_cheapest(Walker *walker, Hopes *hopes, Win *win) {
  Tour tour;
  Approach approach = {ending_for(walker->puzzle), NULL, false, UINT32_MAX};
  allow_work(walker->puzzle);
  if (approach.ending == PAST_PICKUPS) {
    plan_tour(&tour, hopes, walker);
    approach.tour = &tour;
  }
  return find_win(walker, &approach, win) == WINNABLE;
}

static bool find_any(Walker *walker, Win *win) {
  Approach greedy = {PAST_PICKUPS, NULL, true, UINT32_MAX};
  allow_work(walker->puzzle);
  walker->puzzle->work_left /= 2;
  return find_win(walker, &greedy, win) == WINNABLE;
}

/* Most levels have few states, and a plain search of those is quickest. Otherwise this decides
 * whether there is a win at all, then looks for the cheapest with an estimate, and at last for any.
 */
Verification verify_puzzle(Puzzle *puzzle) {
  enum { FEW_VISITS = 2000 };
  Verification result;
  memset(&result, 0, sizeof result);
  Walker walker = new_walker(puzzle);
  Approach approach = {ending_for(puzzle), NULL, false, FEW_VISITS};
  allow_work(puzzle);
  puzzle->work_left /= 2;
  result.verdict = find_win(&walker, &approach, &result.win);
  result.is_cheapest = result.verdict == WINNABLE;
  if (result.is_cheapest) return result;

  Areas areas;
  allow_work(puzzle);
  if (!find_areas(&areas, puzzle)) return result;
  Hopes hopes = new_hopes(&areas);
  if (!hope_for_exit(&hopes, NOTHING_BARS)) {
    result.verdict = LOST;
    result.hoped = hopes.counts;
    result.can_fall = hopes.can_fall;
  } else if (result.verdict == UNDECIDED) {
    Decider decider = new_decider(&areas);
    result.verdict = decide(&decider, puzzle->labels[puzzle->start], puzzle->layout.start);
  }
  if (result.verdict == LOST) return result;
  result.is_cheapest = result.verdict == WINNABLE && find_cheapest(&walker, &hopes, &result.win);
  if (!result.is_cheapest && find_any(&walker, &result.win)) result.verdict = WINNABLE;
  return result;
}
