#include "search/sight.h"

#include "core/touch.h"
#include "search/beam.h"

#include <string.h>

/* What the four quarters of a cast share. */
typedef struct Cast {
  View *view;
  Opacity *opacity;
  bool has_planes;      /* whether the Opacity covers the window */
  uint64_t *blocked[2]; /* planes like the view's, or NULL if nothing is blocked */
  bool sealed;
  Beam *beams[2]; /* each has room for all the beams of a row */
} Cast;

/* A quarter of the circle. Its rows run `along` one axis, and lie ahead on the other. */
typedef struct Quarter {
  const Cast *cast;
  Along along;
  int32_t ahead; /* 1 or -1 */
} Quarter;

/* A row of a quarter. Only its columns from `least` to `most` are in the window and the radius.
 * Light that has left those never comes back, so the others need not be read. */
typedef struct LitRow {
  int32_t depth;
  int32_t least, most;
  int32_t in_view, in_map; /* the place of column 0 in the planes; `in_map` ignores wraps */
  const uint64_t *opaque;  /* the Opacity's plane */
  uint64_t *seen;          /* the view's */
} LitRow;

INLINE Point quarter_offset(const Quarter *quarter, int32_t depth, int32_t column) {
  if (quarter->along == ALONG_X) return point_at(column, quarter->ahead * depth);
  return point_at(quarter->ahead * depth, column);
}

/* A bit for each of 1 to 64 tiles of a row, set if it is opaque or blocked. */
INLINE uint64_t read_opaque(const Quarter *quarter, int32_t depth, int32_t column, int32_t count) {
  const Cast *cast = quarter->cast;
  const Map *map = cast->opacity->map;
  const ViewSpan *spans = cast->view->spans;
  Along along = quarter->along;
  uint64_t bits = 0;
  for (int32_t done = 0; done < count;) { /* in pieces, where the row crosses a wrap */
    Point offset = quarter_offset(quarter, depth, column + done);
    Point at = {wrapped_coordinate(spans[ALONG_X].eye + offset.x, map->width),
                wrapped_coordinate(spans[ALONG_Y].eye + offset.y, map->height)};
    int32_t until_side = spans[along].map_size - (along == ALONG_X ? at.x : at.y) + 1;
    int32_t length = MIN(count - done, until_side);
    uint64_t piece = 0;
    if (cast->has_planes) {
      piece = bit_array_read(cast->opacity->planes[along], opacity_index(map, along, at));
    } else {
      piece = opacity_of_tiles(map, along, at, length);
      cast->opacity->credit += (uint64_t)length;
    }
    if (cast->blocked[along])
      piece |= bit_array_read(cast->blocked[along], view_index(cast->view, along, offset));
    bits |= (piece & mask_of_first(length)) << done;
    done += length;
  }
  return bits;
}

/* Which of the same tiles are shut to sealed sight, given which are opaque. */
static uint64_t read_shut(const Quarter *quarter, int32_t depth, int32_t column, int32_t count,
                          uint64_t opaque) {
  uint64_t shut = 0;
  uint64_t behind_walls = read_opaque(quarter, depth - 1, column, count) & ~opaque;
  for (; behind_walls; behind_walls &= behind_walls - 1) {
    unsigned bit = lowest_bit(behind_walls);
    /* Column 0 is its own neighbour here, and is clear, so it is never shut. */
    shut |= read_opaque(quarter, depth, nearer_the_eye(column + (int32_t)bit), 1) << bit;
  }
  return shut;
}

/* Marks what is seen of 1 to 64 tiles of a row, and gives a bit for each that lets light through.
 * The light falls on all of them, but misses the centres of those in `dark`.
 *
 * `plain` says that the Opacity's planes are all there is to read: they cover the window, which
 * crosses no wrap, and sight is neither blocked nor sealed. */
INLINE uint64_t light_tiles(const Quarter *quarter, const LitRow *row, int32_t column,
                            int32_t count, uint64_t dark, bool plain) {
  uint64_t all = mask_of_first(count);
  uint64_t opaque = plain ? bit_array_read(row->opaque, (uint32_t)(row->in_map + column)) & all
                          : read_opaque(quarter, row->depth, column, count);
  uint64_t clear = all & ~opaque;
  if (!plain && quarter->cast->sealed)
    clear &= ~read_shut(quarter, row->depth, column, count, opaque);
  bit_array_set(row->seen, (uint32_t)(row->in_view + column), opaque | (clear & ~dark));
  return clear;
}

/* Takes a beam from the row before into this one, and marks what it lights. The parts of it that
 * get through are written from `parts` on, in order, and their end is returned. */
INLINE Beam *light_row(const Quarter *quarter, const LitRow *row, Beam beam, Beam *parts,
                       bool plain) {
  edge_advance(&beam.low);
  edge_advance(&beam.high);
  int32_t first = MAX(beam.low.column, row->least);
  int32_t last = MIN(-beam.high.column, row->most);
  if (first > last) return parts;
  uint64_t dark_first = (first == beam.low.column) & !edge_lights_centre(beam.low);
  uint64_t dark_last = (last == -beam.high.column) & !edge_lights_centre(beam.high);
  /* The beam is taken to pass until a wall ends it, and each clear tile after a wall starts a new
   * part. A part that a wall ends at its first tile is dropped. */
  bool passing = true;
  parts->low = beam.low;
  for (int32_t start = first;; start += BITS_AT_ONCE) {
    bool is_end = last - start < BITS_AT_ONCE;
    int32_t count = is_end ? last - start + 1 : BITS_AT_ONCE;
    uint64_t dark = dark_first | (dark_last & is_end) << (count - 1);
    uint64_t clear = light_tiles(quarter, row, start, count, dark, plain);
    uint64_t changes = (clear ^ (clear << 1 | passing)) & mask_of_first(count);
    for (; changes; changes &= changes - 1) {
      int32_t column = start + (int32_t)lowest_bit(changes);
      if (passing) {
        parts->high = edge_after(column - 1, row->depth);
        parts += column > first;
      } else {
        parts->low = edge_before(column, row->depth);
      }
      passing = !passing;
    }
    if (is_end) break;
    dark_first = 0;
  }
  parts->high = beam.high;
  return parts + passing;
}

/* Follows the light of a quarter row by row, until none is left or the window ends. */
INLINE void light_quarter(const Quarter *quarter, bool plain) {
  const Cast *cast = quarter->cast;
  const View *view = cast->view;
  const ViewSpan across = view->spans[quarter->along];
  const ViewSpan forward = view->spans[quarter->along == ALONG_X ? ALONG_Y : ALONG_X];
  const Point eye = {view->spans[ALONG_X].eye, view->spans[ALONG_Y].eye};
  const int32_t deepest = quarter->ahead > 0 ? forward.most : -forward.least;
  int32_t half_chord = MAX(-across.least, across.most); /* of the circle, at the row's depth */
  LitRow row;
  row.in_view = (int32_t)view_index(view, quarter->along, point_at(0, 0));
  row.in_map = (int32_t)opacity_index(cast->opacity->map, quarter->along, eye);
  row.opaque = cast->opacity->planes[quarter->along];
  row.seen = view->seen[quarter->along];
  Beam *beams = cast->beams[0];
  Beam *end = beams + 1;
  beams->low = beams->high = edge_from_eye(-2, 2);
  for (row.depth = 1; row.depth <= deepest && end > beams; row.depth++) {
    int64_t room = view->radius_squared - (int64_t)row.depth * row.depth;
    while (half_chord > 0 && (int64_t)half_chord * half_chord > room) half_chord--;
    row.least = MAX(across.least, -half_chord);
    row.most = MIN(across.most, half_chord);
    row.in_view += quarter->ahead * (across.most - across.least + 1);
    row.in_map += quarter->ahead * across.map_size;
    Beam *next = cast->beams[row.depth % 2];
    Beam *next_end = next;
    for (const Beam *beam = beams; beam < end; beam++)
      next_end = light_row(quarter, &row, *beam, next_end, plain);
    beams = next;
    end = next_end;
  }
}

/* The sine of the angle by which an offset lies inside the cone's nearer edge has this sign. */
static bool cone_has(const SightCone *cone, Point offset) {
  double ahead = offset.x * cone->facing_x + offset.y * cone->facing_y;
  double aside = offset.x * cone->facing_y - offset.y * cone->facing_x;
  return ahead * cone->half_sine >= MAX(aside, -aside) * cone->half_cosine;
}

/* A cone reaches into a quarter if it has one of the quarter's sides, or faces between them. */
static bool cone_meets(const SightCone *cone, const Quarter *quarter) {
  if (cone_has(cone, quarter_offset(quarter, 1, -1))) return true;
  if (cone_has(cone, quarter_offset(quarter, 1, 1))) return true;
  double ahead = quarter->along == ALONG_X ? cone->facing_y : cone->facing_x;
  double aside = quarter->along == ALONG_X ? cone->facing_x : cone->facing_y;
  return ahead * quarter->ahead >= MAX(aside, -aside);
}

static void trim_to_cone(View *view, Along along, const SightCone *cone) {
  uint64_t *seen = view->seen[along];
  size_t words = view_words(view);
  for (uint32_t word = 0; word < words; word++) {
    for (uint64_t bits = seen[word]; bits; bits &= bits - 1) {
      unsigned bit = lowest_bit(bits);
      bool is_outside = !cone_has(cone, view_offset(view, along, word * BITS_AT_ONCE + bit));
      seen[word] &= ~((uint64_t)is_outside << bit);
    }
  }
}

/* `planes` has room for two like the view's. */
static void mark_blocked_sight(Cast *cast, Points blocked, uint64_t *planes) {
  const View *view = cast->view;
  memset(planes, 0, 2 * view_words(view) * sizeof *planes);
  cast->blocked[ALONG_X] = planes;
  cast->blocked[ALONG_Y] = planes + view_words(view);
  for (uint32_t i = 0; i < blocked.count; i++) {
    Point offsets[MOST_VIEW_OFFSETS];
    int count = view_offsets_of(view, blocked.at[i], offsets);
    for (int each = 0; each < count; each++) {
      bit_array_set(cast->blocked[ALONG_X], view_index(view, ALONG_X, offsets[each]), 1);
      bit_array_set(cast->blocked[ALONG_Y], view_index(view, ALONG_Y, offsets[each]), 1);
    }
  }
}

/* A shadow is at least a tile wide, so no two beams of a row share a tile. A row is no longer than
 * a side of the window, nor than twice the other side. One more is written and dropped. */
static size_t most_beams(const View *view) {
  int32_t width = view_length(view, ALONG_X);
  int32_t height = view_length(view, ALONG_Y);
  return (size_t)MIN(MAX(width, height), 2 * MIN(width, height)) + 1;
}

enum { CAST_PLANES = 4 }; /* two of what is seen, and two of what is blocked */

uint64_t sight_bytes(const View *view) {
  uint64_t planes = CAST_PLANES * (uint64_t)view_words(view) * sizeof(uint64_t);
  return planes + 2 * (uint64_t)most_beams(view) * sizeof(Beam);
}

void sight_cast(View *view, Opacity *opacity, const SightOptions *options, void *memory) {
  uint64_t *planes = (uint64_t *)memory;
  size_t words = view_words(view);
  memset(planes, 0, 2 * words * sizeof *planes);
  view->seen[ALONG_X] = planes;
  view->seen[ALONG_Y] = planes + words;
  if (view_length(view, ALONG_X) == 0) return;

  const ViewSpan *x = &view->spans[ALONG_X];
  const ViewSpan *y = &view->spans[ALONG_Y];
  Point first = {x->eye + x->least, y->eye + y->least};
  Point last = {x->eye + x->most, y->eye + y->most};
  bool has_planes = opacity_covers(opacity, first, last);
  Beam *beams = (Beam *)(planes + CAST_PLANES * words);
  Cast cast = {view,         opacity,         has_planes,
               {NULL, NULL}, options->sealed, {beams, beams + most_beams(view)}};
  if (options->blocked.count > 0) mark_blocked_sight(&cast, options->blocked, planes + 2 * words);
  bool is_on_map = map_contains(opacity->map, first) && map_contains(opacity->map, last);
  bool plain = has_planes && is_on_map && options->blocked.count == 0 && !options->sealed;

  const Quarter quarters[] = {
      {&cast, ALONG_X, -1}, {&cast, ALONG_X, 1}, {&cast, ALONG_Y, -1}, {&cast, ALONG_Y, 1}};
  for (size_t i = 0; i < sizeof quarters / sizeof *quarters; i++) {
    if (options->cone && !cone_meets(options->cone, &quarters[i])) continue;
    if (plain)
      light_quarter(&quarters[i], true);
    else
      light_quarter(&quarters[i], false);
  }
  if (options->cone) {
    trim_to_cone(view, ALONG_X, options->cone);
    trim_to_cone(view, ALONG_Y, options->cone);
  }
  bit_array_set(view->seen[ALONG_X], view_index(view, ALONG_X, point_at(0, 0)), 1);
}
