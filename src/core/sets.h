/* Disjoint sets of numbers. `parents` starts as all -1; a set's root holds minus its size. */
#ifndef MAZE_CORE_SETS_H
#define MAZE_CORE_SETS_H

#include "core/base.h"

INLINE int32_t find_set(int32_t *parents, int32_t member) {
  int32_t root = member;
  while (parents[root] >= 0) root = parents[root];
  while (member != root) {
    int32_t parent = parents[member];
    parents[member] = root;
    member = parent;
  }
  return root;
}

/* False if the two were in one set already. */
INLINE bool unite_sets(int32_t *parents, uint32_t one, uint32_t other) {
  int32_t a = find_set(parents, (int32_t)one), b = find_set(parents, (int32_t)other);
  if (a == b) return false;
  int32_t larger = parents[a] <= parents[b] ? a : b, smaller = a + b - larger;
  parents[larger] += parents[smaller];
  parents[smaller] = larger;
  return true;
}

#endif
