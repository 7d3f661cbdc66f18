#include "layout/chokepoints.h"
#include "search/breadth.h"

typedef struct Stations {
  const DoorRequest *request;
  Station *all;
  uint32_t count;
  /* By tile: NO_ENTRY for walls and stations. A side region's tiles are UNVISITED until they get
   * the number, from 1, of the first station that touches it. */
  uint32_t *sides;
} Stations;

/* How many floor tiles follow a point in a direction, up to one more than `most`. */
static int32_t count_floor(const Map *map, Point at, Point step, int32_t most) {
  int32_t count = 0;
  for (; count <= most; count++) {
    at = point_at(at.x + step.x, at.y + step.y);
    if (!is_walkable(map, at)) break;
  }
  return count;
}

static Station station_at(const DoorRequest *request, uint32_t index) {
  const Map *map = request->map;
  Point at = tile_point(map, request->route[index]);
  Station station = {at, at, false, 0, 0};
  if (index == 0 || index == request->length - 1) return station;
  bool is_vertical = tile_point(map, request->route[index - 1]).x == at.x;
  Point across = point_at(is_vertical, !is_vertical);
  int32_t before = count_floor(map, at, point_at(-across.x, -across.y), request->widest - 1);
  if (before >= request->widest) return station;
  int32_t after = count_floor(map, at, across, request->widest - 1 - before);
  if (before + after >= request->widest) return station;
  station.first = point_at(at.x - before * across.x, at.y - before * across.y);
  station.last = point_at(at.x + after * across.x, at.y + after * across.y);
  station.is_narrow = true;
  return station;
}

/* Lists the stations, and takes their tiles out of the side regions. */
static void list_stations(Stations *stations) {
  const DoorRequest *request = stations->request;
  for (uint32_t index = 0; index < request->length; index++) {
    if (stations->sides[request->route[index]] == NO_ENTRY) continue;
    Station station = station_at(request, index);
    for (Point at = station.first; at.y <= station.last.y; at.y++)
      for (at.x = station.first.x; at.x <= station.last.x; at.x++)
        stations->sides[tile_index(request->map, at)] = NO_ENTRY;
    stations->all[stations->count++] = station;
  }
}

/* Floods the side regions that a tile of a station is the first to touch, and notes that the others
 * beside it lead there. */
static void touch_sides(Stations *stations, Breadth *flood, uint32_t index, uint32_t tile) {
  for (unsigned step = 0; step < STRAIGHT_STEPS; step++) {
    uint32_t beside = tile + (uint32_t)step_offset(step, stations->request->map->stride);
    if (stations->sides[beside] == NO_ENTRY) continue;
    if (stations->sides[beside] == UNVISITED) {
      breadth_add(flood, beside, index + 1);
      breadth_run(flood, UINT32_MAX);
    }
    stations->all[stations->sides[beside] - 1].leads_to = index;
  }
}

/* Works out each station's `floor` and `leads_to`, and gives the floor in all. */
static uint32_t measure_sides(Stations *stations, Breadth *flood) {
  uint32_t on_route = 0;
  for (uint32_t index = 0; index < stations->count; index++) {
    Station *station = &stations->all[index];
    station->floor = on_route + flood->count;
    for (Point at = station->first; at.y <= station->last.y; at.y++)
      for (at.x = station->first.x; at.x <= station->last.x; at.x++) {
        touch_sides(stations, flood, index, tile_index(stations->request->map, at));
        on_route++;
      }
  }
  return on_route + flood->count;
}

static bool suits_door(const Map *marks, const Station *station) {
  if (!station->is_narrow || map_get(marks, station->first) != DOOR_FITS) return false;
  for (Point at = station->first; at.y <= station->last.y; at.y++)
    for (at.x = station->first.x; at.x <= station->last.x; at.x++)
      if (map_get(marks, at) == DOOR_BARRED) return false;
  return true;
}

/* Keeps only the stations that are chokepoints. */
static void keep_chokepoints(Stations *stations) {
  uint32_t kept = 0;
  uint32_t bypassed_to = 0;
  uint32_t last_kept = 0;
  for (uint32_t index = 0; index < stations->count; index++) {
    Station station = stations->all[index];
    bool leaves_room = index > last_kept + 1; /* for a key */
    if (bypassed_to <= index && leaves_room && suits_door(stations->request->marks, &station)) {
      stations->all[kept++] = station;
      last_kept = index;
    }
    bypassed_to = MAX(bypassed_to, station.leads_to);
  }
  stations->count = kept;
}

/* Moves those to the front that part the floor about evenly. */
static void spread_evenly(Stations *stations, uint32_t floor, uint32_t count) {
  Station *all = stations->all;
  uint32_t at = 0;
  uint32_t behind = 0;
  for (uint32_t door = 0; door < count; door++) {
    uint32_t later_doors = count - door - 1;
    uint32_t wanted = behind + (floor - behind) / (later_doors + 2);
    while (at + 1 < stations->count - later_doors && all[at + 1].floor <= wanted) at++;
    behind = all[at].floor;
    all[door] = all[at++];
  }
}

uint32_t choose_doors(const DoorRequest *request, Station **doors, Arena *arena) {
  uint64_t size = map_bytes(request->map->width, request->map->height);
  Stations stations = {request, TAKE(arena, Station, request->length), 0, NULL};
  stations.sides = TAKE(arena, uint32_t, size);
  uint32_t *queue = TAKE(arena, uint32_t, size);
  Map plain = map_without_layout(request->map);
  Mover mover = usual_mover(&plain);
  Breadth flood = breadth_begin(whole_map(&plain), stations.sides, queue, TWO_WAY);
  clear_entries(stations.sides, &flood.window, &mover);
  list_stations(&stations);
  uint32_t floor = measure_sides(&stations, &flood);
  keep_chokepoints(&stations);
  if (stations.count >= request->count) spread_evenly(&stations, floor, request->count);
  *doors = stations.all;
  return stations.count;
}
