#include "rules/shortest.h"

enum { WORK_A_VISIT = 24 }; /* this bounds their memory too */
enum { GROUND_WORDS = TILE_KINDS / 64 };

#define NO_VISIT UINT32_MAX

/* A tile in a state. Its key is the state's number and the tile. */
typedef struct Stay {
  Cost cost;
  uint32_t parent;
  uint32_t novelty; /* the changes of state on the way to it, but for those paid at a gate */
  bool is_closed, is_won;
  bool is_one_move; /* from its parent */
} Stay;

typedef struct LegRange {
  uint32_t first, end;
} LegRange;

typedef struct WinSearch {
  Puzzle *puzzle;
  Walker *walker;
  Approach approach;
  Numbering states;
  List remainders; /* by state, if there is a tour */
  Numbering places;
  List stays; /* by place */
  Frontier frontier;
  Numbering outsets; /* a tile with the kinds of ground that the player may enter */
  List ranges;       /* by outset: its legs */
  List legs;
  uint64_t *state, *after;
} WinSearch;

static uint32_t number_state(WinSearch *search, const uint64_t *state) {
  uint32_t count = search->states.keys.count;
  uint32_t number = number_of(&search->states, state);
  if (number < count) return number;
  search->puzzle->work_left -= (int64_t)search->states.keys.item_size;
  if (search->approach.tour)
    APPEND(search->remainders, Remainder, tour_remainder(search->approach.tour, state));
  return number;
}

/* The order in which a stay is taken up; NO_COST if it never need be. */
static Cost priority_of(const WinSearch *search, const Stay *stay, uint32_t state, uint32_t tile) {
  enum { NOVELTY_SHIFT = 40, MOST_NOVELTY = (1 << 22) };
  const Puzzle *puzzle = search->puzzle;
  if (search->approach.is_greedy) {
    Cost steps = MIN(stay->cost / puzzle->prices.least_straight, (Cost)1 << (NOVELTY_SHIFT - 1));
    return stay->is_won ? 0 : (Cost)(MOST_NOVELTY - stay->novelty) << NOVELTY_SHIFT | steps;
  }
  if (!search->approach.tour || stay->is_won) return stay->cost;
  const Remainder *remainder = &ITEMS(search->remainders, Remainder)[state];
  Cost bound = tour_bound(search->approach.tour, remainder, puzzle->labels[tile]);
  return bound > NO_COST - stay->cost ? NO_COST : stay->cost + bound;
}

/* A tile that is won on is no place to go on from, so it has a key of its own. */
static void offer_stay(WinSearch *search, uint32_t state, uint32_t tile, Stay stay) {
  Cost priority = priority_of(search, &stay, state, tile);
  if (priority == NO_COST) return;
  uint64_t key = (uint64_t)state << 32 | (uint64_t)stay.is_won << 31 | tile;
  uint32_t place = number_of(&search->places, &key);
  search->puzzle->work_left -= 2;
  if (place == search->stays.count) {
    list_extend(&search->stays);
    search->puzzle->work_left -= WORK_A_VISIT;
  } else {
    const Stay *known = &ITEMS(search->stays, Stay)[place];
    if (known->is_closed || known->cost <= stay.cost) return;
  }
  ITEMS(search->stays, Stay)[place] = stay;
  frontier_add(&search->frontier, search->puzzle->arena, priority, place);
}

static uint32_t tile_of_place(const WinSearch *search, uint32_t place) {
  return (uint32_t)(*key_of(&search->places, place) & INT32_MAX);
}

static uint32_t state_of_place(const WinSearch *search, uint32_t place) {
  return (uint32_t)(*key_of(&search->places, place) >> 32);
}

/* The legs from a tile in the current state. They are measured once for each mix of ground. */
static LegRange legs_from(WinSearch *search, uint32_t tile) {
  Puzzle *puzzle = search->puzzle;
  Ending ending = search->approach.ending;
  if (ending == AT_EACH_TILE) {
    search->legs.count = 0;
    list_legs_from(search->walker, tile, search->state, ending, &search->legs);
    LegRange all = {0, search->legs.count};
    return all;
  }
  uint64_t key[1 + GROUND_WORDS] = {tile};
  for (int kind = 0; puzzle->has_tile_needs && kind < TILE_KINDS; kind++)
    key[1 + kind / 64] |= (uint64_t)has_what_tile_needs(puzzle, search->state, (uint8_t)kind)
                          << kind % 64;
  puzzle->work_left -= puzzle->has_tile_needs * TILE_KINDS / 16;
  uint32_t outset = number_of(&search->outsets, key);
  if (outset == search->ranges.count) {
    LegRange range = {search->legs.count, 0};
    list_legs_from(search->walker, tile, search->state, ending, &search->legs);
    range.end = search->legs.count;
    puzzle->work_left -= (int64_t)(range.end - range.first) * (int64_t)sizeof(Leg) / 2;
    APPEND(search->ranges, LegRange, range);
  }
  return ITEMS(search->ranges, LegRange)[outset];
}

static void follow_legs(WinSearch *search, uint32_t place) {
  const Cost too_dear = UINT64_MAX / 2; /* a sum past this could overflow */
  Puzzle *puzzle = search->puzzle;
  uint32_t state = state_of_place(search, place);
  Stay from = ITEMS(search->stays, Stay)[place];
  if (from.cost > too_dear) puzzle->work_left = -1;
  copy_state(puzzle, search->state, key_of(&search->states, state));
  LegRange range = legs_from(search, tile_of_place(search, place));
  for (uint32_t i = range.first; i < range.end && puzzle->work_left >= 0; i++) {
    Leg leg = ITEMS(search->legs, Leg)[i];
    HopResult result = make_hop(puzzle, &leg.last, search->state, search->after);
    if (result == BARRED) continue;
    bool is_same = same_state(puzzle, search->state, search->after);
    /* A pickup with nothing to take is no reason to stop, since legs lead past it. */
    if (is_same && search->approach.ending == PAST_PICKUPS &&
        site_at(puzzle, leg.last.to)->is_pickup)
      continue;
    const Site *site = site_at(puzzle, leg.last.to);
    bool is_news = !is_same && !(site && site->has_gate);
    Stay stay = {from.cost + leg.cost, place, from.novelty + is_news, false, result == WON,
                 leg.last.from != 0};
    offer_stay(search, is_same ? state : number_state(search, search->after), leg.last.to, stay);
  }
}

static void trace_win(WinSearch *search, uint32_t last, Win *win) {
  Puzzle *puzzle = search->puzzle;
  const Stay *stays = ITEMS(search->stays, Stay);
  List places = NEW_LIST(puzzle->arena, uint32_t);
  for (uint32_t place = last; stays[place].parent != NO_VISIT; place = stays[place].parent)
    APPEND(places, uint32_t, place);
  win->cost = (double)stays[last].cost / puzzle->prices.unit;
  win->tiles = NEW_LIST(puzzle->arena, uint32_t);
  APPEND(win->tiles, uint32_t, puzzle->start);
  while (places.count > 0) {
    uint32_t place = ITEMS(places, uint32_t)[--places.count];
    uint32_t parent = stays[place].parent;
    const uint64_t *state = key_of(&search->states, state_of_place(search, parent));
    if (stays[place].is_one_move)
      APPEND(win->tiles, uint32_t, tile_of_place(search, place));
    else
      walk_leg(search->walker, tile_of_place(search, parent), tile_of_place(search, place), state,
               search->approach.ending, &win->tiles);
  }
}

static WinSearch new_win_search(Walker *walker, const Approach *approach) {
  Puzzle *puzzle = walker->puzzle;
  Arena *arena = puzzle->arena;
  WinSearch search;
  memset(&search, 0, sizeof search);
  search.puzzle = puzzle;
  search.walker = walker;
  search.approach = *approach;
  search.states = new_numbering(arena, puzzle->layout.words);
  search.remainders = NEW_LIST(arena, Remainder);
  search.places = new_numbering(arena, 1);
  search.stays = NEW_LIST(arena, Stay);
  search.outsets = new_numbering(arena, puzzle->has_tile_needs ? 1 + GROUND_WORDS : 1);
  search.ranges = NEW_LIST(arena, LegRange);
  search.legs = NEW_LIST(arena, Leg);
  search.state = TAKE(arena, uint64_t, puzzle->layout.words);
  search.after = TAKE(arena, uint64_t, puzzle->layout.words);
  return search;
}

Verdict find_win(Walker *walker, const Approach *approach, Win *win) {
  Puzzle *puzzle = walker->puzzle;
  WinSearch search = new_win_search(walker, approach);
  Stay start = {0, NO_VISIT, 0, false, false, false};
  offer_stay(&search, number_state(&search, puzzle->layout.start), puzzle->start, start);
  while (puzzle->work_left >= 0 && search.stays.count <= approach->max_visits) {
    if (!frontier_has_more(&search.frontier)) return LOST;
    uint32_t place = frontier_take(&search.frontier).tile;
    Stay *stay = &ITEMS(search.stays, Stay)[place];
    if (stay->is_closed) continue;
    stay->is_closed = true;
    if (stay->is_won) {
      trace_win(&search, place, win);
      return WINNABLE;
    }
    follow_legs(&search, place);
  }
  return UNDECIDED;
}
