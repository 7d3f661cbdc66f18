/* An ear decomposition, with the shortest ear first. An ear is a chain of new halls whose two ends
 * are joined to halls that came before. Cycles are the hard part of a layout, so they come while
 * there is most room, and the trees that hang from them come last. */
#include "layout/hall_order.h"

/* A breadth-first search from all the halls that have a turn. */
typedef struct EarSearch {
  int queue[PLAN_HALLS];
  int count;
  int parent[PLAN_HALLS];
  int depth[PLAN_HALLS];  /* 0 for those that have a turn */
  int branch[PLAN_HALLS]; /* the first new hall on the way to it */
} EarSearch;

/* A join that the search didn't take, and that therefore closes a cycle. */
typedef struct ClosingJoin {
  int ends[2];
  int rank; /* lower is better */
} ClosingJoin;

static void give_turn(HallOrder *order, int hall, int partner, int between) {
  HallTurn turn = {hall, partner, between, 0};
  order->turn_of[hall] = order->count;
  order->turns[order->count++] = turn;
}

static void search_new_halls(EarSearch *search, const HallOrder *order, const HallGraph *graph) {
  for (int hall = 0; hall < graph->hall_count; hall++) search->depth[hall] = -1;
  search->count = order->count;
  for (int i = 0; i < order->count; i++) {
    int hall = order->turns[i].hall;
    search->queue[i] = hall;
    search->depth[hall] = 0;
    search->parent[hall] = NO_HALL;
    search->branch[hall] = NO_HALL;
  }
  for (int i = 0; i < search->count; i++) {
    int hall = search->queue[i];
    for (int way = 0; way < graph->halls[hall].degree; way++) {
      int next = graph->halls[hall].neighbors[way];
      if (search->depth[next] >= 0) continue;
      search->depth[next] = search->depth[hall] + 1;
      search->parent[next] = hall;
      search->branch[next] = search->depth[hall] == 0 ? next : search->branch[hall];
      search->queue[search->count++] = next;
    }
  }
}

/* The join that closes the shortest ear. Where there is no ear, it is one that closes a cycle
 * within a single branch, and where there is no cycle either its ends are NO_HALL. */
static ClosingJoin find_closing_join(const EarSearch *search, const HallGraph *graph) {
  ClosingJoin best = {{NO_HALL, NO_HALL}, INT32_MAX};
  for (int i = 0; i < search->count; i++) {
    int hall = search->queue[i];
    if (search->depth[hall] == 0) continue;
    for (int way = 0; way < graph->halls[hall].degree; way++) {
      int other = graph->halls[hall].neighbors[way];
      if (other == search->parent[hall] || hall == search->parent[other]) continue;
      int rank = search->depth[hall] + search->depth[other];
      if (search->branch[hall] == search->branch[other]) rank += 2 * PLAN_HALLS;
      if (rank >= best.rank) continue;
      best.ends[0] = hall;
      best.ends[1] = other;
      best.rank = rank;
    }
  }
  return best;
}

/* An ear grows from both ends in turn, like a zip, so neither end can be walled in by the other. */
static void add_ear(HallOrder *order, const EarSearch *search, const ClosingJoin *join) {
  int chain[PLAN_HALLS + 1] = {0}; /* the ear, between the old halls at its ends */
  int first = 0;
  int last = search->depth[join->ends[0]] + search->depth[join->ends[1]] + 1;
  for (int hall = join->ends[0]; hall != NO_HALL; hall = search->parent[hall])
    chain[search->depth[hall]] = hall;
  for (int hall = join->ends[1]; hall != NO_HALL; hall = search->parent[hall])
    chain[last - search->depth[hall]] = hall;
  while (last - first > 1) {
    int between = last - first - 2;
    if (between % 2 == 0) {
      first++;
      give_turn(order, chain[first], chain[last], between);
    } else {
      last--;
      give_turn(order, chain[last], chain[first], between);
    }
  }
}

/* Depth first, with each hall's children together, so that a short jump back can mend a crowd. */
static void add_tree(HallOrder *order, const HallGraph *graph, int root) {
  int stack[PLAN_HALLS] = {root};
  int waiting = 1;
  while (waiting > 0) {
    const GraphHall *hall = &graph->halls[stack[--waiting]];
    int first = order->count;
    for (int way = 0; way < hall->degree; way++) {
      int child = hall->neighbors[way];
      if (order->turn_of[child] == NO_HALL) give_turn(order, child, NO_HALL, 0);
    }
    for (int turn = order->count - 1; turn >= first; turn--)
      stack[waiting++] = order->turns[turn].hall;
  }
}

/* Each hall, with its load, is borne by the latest of its neighbours that come before it. */
static void count_loads(HallOrder *order, const HallGraph *graph) {
  for (int turn = order->count - 1; turn > 0; turn--) {
    const GraphHall *hall = &graph->halls[order->turns[turn].hall];
    int bearer = 0;
    for (int way = 0; way < hall->degree; way++) {
      int other = order->turn_of[hall->neighbors[way]];
      if (other < turn) bearer = MAX(bearer, other);
    }
    order->turns[bearer].load += order->turns[turn].load + 1;
  }
}

void order_halls(HallOrder *order, const HallGraph *graph, int root) {
  order->count = 0;
  for (int hall = 0; hall < graph->hall_count; hall++) order->turn_of[hall] = NO_HALL;
  give_turn(order, root, NO_HALL, 0);
  EarSearch search;
  for (;;) {
    search_new_halls(&search, order, graph);
    ClosingJoin join = find_closing_join(&search, graph);
    if (join.ends[0] == NO_HALL) break;
    int branch = search.branch[join.ends[0]];
    if (branch == search.branch[join.ends[1]])
      give_turn(order, branch, NO_HALL, 0); /* one step towards that cycle */
    else
      add_ear(order, &search, &join);
  }
  int on_cycles = order->count;
  for (int turn = 0; turn < on_cycles; turn++) add_tree(order, graph, order->turns[turn].hall);
  count_loads(order, graph);
}
