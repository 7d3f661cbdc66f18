#include "carve/stages.h"

#include <string.h>

INLINE void apply(Maze *maze, const Change *change) {
  /* A hook may have seen to it that a logged change no longer has its rooms. */
  bool has_rooms = is_room(maze, change->from) && is_room(maze, change->to);
  set_open(maze, change->wall, change->action == OPENS && has_rooms);
  if (change->action == FILLS) maze_turn_off(maze, change->to);
  if (change->action == UNCROSSES) {
    Cell crossing = (change->from + change->to) / 2;
    maze->rooms += !is_room(maze, crossing);
    maze->cells[crossing] &= (uint8_t) ~(CROSSING | OFF);
  }
}

void carver_change(Carver *carver, Action action, Cell from, Cell to, Wall wall) {
  Change change = {from, to, wall, action};
  if (carver->logging)
    carver->log[carver->logged++] = change;
  else
    apply(carver->maze, &change);
}

/* The stage that the recipe asks for in a phase, if any. */
static const Stage *stage_of(const Recipe *recipe, Phase phase) {
  static const Stage sparse = {sparse_start, NULL, sparse_run};
  static const Stage weave = {weave_start, NULL, weave_run};
  static const Stage braid = {braid_start, NULL, braid_run};
  if (phase == CARVING && recipe->algorithm) return &recipe->algorithm->stage;
  if (phase == THINNING && recipe->sparse) return &sparse;
  if (phase == WEAVING && recipe->weave) return &weave;
  if (phase == BRAIDING && recipe->braid) return &braid;
  return NULL;
}

static void begin_phase(Carver *carver, int phase) {
  static const char *const streams[] = {"walls", "sparse", "weave", "braid", ""};
  while (phase < FINISHED && !stage_of(&carver->recipe, (Phase)phase)) phase++;
  carver->phase = (Phase)phase;
  carver->rng = rng_named((uint64_t)carver->recipe.seed, streams[phase], strlen(streams[phase]));
}

/* Goes on to the next island, or after the last to the next phase. */
static void move_on(Carver *carver) {
  const Stage *stage = stage_of(&carver->recipe, carver->phase);
  if (stage->enter && next_island(carver))
    stage->enter(carver);
  else
    begin_phase(carver, (int)carver->phase + 1);
}

static void advance(Carver *carver, uint32_t work) {
  bool done = stage_of(&carver->recipe, carver->phase)->run(carver, work);
  if (carver->phase == CARVING) {
    /* An algorithm may not notice at once that its last passage was the last. */
    carver->owed -= carver->logged;
    done = done || carver->owed == 0;
  }
  if (done) move_on(carver);
}

bool carver_init(Carver *carver, Maze *maze, const Recipe *recipe, Arena *arena) {
  const int32_t stride = (int32_t)maze->shape.stride;
  const int32_t ways[4] = {-stride, 1, stride, -1}, owners[4] = {0, 1, stride, 0};
  memset(carver, 0, sizeof *carver);
  memcpy(carver->way_offset, ways, sizeof ways);
  memcpy(carver->owner_offset, owners, sizeof owners);
  carver->maze = maze;
  carver->recipe = *recipe;
  if (recipe->weave) weave_plan(maze, recipe);
  carver->plain = maze_is_plain(maze) && recipe->bias == EVEN_BIAS;
  bool walks = recipe->algorithm && recipe->algorithm->traits & WALKS_RANDOMLY;
  bool masked = maze->rooms < maze->shape.rooms;
  if (walks && !masked && !walk_is_feasible(carver, arena)) return false;
  if (recipe->algorithm) survey_islands(carver, arena);
  if (walks && masked && !walk_is_feasible(carver, arena)) return false;
  /* Backwards, so that the first stage is left as the current one. */
  begin_phase(carver, FINISHED);
  for (int phase = FINISHED - 1; phase >= CARVING; phase--) {
    const Stage *stage = stage_of(recipe, (Phase)phase);
    if (!stage) continue;
    begin_phase(carver, phase);
    stage->start(carver, arena);
  }
  if (carver->phase != CARVING) return true;
  if (carver->owed == 0)
    begin_phase(carver, CARVING + 1);
  else if (stage_of(recipe, CARVING)->enter)
    move_on(carver);
  return true;
}

bool carver_has_more(Carver *carver) {
  carver->logging = true;
  for (int work = 0; work < WORK_PER_CHANGE && carver->applied == carver->logged; work += SLICE) {
    if (carver->phase == FINISHED) return false;
    carver->applied = carver->logged = 0;
    advance(carver, SLICE);
  }
  return carver->applied < carver->logged || carver->phase != FINISHED;
}

const Change *carver_step(Carver *carver) {
  if (carver->applied == carver->logged) carver_has_more(carver);
  if (carver->applied == carver->logged) return NULL;
  const Change *change = &carver->log[carver->applied++];
  apply(carver->maze, change);
  return change;
}

bool carver_run(Carver *carver, uint32_t work) {
  while (carver->applied < carver->logged) carver_step(carver);
  carver->applied = carver->logged = 0;
  carver->logging = false;
  for (uint32_t calls = work / WORK_PER_CHANGE; calls > 0 && carver->phase != FINISHED; calls--)
    advance(carver, WORK_PER_CHANGE);
  return carver->phase != FINISHED;
}

void *new_state(Carver *carver, Arena *arena, size_t size) {
  return carver->states[carver->phase] = memset(arena->take(arena, size), 0, size);
}
