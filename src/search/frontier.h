/* The open list of a best-first search: a priority queue that gives the lowest estimate first.
 *
 * It is a binary heap, with one change. Most new nodes are exactly as good as the one just taken.
 * Those skip the heap and go on a stack, so they come out newest first, which takes a search
 * straight on towards its goal.
 *
 * The order of ties decides which of several shortest paths is found, and levels are laid out along
 * such paths. So stored seeds depend on it. */
#ifndef MAZE_SEARCH_FRONTIER_H
#define MAZE_SEARCH_FRONTIER_H

#include "search/memory.h"

/* Costs are fixed-point. Equal routes then tie exactly, and the same way on every CPU. */
typedef uint64_t Cost;

typedef struct Node {
  Cost estimate;
  uint32_t tile, parent;
} Node;

typedef struct Frontier {
  Node *nodes; /* the heap from the front, and the stack from the back */
  uint32_t heap_size, stack_top, capacity;
  Cost current;    /* the estimate of the nodes on the stack */
  bool overflowed; /* a node didn't fit, so the search must be run again with more memory */
} Frontier;

INLINE Frontier frontier_in(const Block *block) {
  uint32_t capacity = (uint32_t)MIN(block->size / sizeof(Node), UINT32_MAX / 2);
  Frontier frontier = {(Node *)block->memory, 0, capacity, capacity, 0, false};
  return frontier;
}

/* False if it overflowed, which is then the shortage. */
INLINE bool frontier_held(const Frontier *frontier, Block *block, Shortage *shortage) {
  enum { LEAST_NODES = 256, GROWTH = 4 };
  if (!frontier->overflowed) return true;
  return require_block(block, MAX(LEAST_NODES * sizeof(Node), GROWTH * block->size), shortage);
}

INLINE bool frontier_has_more(const Frontier *frontier) {
  bool has_nodes = frontier->heap_size > 0 || frontier->stack_top < frontier->capacity;
  return has_nodes && !frontier->overflowed;
}

INLINE void sift_up(Node *heap, uint32_t hole, Node node) {
  while (hole > 0 && heap[(hole - 1) / 2].estimate > node.estimate) {
    heap[hole] = heap[(hole - 1) / 2];
    hole = (hole - 1) / 2;
  }
  heap[hole] = node;
}

/* The estimate must be no lower than that of the last node taken. */
INLINE void frontier_put(Frontier *frontier, Cost estimate, uint32_t tile, uint32_t parent) {
  Node node = {estimate, tile, parent};
  if (RARELY(frontier->heap_size == frontier->stack_top))
    frontier->overflowed = true;
  else if (estimate == frontier->current)
    frontier->nodes[--frontier->stack_top] = node;
  else
    sift_up(frontier->nodes, frontier->heap_size++, node);
}

/* The hole sinks to the bottom before the last node fills it, which saves a branch on each level.
 */
INLINE Node frontier_take(Frontier *frontier) {
  Node *heap = frontier->nodes;
  if (frontier->stack_top < frontier->capacity) return heap[frontier->stack_top++];
  Node best = heap[0];
  uint32_t size = --frontier->heap_size;
  uint32_t hole = 0;
  for (uint32_t child = 1; child < size; child = 2 * hole + 1) {
    child += heap[child + 1].estimate < heap[child].estimate;
    heap[hole] = heap[child];
    hole = child;
  }
  sift_up(heap, hole, heap[size]);
  frontier->current = best.estimate;
  return best;
}

#endif
