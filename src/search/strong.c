#include "search/strong.h"

#include <string.h>

/* Lists of arcs hold indices plus 1, and end in 0. */
typedef struct Digraph {
  uint32_t count;
  Arc *arcs;
  uint32_t *marks;                /* by node; 0 until a search has met it */
  uint32_t *first_out, *first_in; /* by node; a search uses the lists up */
  uint32_t *finished;             /* from the front; the back is the stack of the first search */
} Digraph;

static void order_by_finish(Digraph *graph) {
  uint32_t finished = 0;
  uint32_t top = graph->count;
  for (uint32_t root = 1; root <= graph->count; root++) {
    if (graph->marks[root]) continue;
    graph->marks[root] = 1;
    graph->finished[--top] = root;
    while (top < graph->count) {
      uint32_t node = graph->finished[top];
      if (!graph->first_out[node]) {
        top++;
        graph->finished[finished++] = node;
        continue;
      }
      const Arc *arc = &graph->arcs[graph->first_out[node] - 1];
      graph->first_out[node] = arc->next_out;
      if (graph->marks[arc->to]) continue;
      graph->marks[arc->to] = 1;
      graph->finished[--top] = arc->to;
    }
  }
}

/* Marks all that lead to a root, and have no mark yet, with that root. */
static void mark_component(Digraph *graph, uint32_t root) {
  uint32_t *stack = graph->first_out; /* free by now */
  uint32_t size = 0;
  graph->marks[root] = root;
  stack[size++] = root;
  while (size > 0) {
    uint32_t node = stack[--size];
    for (uint32_t next = graph->first_in[node]; next; next = graph->arcs[next - 1].next_in) {
      uint32_t from = graph->arcs[next - 1].from;
      if (graph->marks[from]) continue;
      graph->marks[from] = root;
      stack[size++] = from;
    }
  }
}

uint32_t strong_components(uint32_t count, Arc *arcs, uint32_t arc_count, uint32_t *scratch) {
  size_t size = (size_t)count + 1;
  Digraph graph = {count, arcs, scratch, scratch + size, scratch + 2 * size, scratch + 3 * size};
  memset(scratch, 0, STRONG_WORDS_A_NODE * size * sizeof *scratch);
  for (uint32_t i = 0; i < arc_count; i++) {
    arcs[i].next_out = graph.first_out[arcs[i].from];
    arcs[i].next_in = graph.first_in[arcs[i].to];
    graph.first_out[arcs[i].from] = i + 1;
    graph.first_in[arcs[i].to] = i + 1;
  }
  order_by_finish(&graph);
  memset(graph.marks, 0, size * sizeof *scratch);
  for (uint32_t i = count; i-- > 0;)
    if (!graph.marks[graph.finished[i]]) mark_component(&graph, graph.finished[i]);

  uint32_t *numbers = graph.first_in; /* by root; free by now too */
  uint32_t components = 0;
  memset(numbers, 0, size * sizeof *scratch);
  for (uint32_t node = 1; node <= count; node++) {
    uint32_t root = graph.marks[node];
    if (!numbers[root]) numbers[root] = ++components;
    graph.marks[node] = numbers[root];
  }
  return components;
}
