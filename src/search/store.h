/* Containers that grow in an Arena, for searches whose size isn't known beforehand. Growing moves
 * their items, so hold indices, not pointers. */
#ifndef MAZE_SEARCH_STORE_H
#define MAZE_SEARCH_STORE_H

#include "search/frontier.h"

#include <string.h>

typedef struct List {
  Arena *arena;
  void *items;
  size_t item_size;
  uint32_t count, capacity;
} List;

#define NEW_LIST(arena, Type) new_list(arena, sizeof(Type))
#define ITEMS(list, Type) ((Type *)(list).items)
#define APPEND(list, Type, item) (*(Type *)list_extend(&(list)) = (item))

INLINE List new_list(Arena *arena, size_t item_size) {
  List list = {arena, NULL, item_size, 0, 0};
  return list;
}

INTERNAL void list_grow(List *list);

/* Adds an item, for the caller to fill in. */
INLINE void *list_extend(List *list) {
  if (list->count == list->capacity) list_grow(list);
  return (uint8_t *)list->items + list->item_size * list->count++;
}

/* Numbers keys of a fixed number of words from 0, in the order in which they are first seen. It is
 * a hash table with linear probing. */
typedef struct Numbering {
  List keys;
  uint32_t *slots; /* a key's number plus 1, or 0 */
  uint32_t slot_count;
} Numbering;

INTERNAL Numbering new_numbering(Arena *arena, uint32_t words);

/* A key that is new gets the number that was the count of keys before. */
INTERNAL uint32_t number_of(Numbering *numbering, const uint64_t *key);

INLINE const uint64_t *key_of(const Numbering *numbering, uint32_t number) {
  return (const uint64_t *)numbering->keys.items + numbering->keys.item_size / 8 * number;
}

INTERNAL void frontier_grow(Frontier *frontier, Arena *arena);

/* Puts a node on a frontier that grows as it must. An empty one is all zeros. */
INLINE void frontier_add(Frontier *frontier, Arena *arena, Cost estimate, uint32_t item) {
  if (frontier->heap_size == frontier->stack_top) frontier_grow(frontier, arena);
  frontier_put(frontier, estimate, item, 0);
}

#define TAKE_ZEROED(arena, Type, count)                                                            \
  ((Type *)memset(TAKE(arena, Type, count), 0, sizeof(Type) * (size_t)(count)))

#endif
