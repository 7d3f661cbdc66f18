/* Disjoint sets of the numbers from 0: union-find, with union by size and path compression.
 *
 * Each set is a tree, and all are kept in one array, `parents`. A member's entry is its parent. A
 * root has none, and its entry is minus the size of its set. */
#ifndef MAZE_CORE_SETS_H
#define MAZE_CORE_SETS_H

#include "core/base.h"

#include <string.h>

/* The `parents` of `count` numbers, each in a set of its own. */
INLINE int32_t *new_sets(Arena *arena, uint32_t count) {
  int32_t *parents = TAKE(arena, int32_t, count);
  memset(parents, -1, count * sizeof *parents); /* with every byte -1, so is every entry */
  return parents;
}

/* The root of a member's set. It makes the root the parent of all that it passed on the way. */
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

/* Makes one set of those of two members. False if they were in one set already. */
INLINE bool unite_sets(int32_t *parents, uint32_t one, uint32_t other) {
  int32_t one_root = find_set(parents, (int32_t)one);
  int32_t other_root = find_set(parents, (int32_t)other);
  if (one_root == other_root) return false;
  /* Sizes are stored negated, so the larger set has the lower entry. */
  int32_t larger = parents[one_root] <= parents[other_root] ? one_root : other_root;
  int32_t smaller = one_root + other_root - larger; /* the other of the two */
  parents[larger] += parents[smaller];
  parents[smaller] = larger;
  return true;
}

#endif
