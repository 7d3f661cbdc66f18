#include "layout/survey.h"
#include "search/breadth.h"

/* A tile's label is NO_ENTRY for a wall, and UNVISITED for a corridor until that gets its number.
 * Otherwise it is a hall's number, with one of these. */
enum { IN_HALL = 1 << 30, NEAR_HALL = 1 << 29, HALL_NUMBER = NEAR_HALL - 1 };

/* Its doorways are a linked list. */
typedef struct Corridor {
  uint32_t first, last, count;
} Corridor;

typedef struct Surveyor {
  Survey survey;
  Map map;
  uint32_t *labels;
  Breadth flood;
  List corridors;
} Surveyor;

static void join_hall_pair(Surveyor *surveyor, uint32_t one, uint32_t other) {
  uint64_t key = (uint64_t)MIN(one, other) << 32 | MAX(one, other);
  if (one != other) number_of(&surveyor->survey.joins, &key);
}

static HallBounds clip_hall(const Map *map, HallBounds hall) {
  hall.first = point_at(MAX(hall.first.x, 1), MAX(hall.first.y, 1));
  hall.last = point_at(MIN(hall.last.x, map->width), MIN(hall.last.y, map->height));
  return hall;
}

/* Where halls overlap, the floor is the earlier one's. */
static void label_hall(Surveyor *surveyor, HallBounds hall, uint32_t number) {
  for (int32_t y = hall.first.y; y <= hall.last.y; y++) {
    uint32_t *row = surveyor->labels + tile_index(&surveyor->map, point_at(0, y));
    for (int32_t x = hall.first.x; x <= hall.last.x; x++)
      row[x] = row[x] == UNVISITED ? IN_HALL | number : row[x];
  }
}

/* Notes what lies just outside a tile on a hall's edge. */
static void look_outside(Surveyor *surveyor, uint32_t hall, Point edge, Point outside) {
  uint32_t *labels = surveyor->labels;
  uint32_t tile = tile_index(&surveyor->map, outside);
  if (labels[tile] == NO_ENTRY || labels[tile_index(&surveyor->map, edge)] == NO_ENTRY) return;
  List *doorways = &surveyor->survey.doorways;
  if (labels[tile] == UNVISITED) {
    Corridor found = {doorways->count, 0, 0};
    APPEND(surveyor->corridors, Corridor, found);
    breadth_add(&surveyor->flood, tile, surveyor->corridors.count);
    breadth_run(&surveyor->flood, UINT32_MAX);
  } else if (labels[tile] & IN_HALL) {
    join_hall_pair(surveyor, hall, labels[tile] & HALL_NUMBER);
    return;
  }
  Corridor *corridor = &ITEMS(surveyor->corridors, Corridor)[labels[tile] - 1];
  if (corridor->count++ > 0) ITEMS(*doorways, Doorway)[corridor->last].next = doorways->count;
  corridor->last = doorways->count;
  Doorway doorway = {tile, hall, labels[tile], 0};
  APPEND(*doorways, Doorway, doorway);
}

static void look_around_hall(Surveyor *surveyor, HallBounds hall, uint32_t number) {
  Point first = hall.first;
  Point last = hall.last;
  if (first.x > last.x || first.y > last.y) return;
  for (int32_t x = first.x; x <= last.x; x++) {
    look_outside(surveyor, number, point_at(x, first.y), point_at(x, first.y - 1));
    look_outside(surveyor, number, point_at(x, last.y), point_at(x, last.y + 1));
  }
  for (int32_t y = first.y; y <= last.y; y++) {
    look_outside(surveyor, number, point_at(first.x, y), point_at(first.x - 1, y));
    look_outside(surveyor, number, point_at(last.x, y), point_at(last.x + 1, y));
  }
}

static void join_all_pairs(Surveyor *surveyor, const Corridor *corridor) {
  const Doorway *doorways = ITEMS(surveyor->survey.doorways, Doorway);
  for (const Doorway *one = &doorways[corridor->first]; one->next; one = &doorways[one->next])
    for (uint32_t other = one->next; other; other = doorways[other].next)
      join_hall_pair(surveyor, one->hall, doorways[other].hall);
}

/* Gives a tile of a corridor to a hall and queues it, or else joins that with the hall that has it.
 */
INLINE void claim_for_hall(Surveyor *surveyor, uint32_t tile, uint32_t hall) {
  uint32_t label = surveyor->labels[tile];
  if (label == NO_ENTRY || label & IN_HALL || label == (NEAR_HALL | hall)) return;
  if (label & NEAR_HALL) {
    join_hall_pair(surveyor, hall, label & HALL_NUMBER);
    return;
  }
  surveyor->labels[tile] = NEAR_HALL | hall;
  surveyor->flood.queue[surveyor->flood.count++] = tile;
}

/* A breadth-first search from all the doorways at once. */
static void join_nearest(Surveyor *surveyor, const Corridor *corridor) {
  const Doorway *doorways = ITEMS(surveyor->survey.doorways, Doorway);
  Breadth *flood = &surveyor->flood;
  flood->count = 0;
  uint32_t index = corridor->first;
  for (uint32_t i = 0; i < corridor->count; i++) {
    claim_for_hall(surveyor, doorways[index].tile, doorways[index].hall);
    index = doorways[index].next;
  }
  for (uint32_t next = 0; next < flood->count; next++) {
    uint32_t tile = flood->queue[next];
    uint32_t hall = surveyor->labels[tile] & HALL_NUMBER;
    UNROLLED
    for (unsigned step = 0; step < STRAIGHT_STEPS; step++)
      claim_for_hall(surveyor, tile + (uint32_t)step_offset(step, surveyor->map.stride), hall);
  }
}

Survey survey_halls(const Map *map, const HallBounds *halls, uint32_t count, Point start,
                    Arena *arena) {
  uint64_t size = map_bytes(map->width, map->height);
  Surveyor surveyor;
  surveyor.survey.doorways = NEW_LIST(arena, Doorway);
  surveyor.survey.joins = new_numbering(arena, 1);
  surveyor.corridors = NEW_LIST(arena, Corridor);
  surveyor.labels = TAKE(arena, uint32_t, size);
  surveyor.map = map_without_layout(map);
  Window window = whole_map(&surveyor.map);
  Mover mover = usual_mover(&surveyor.map);
  surveyor.flood = breadth_begin(window, surveyor.labels, TAKE(arena, uint32_t, size), TWO_WAY);
  clear_entries(surveyor.labels, &window, &mover);
  for (uint32_t i = 0; i < count; i++) label_hall(&surveyor, clip_hall(map, halls[i]), i + 1);
  for (uint32_t i = 0; i < count; i++) look_around_hall(&surveyor, clip_hall(map, halls[i]), i + 1);
  uint32_t at_start = map_contains(map, start) ? surveyor.labels[tile_index(map, start)] : NO_ENTRY;
  surveyor.survey.start_corridor = at_start & IN_HALL ? 0 : at_start; /* UNVISITED has that bit */
  for (uint32_t i = 0; i < surveyor.corridors.count; i++) {
    const Corridor *corridor = &ITEMS(surveyor.corridors, Corridor)[i];
    if (corridor->count <= MOST_DOORWAYS_TO_PAIR)
      join_all_pairs(&surveyor, corridor);
    else
      join_nearest(&surveyor, corridor);
  }
  return surveyor.survey;
}
