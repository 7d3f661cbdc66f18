#include "carve/algorithms.h"

/* A row for each algorithm, in the order of `maze.algorithms`. The row NAME stands for the function
 * NAME_algorithm, in NAME.c, which gives its Algorithm. The list is expanded twice below (it is an
 * X macro): into the declarations of those functions, and into an array of them. */
#define EACH_ALGORITHM(ROW)                                                                        \
  ROW(backtracker)                                                                                 \
  ROW(shuffled_backtracker)                                                                        \
  ROW(prim)                                                                                        \
  ROW(true_prim)                                                                                   \
  ROW(kruskal)                                                                                     \
  ROW(wilson)                                                                                      \
  ROW(aldous_broder)                                                                               \
  ROW(hunt_and_kill)                                                                               \
  ROW(growing_tree)                                                                                \
  ROW(eller)                                                                                       \
  ROW(division)                                                                                    \
  ROW(binary_tree)                                                                                 \
  ROW(sidewinder)

#define AS_DECLARATION(name) INTERNAL const Algorithm *name##_algorithm(void);
#define AS_ELEMENT(name) name##_algorithm,

EACH_ALGORITHM(AS_DECLARATION)

typedef const Algorithm *(*AlgorithmGetter)(void);

const Algorithm *algorithm_at(unsigned index) {
  static const AlgorithmGetter getters[] = {EACH_ALGORITHM(AS_ELEMENT)};
  if (index >= sizeof getters / sizeof *getters) return NULL;
  return getters[index]();
}
