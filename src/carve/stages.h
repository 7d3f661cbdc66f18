/* The functions of every stage, each defined in the file of its name. See Stage in carver.h. */
#ifndef MAZE_CARVE_STAGES_H
#define MAZE_CARVE_STAGES_H

#include "carve/carver.h"

#define DECLARE_STAGE(name)                                                                        \
  INTERNAL void name##_start(Carver *carver, Arena *arena);                                        \
  INTERNAL bool name##_run(Carver *carver, uint32_t work)

#define DECLARE_ISLAND_STAGE(name)                                                                 \
  INTERNAL void name##_enter(Carver *carver);                                                      \
  DECLARE_STAGE(name)

DECLARE_ISLAND_STAGE(backtracker);
DECLARE_ISLAND_STAGE(shuffled_backtracker);
DECLARE_ISLAND_STAGE(prim);
DECLARE_ISLAND_STAGE(true_prim);
DECLARE_ISLAND_STAGE(wilson);
DECLARE_ISLAND_STAGE(aldous_broder);
DECLARE_ISLAND_STAGE(hunt_and_kill);
DECLARE_ISLAND_STAGE(growing_tree);
DECLARE_STAGE(kruskal);
DECLARE_STAGE(eller);
DECLARE_STAGE(division);
DECLARE_STAGE(binary_tree);
DECLARE_STAGE(sidewinder);
DECLARE_STAGE(sparse);
DECLARE_STAGE(weave);
DECLARE_STAGE(braid);

/* Picks the rooms that may become crossings. It comes first, as it changes who neighbours whom. */
INTERNAL void weave_plan(Maze *maze, const Recipe *recipe);

/* Finds the islands, and sets `owed` for them all. */
INTERNAL void survey_islands(Carver *carver, Arena *arena);

/* For a masked maze, the islands must have been found. */
INTERNAL bool walk_is_feasible(const Carver *carver, Arena *arena);

/* Sets `island` and `owed`, or is false if none is left. */
INTERNAL bool next_island(Carver *carver);

/* A room of the current island, each as likely as any other. */
INTERNAL Cell random_room(Carver *carver);

/* Takes zeroed memory for the current stage's state. */
INTERNAL void *new_state(Carver *carver, Arena *arena, size_t size);

/* Takes `marks`, and makes every room FRESH. */
INTERNAL void new_marks(Carver *carver, Arena *arena);

#define NEW_STATE(Type, carver, arena) ((Type *)new_state(carver, arena, sizeof(Type)))
#define STATE(Type, carver) ((Type *)(carver)->states[(carver)->phase])

/* What is no room has the mark 0. The values let one sum read four neighbours: see `look`. */
enum { FRESH = 1, CARVED = 16 };

INLINE Cell island_cell(const Island *island, uint32_t index) {
  return island->order ? island->order[index] : island->first + index;
}

INLINE uint32_t share_of(uint32_t count, uint32_t share) {
  return (uint32_t)(((uint64_t)count * share + WHOLE_SHARE / 2) / WHOLE_SHARE);
}

#endif
