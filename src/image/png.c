/* PNG, by libpng. */
#include "image/canvas.h"

#include <png.h>
#include <stdio.h>
#include <string.h>

#define NOTE_KEY "maze"

enum { MAX_PROBLEM = 128 };

static void on_error(png_structp png, png_const_charp message) {
  snprintf(png_get_error_ptr(png), MAX_PROBLEM, "%s", message);
  png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
  (void)png, (void)message; /* libpng would print it */
}

static void on_write(png_structp png, png_bytep bytes, size_t size) {
  if (!output_add(png_get_io_ptr(png), bytes, size)) png_error(png, "it is larger than foreseen");
}

static void on_flush(png_structp png) {
  (void)png;
}

typedef struct Writing {
  const Canvas *canvas;
  const uint8_t *indices; /* NULL for true color */
  Palette palette;
  uint8_t *row;
  const char *note;
  Output output;
} Writing;

static void write_image(png_structp png, png_infop info, Writing *job) {
  size_t width = (size_t)job->canvas->width, height = (size_t)job->canvas->height;
  int count = job->palette.count, bits = !job->indices ? 8 : count <= 2 ? 1 : count <= 16 ? 4 : 8;
  png_set_write_fn(png, &job->output, on_write, on_flush);
  png_set_user_limits(png, MAX_PIXELS, MAX_PIXELS);
  png_set_IHDR(png, info, (png_uint_32)width, (png_uint_32)height, bits,
               job->indices ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_color colors[MAX_COLORS];
  for (int i = 0; job->indices && i < count; i++) {
    Color color = job->palette.colors[i];
    colors[i] = (png_color){(png_byte)(color >> 16), (png_byte)(color >> 8), (png_byte)color};
  }
  if (job->indices) png_set_PLTE(png, info, colors, count);
  png_text text = {.compression = PNG_TEXT_COMPRESSION_NONE, .key = NOTE_KEY};
  text.text = (png_charp)job->note;
  if (job->note) png_set_text(png, info, &text, 1);
  /* A large maze is noise to zlib: searching harder takes longer and finds nothing. */
  if (width * height > 1 << 21) png_set_compression_level(png, 2);
  png_write_info(png, info);
  png_set_packing(png);
  for (size_t y = 0; y < height; y++) {
    for (size_t i = 0; !job->indices && i < 3 * width; i++)
      job->row[i] = (uint8_t)(job->canvas->pixels[y * width + i / 3] >> (16 - i % 3 * 8));
    png_write_row(png, job->indices ? job->indices + y * width : job->row);
  }
  png_write_end(png, NULL);
}

static bool try_writing(png_structp png, png_infop info, Writing *job) {
  if (setjmp(png_jmpbuf(png))) return false;
  write_image(png, info, job);
  return true;
}

int canvas_png(lua_State *L) {
  Writing job = {.canvas = check_canvas(L, 1), .note = luaL_optstring(L, 2, NULL)};
  int width = job.canvas->width, height = job.canvas->height;
  job.indices = push_indices(L, job.canvas, (Box){0, 0, width, height}, &job.palette);
  job.row = lua_newuserdata(L, 3 * (size_t)width);
  size_t raw = ((job.indices ? 1 : 3) * (size_t)width + 1) * (size_t)height;
  job.output = push_output(L, raw + raw / 64 + 2 * (size_t)MAX_NOTE);
  char problem[MAX_PROBLEM] = "not enough memory";
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, problem, on_error, on_warning);
  png_infop info = png_create_info_struct(png);
  bool written = info && try_writing(png, info, &job);
  png_destroy_write_struct(&png, &info);
  if (!written) return luaL_error(L, "maze: can't write the PNG: %s", problem);
  lua_pushlstring(L, (const char *)job.output.bytes, job.output.size);
  return 1;
}

typedef struct Reading {
  const char *bytes;
  size_t size, at;
  png_uint_32 width, height;
  Canvas *canvas; /* NULL to read only the header */
  char problem[MAX_PROBLEM];
} Reading;

static void on_read(png_structp png, png_bytep bytes, size_t size) {
  Reading *job = png_get_io_ptr(png);
  if (size > job->size - job->at) png_error(png, "the file ends too soon");
  memcpy(bytes, job->bytes + job->at, size);
  job->at += size;
}

static void read_image(png_structp png, png_infop info, Reading *job) {
  png_set_read_fn(png, job, on_read);
  png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_chunk_malloc_max(png, MAX_NOTE);
  png_read_info(png, info);
  job->width = png_get_image_width(png, info);
  job->height = png_get_image_height(png, info);
  if (!job->canvas) return;
  png_textp texts = NULL;
  for (int i = 0, count = png_get_text(png, info, &texts, NULL); i < count; i++)
    if (strcmp(texts[i].key, NOTE_KEY) == 0)
      snprintf(job->canvas->note, MAX_NOTE, "%s", texts[i].text);
  png_set_expand(png);
  png_set_scale_16(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
  int passes = png_set_interlace_handling(png);
  png_read_update_info(png, info);
  while (passes-- > 0)
    for (size_t y = 0; y < job->height; y++)
      png_read_row(png, (png_bytep)(job->canvas->pixels + y * job->width), NULL);
}

static bool try_reading(png_structp png, png_infop info, Reading *job) {
  if (setjmp(png_jmpbuf(png))) return false;
  read_image(png, info, job);
  return true;
}

static bool read_once(Reading *job) {
  png_structp png =
      png_create_read_struct(PNG_LIBPNG_VER_STRING, job->problem, on_error, on_warning);
  png_infop info = png_create_info_struct(png);
  job->at = 0;
  bool read = info && try_reading(png, info, job);
  png_destroy_read_struct(&png, &info, NULL);
  return read;
}

/* From bytes of red, green, blue and alpha, in place. */
static void lay_on_white(Color *pixels, size_t count) {
  for (size_t i = 0; i < count; i++) {
    uint8_t rgba[4];
    memcpy(rgba, pixels + i, sizeof rgba);
    pixels[i] = 0;
    for (int c = 0; c < 3; c++)
      pixels[i] = pixels[i] << 8 | (255U - (255U - rgba[c]) * rgba[3] / 255);
  }
}

/* The header is read first, on its own, so that the canvas is made while libpng holds nothing. */
int read_png(lua_State *L) {
  Reading job = {.problem = "not enough memory"};
  job.bytes = luaL_checklstring(L, 1, &job.size);
  bool read = read_once(&job);
  if (read && job.width > MAX_PIXELS / job.height) {
    lua_pushnil(L);
    lua_pushfstring(L, "a picture of %d by %d is over the limit of 2^27 pixels", (int)job.width,
                    (int)job.height);
    return 2;
  }
  if (read) {
    Canvas *canvas = job.canvas = push_canvas(L, (int)job.width, (int)job.height);
    if (read_once(&job)) {
      lay_on_white(canvas->pixels, (size_t)canvas->width * (size_t)canvas->height);
      return 1;
    }
  }
  lua_pushnil(L);
  lua_pushfstring(L, "this PNG is damaged: %s", job.problem);
  return 2;
}
