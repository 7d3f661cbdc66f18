#include "rules/step.h"

INLINE bool is_gone(const Rules *rules, const uint64_t *state, const Thing *thing) {
  return thing->vanishes && count_of(rules, state, thing->entered);
}

/* Whether what it needs and spends is still due. */
INLINE bool is_shut(const Rules *rules, const uint64_t *state, const Thing *thing) {
  return !(thing->opens || thing->vanishes) || !count_of(rules, state, thing->entered);
}

static bool bars(const Rules *rules, const uint64_t *state, const Thing *thing) {
  if (is_gone(rules, state, thing)) return false;
  if (thing->solid || count_of(rules, state, thing->lacks) > 0) return true;
  if (!thing->needs || !is_shut(rules, state, thing)) return false;
  return count_of(rules, state, thing->needs) < thing->count;
}

static void give(const Rules *rules, uint64_t *state, const Thing *thing) {
  if (is_gone(rules, state, thing)) return;
  set_count(rules, state, thing->gives, count_of(rules, state, thing->gives) + thing->count);
}

uint32_t take_step(const Rules *rules, const uint32_t *things, uint32_t count, uint64_t *state) {
  for (uint32_t i = 0; i < count; i++)
    if (bars(rules, state, &rules->things[things[i]])) return things[i];
  for (uint32_t i = 0; i < count; i++) {
    const Thing *thing = &rules->things[things[i]];
    if (!thing->spends || !is_shut(rules, state, thing)) continue;
    uint64_t held = count_of(rules, state, thing->spends);
    if (held < thing->count) return things[i];
    const Counter *counter = &rules->counters[thing->spends];
    if (counter->most_is_plenty && held == counter->most) continue;
    set_count(rules, state, thing->spends, held - thing->count);
  }
  for (uint32_t i = 0; i < count; i++) give(rules, state, &rules->things[things[i]]);
  for (uint32_t i = 0; i < count; i++) {
    const Thing *thing = &rules->things[things[i]];
    if (is_gone(rules, state, thing)) continue;
    set_count(rules, state, thing->toggles, count_of(rules, state, thing->toggles) == 0);
    if (thing->opens || thing->vanishes) set_count(rules, state, thing->entered, 1);
  }
  return NOTHING_BARS;
}

void take_what_lies(const Rules *rules, const uint32_t *things, uint32_t count, uint64_t *state) {
  for (uint32_t i = 0; i < count; i++) {
    const Thing *thing = &rules->things[things[i]];
    give(rules, state, thing);
    if (thing->vanishes) set_count(rules, state, thing->entered, 1);
  }
}
