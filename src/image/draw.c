/* Drawing on a canvas: tiles, polygons, and lines with round ends. */
#include "image/canvas.h"

#include <math.h>

#define NO_COLOR UINT32_MAX

typedef struct Spot {
  double x, y;
} Spot;

/* Reads point `index`, from 0, of the list x, y, x, y... on top of the stack. */
static bool read_spot(lua_State *L, int index, Spot *spot) {
  lua_rawgeti(L, -1, 2 * index + 1);
  lua_rawgeti(L, -2, 2 * index + 2);
  bool exists = lua_isnumber(L, -1);
  *spot = (Spot){lua_tonumber(L, -2), lua_tonumber(L, -1)};
  lua_pop(L, 2);
  return exists;
}

/* The first pixel whose centre is at `position` or beyond, kept within 0 to `size`. */
static int pixel_from(double position, int size) {
  return position > 0 ? (int)ceil(MIN(position, size) - 0.5) : 0;
}

int canvas_draw_tiles(lua_State *L) {
  Canvas *canvas = check_canvas(L, 1);
  size_t count = 0, width = (size_t)canvas->width;
  const uint8_t *tiles = (const uint8_t *)luaL_checklstring(L, 2, &count);
  size_t scale = (size_t)luaL_checkinteger(L, 3);
  luaL_checktype(L, 4, LUA_TTABLE);
  luaL_argcheck(L, scale > 0 && scale <= width, 3, "too large");
  size_t columns = width / scale, rows = (size_t)canvas->height / scale;
  luaL_argcheck(L, count == columns * rows, 2, "not the canvas's size");
  Color colors[MAX_COLORS];
  for (int tile = 0; tile < MAX_COLORS; tile++, lua_pop(L, 1)) {
    lua_rawgeti(L, 4, tile);
    colors[tile] = lua_isnil(L, -1) ? NO_COLOR : (Color)lua_tointeger(L, -1);
  }
  for (size_t y = 0; y < rows * scale; y++) {
    Color *pixel = canvas->pixels + y * width;
    for (const uint8_t *tile = tiles + y / scale * columns, *end = tile + columns; tile < end;
         tile++)
      for (size_t i = 0; i < scale; i++, pixel++)
        if (colors[*tile] != NO_COLOR) *pixel = colors[*tile];
  }
  return 0;
}

/* A pixel is inside if its centre is, so polygons that share an edge leave no seam. */
int canvas_fill(lua_State *L) {
  enum { MAX_CORNERS = 1024 };
  Canvas *canvas = check_canvas(L, 1);
  luaL_checktype(L, 2, LUA_TTABLE);
  Color color = (Color)luaL_checkinteger(L, 3);
  Spot corners[MAX_CORNERS];
  double top = INFINITY, bottom = 0, crossings[MAX_CORNERS];
  int count = 0;
  lua_settop(L, 2);
  for (; read_spot(L, count, &corners[count]); count++) {
    luaL_argcheck(L, count < MAX_CORNERS - 1, 2, "too many corners");
    top = MIN(top, corners[count].y), bottom = MAX(bottom, corners[count].y);
  }
  for (int y = pixel_from(top, canvas->height); y < pixel_from(bottom, canvas->height); y++) {
    int found = 0;
    for (int i = 0; i < count; i++) {
      Spot a = corners[i], b = corners[(i + 1) % count];
      if ((a.y <= y + 0.5) == (b.y <= y + 0.5)) continue;
      double x = a.x + (y + 0.5 - a.y) * (b.x - a.x) / (b.y - a.y);
      int at = found++;
      for (; at > 0 && crossings[at - 1] > x; at--) crossings[at] = crossings[at - 1];
      crossings[at] = x;
    }
    Color *row = canvas->pixels + (size_t)y * (size_t)canvas->width;
    for (int i = 0; i + 1 < found; i += 2)
      for (int x = pixel_from(crossings[i], canvas->width);
           x < pixel_from(crossings[i + 1], canvas->width); x++)
        row[x] = color;
  }
  return 0;
}

/* While a stroke is drawn, a pixel's top byte holds how much of it is covered, in sixteenths.
 * Blending only afterwards keeps the edges even where segments overlap. */
typedef struct Stroke {
  Canvas *canvas;
  Color color;
  double radius;
  bool blending;
} Stroke;

static Color blend(Color under, Color over) {
  Color share = under >> 24, mixed = 0;
  for (int shift = 0; shift < 24; shift += 8)
    mixed |= ((under >> shift & 255) * (16 - share) + (over >> shift & 255) * share) / 16 << shift;
  return mixed;
}

static double distance_to_segment(Spot point, Spot a, Spot b) {
  double dx = b.x - a.x, dy = b.y - a.y, px = point.x - a.x, py = point.y - a.y;
  double squared = dx * dx + dy * dy;
  double along = squared > 0 ? MAX(0, MIN(1, (px * dx + py * dy) / squared)) : 0;
  px -= along * dx, py -= along * dy;
  return sqrt(px * px + py * py);
}

static void draw_segment(const Stroke *stroke, Spot a, Spot b) {
  Canvas *canvas = stroke->canvas;
  double reach = stroke->radius + 0.5;
  int left = pixel_from(MIN(a.x, b.x) - reach, canvas->width);
  int right = pixel_from(MAX(a.x, b.x) + reach, canvas->width);
  int bottom = pixel_from(MAX(a.y, b.y) + reach, canvas->height);
  for (int y = pixel_from(MIN(a.y, b.y) - reach, canvas->height); y < bottom; y++)
    for (int x = left; x < right; x++) {
      Color *pixel = canvas->pixels + (size_t)y * (size_t)canvas->width + x;
      if (stroke->blending) {
        *pixel = blend(*pixel, stroke->color);
        continue;
      }
      /* The nudge settles pixels that lie exactly on the edge of a line. */
      double cover = reach - distance_to_segment((Spot){x + 0.501, y + 0.501}, a, b);
      cover = canvas->smooth ? MAX(0, MIN(1, cover)) : cover >= 0.5;
      *pixel = MAX(*pixel, (Color)(cover * 16 + 0.5) << 24 | (*pixel & 0xffffff));
    }
}

int canvas_stroke(lua_State *L) {
  Stroke stroke = {check_canvas(L, 1), (Color)luaL_checkinteger(L, 3), luaL_checknumber(L, 4) / 2,
                   false};
  luaL_checktype(L, 2, LUA_TTABLE);
  for (int pass = 0; pass < 2; pass++, stroke.blending = true)
    for (int line = 1; lua_settop(L, 2), lua_rawgeti(L, 2, line), lua_istable(L, -1); line++) {
      Spot from, to;
      read_spot(L, 0, &from);
      for (int i = 1; read_spot(L, i, &to); i++, from = to) draw_segment(&stroke, from, to);
    }
  return 0;
}
