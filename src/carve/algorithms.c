#include "carve/stages.h"

#define BY_ISLAND(name)                                                                            \
#name, {                                                                                         \
    name##_start, name##_enter, name##_run                                                         \
  }
#define AT_ONCE(name)                                                                              \
#name, {                                                                                         \
    name##_start, NULL, name##_run                                                                 \
  }

const Algorithm *algorithm_at(unsigned index) {
  static const Algorithm algorithms[] = {
      {BY_ISLAND(backtracker), TAKES_ANY_SHAPE | TAKES_BIAS},
      {BY_ISLAND(shuffled_backtracker), TAKES_ANY_SHAPE},
      {BY_ISLAND(prim), TAKES_ANY_SHAPE | TAKES_BIAS},
      {BY_ISLAND(true_prim), TAKES_ANY_SHAPE | TAKES_BIAS},
      {AT_ONCE(kruskal), TAKES_ANY_SHAPE | TAKES_BIAS},
      {BY_ISLAND(wilson), TAKES_ANY_SHAPE | WALKS_RANDOMLY},
      {BY_ISLAND(aldous_broder), TAKES_ANY_SHAPE | WALKS_RANDOMLY},
      {BY_ISLAND(hunt_and_kill), TAKES_ANY_SHAPE | TAKES_BIAS},
      {BY_ISLAND(growing_tree), TAKES_ANY_SHAPE | TAKES_BIAS | TAKES_CHOICE},
      {AT_ONCE(eller), TAKES_BIAS},
      {AT_ONCE(division), TAKES_BIAS | ADDS_WALLS},
      {AT_ONCE(binary_tree), TAKES_BIAS},
      {AT_ONCE(sidewinder), TAKES_BIAS},
  };
  return index < sizeof algorithms / sizeof *algorithms ? &algorithms[index] : NULL;
}
