#include "core/links.h"

#include <string.h>

static bool sorts_before(const LinkEnd *a, const LinkEnd *b) {
  if (a->there.y != b->there.y) return a->there.y < b->there.y;
  if (a->there.x != b->there.x) return a->there.x < b->there.x;
  return a->leaves < b->leaves;
}

static void enchain(Links *links, LinkEnd *end) {
  uint32_t *slot = chain_of(links, end->here);
  while (*slot && sorts_before(&links->ends[*slot - 1], end)) slot = &links->ends[*slot - 1].next;
  end->next = *slot;
  *slot = (uint32_t)(end - links->ends) + 1;
}

static void unchain(Links *links, const LinkEnd *end) {
  uint32_t *slot = chain_of(links, end->here);
  while (&links->ends[*slot - 1] != end) slot = &links->ends[*slot - 1].next;
  *slot = end->next;
}

void links_move(Links *links, void *memory, uint32_t capacity) {
  if (links->count) memcpy(memory, links->ends, links->count * sizeof(LinkEnd));
  links->ends = (LinkEnd *)memory;
  links->chains = (uint32_t *)(links->ends + capacity);
  links->capacity = capacity;
  memset(links->chains, 0, capacity * sizeof(uint32_t));
  for (uint32_t i = 0; i < links->count; i++) enchain(links, &links->ends[i]);
}

void links_add(Links *links, Point from, Point to, bool one_way, double cost) {
  const LinkEnd ends[2] = {{from, to, cost, true, !one_way, 0},
                           {to, from, cost, !one_way, true, 0}};
  for (int i = 0; i < 2; i++) {
    links->ends[links->count] = ends[i];
    enchain(links, &links->ends[links->count++]);
  }
  links->far += is_far_link(&ends[0]);
  if (cost == 0) return;
  links->cheapest = links->priced ? MIN(links->cheapest, cost) : cost;
  links->dearest = MAX(links->dearest, cost);
  links->priced++;
}

/* The last end takes its place. */
static void remove_end(Links *links, const LinkEnd *end) {
  LinkEnd *hole = &links->ends[end - links->ends];
  const LinkEnd *last = &links->ends[--links->count];
  unchain(links, hole);
  if (hole == last) return;
  unchain(links, last);
  *hole = *last;
  enchain(links, hole);
}

void links_remove(Links *links, Point from, Point to) {
  const LinkEnd *end = first_link(links, from);
  while (end && !(end->leaves && same_point(end->there, to))) end = next_link(links, end);
  if (!end) return;
  links->far -= is_far_link(end);
  links->priced -= end->cost > 0;
  if (links->priced == 0) links->dearest = 0;
  remove_end(links, end);
  end = first_link(links, to);
  while (!(end->enters && same_point(end->there, from))) end = next_link(links, end);
  remove_end(links, end);
}
