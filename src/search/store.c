#include "search/store.h"
#include "core/rng.h"

enum { FIRST_SIZE = 64 };

void list_grow(List *list) {
  list->capacity = MAX((uint32_t)FIRST_SIZE, 2 * list->capacity);
  void *items = list->arena->take(list->arena, (uint64_t)list->capacity * list->item_size);
  if (list->count) memcpy(items, list->items, list->count * list->item_size);
  list->items = items;
}

Numbering new_numbering(Arena *arena, uint32_t words) {
  Numbering numbering = {new_list(arena, words * sizeof(uint64_t)), NULL, 0};
  return numbering;
}

/* The slot that has a key, or else the empty one where it belongs. */
INLINE uint32_t *slot_of(const Numbering *numbering, const uint64_t *key) {
  size_t words = numbering->keys.item_size / sizeof *key;
  uint64_t hash = 0;
  for (size_t i = 0; i < words; i++) hash = rng_mix(hash + key[i]);
  for (;; hash++) {
    uint32_t *slot = &numbering->slots[hash & (numbering->slot_count - 1)];
    if (!*slot) return slot;
    const uint64_t *known = key_of(numbering, *slot - 1);
    size_t same = 0;
    while (same < words && known[same] == key[same]) same++;
    if (same == words) return slot;
  }
}

uint32_t number_of(Numbering *numbering, const uint64_t *key) {
  List *keys = &numbering->keys;
  if (2 * keys->count >= numbering->slot_count) {
    numbering->slot_count = MAX((uint32_t)FIRST_SIZE, 2 * numbering->slot_count);
    numbering->slots = TAKE_ZEROED(keys->arena, uint32_t, numbering->slot_count);
    for (uint32_t i = 0; i < keys->count; i++) *slot_of(numbering, key_of(numbering, i)) = i + 1;
  }
  uint32_t *slot = slot_of(numbering, key);
  if (!*slot) {
    memcpy(list_extend(keys), key, keys->item_size);
    *slot = keys->count;
  }
  return *slot - 1;
}

void frontier_grow(Frontier *frontier, Arena *arena) {
  uint32_t capacity = MAX((uint32_t)FIRST_SIZE, 2 * frontier->capacity);
  uint32_t stacked = frontier->capacity - frontier->stack_top;
  Node *nodes = TAKE(arena, Node, capacity);
  if (frontier->nodes) {
    memcpy(nodes, frontier->nodes, frontier->heap_size * sizeof *nodes);
    memcpy(nodes + capacity - stacked, frontier->nodes + frontier->stack_top,
           stacked * sizeof *nodes);
  }
  frontier->nodes = nodes;
  frontier->capacity = capacity;
  frontier->stack_top = capacity - stacked;
}
