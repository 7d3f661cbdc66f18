#include "carve/algorithms.h"

#include "carve/stages.h"

#define BY_ISLAND(name) name##_start, name##_enter, name##_run
#define AT_ONCE(name) name##_start, NULL, name##_run

const Algorithm *algorithm_at(unsigned index) {
  static const Algorithm algorithms[] = {
      {"backtracker", {BY_ISLAND(backtracker)}, TAKES_ANY_SHAPE | TAKES_BIAS},
      {"shuffled_backtracker", {BY_ISLAND(shuffled_backtracker)}, TAKES_ANY_SHAPE},
      {"prim", {BY_ISLAND(prim)}, TAKES_ANY_SHAPE | TAKES_BIAS},
      {"true_prim", {BY_ISLAND(true_prim)}, TAKES_ANY_SHAPE | TAKES_BIAS},
      {"kruskal", {AT_ONCE(kruskal)}, TAKES_ANY_SHAPE | TAKES_BIAS},
      {"wilson", {BY_ISLAND(wilson)}, TAKES_ANY_SHAPE | WALKS_RANDOMLY},
      {"aldous_broder", {BY_ISLAND(aldous_broder)}, TAKES_ANY_SHAPE | WALKS_RANDOMLY},
      {"hunt_and_kill", {BY_ISLAND(hunt_and_kill)}, TAKES_ANY_SHAPE | TAKES_BIAS},
      {"growing_tree", {BY_ISLAND(growing_tree)}, TAKES_ANY_SHAPE | TAKES_BIAS | TAKES_CHOICE},
      {"eller", {AT_ONCE(eller)}, TAKES_BIAS},
      {"division", {AT_ONCE(division)}, TAKES_BIAS | ADDS_WALLS},
      {"binary_tree", {AT_ONCE(binary_tree)}, TAKES_BIAS},
      {"sidewinder", {AT_ONCE(sidewinder)}, TAKES_BIAS},
  };
  return index < sizeof algorithms / sizeof *algorithms ? &algorithms[index] : NULL;
}
