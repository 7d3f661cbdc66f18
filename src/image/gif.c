/* GIF, by giflib. Each frame is encoded as a file of its own and cut out of that, so that no
 * encoder is left open when control goes back to Lua. */
#include "image/canvas.h"

#include <gif_lib.h>

/* One pixel if nothing has changed. */
static Box changed_box(const Canvas *canvas, const Canvas *previous) {
  int left = canvas->width, top = canvas->height, right = 0, bottom = 0;
  size_t at = 0;
  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++, at++) {
      if (canvas->pixels[at] == previous->pixels[at]) continue;
      left = MIN(left, x), right = MAX(right, x);
      top = MIN(top, y), bottom = y;
    }
  return left > right ? (Box){0, 0, 1, 1} : (Box){left, top, right - left + 1, bottom - top + 1};
}

static int on_output(GifFileType *gif, const GifByteType *bytes, int size) {
  return output_add(gif->UserData, bytes, (size_t)size) ? size : 0;
}

static bool put_header(GifFileType *gif, const Canvas *canvas) {
  static const GifByteType for_ever[] = {1, 0, 0};
  EGifSetGifVersion(gif, true);
  return EGifPutScreenDesc(gif, canvas->width, canvas->height, 8, 0, NULL) &&
         EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
         EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") &&
         EGifPutExtensionBlock(gif, sizeof for_ever, for_ever) && EGifPutExtensionTrailer(gif);
}

static bool put_frame(GifFileType *gif, Box box, uint8_t *indices, const Palette *palette,
                      int delay) {
  GifColorType colors[MAX_COLORS] = {{0}};
  for (int i = 0; i < palette->count; i++) {
    Color color = palette->colors[i];
    colors[i] =
        (GifColorType){(GifByteType)(color >> 16), (GifByteType)(color >> 8), (GifByteType)color};
  }
  int bits = GifBitSize(palette->count);
  ColorMapObject map = {1 << bits, bits, false, colors};
  GraphicsControlBlock control = {DISPOSE_DO_NOT, false, delay, NO_TRANSPARENT_COLOR};
  GifByteType extension[4];
  int size = (int)EGifGCBToExtension(&control, extension);
  return EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, size, extension) &&
         EGifPutImageDesc(gif, box.left, box.top, box.width, box.height, false, &map) &&
         EGifPutLine(gif, indices, box.width * box.height);
}

int canvas_gif_frame(lua_State *L) {
  const Canvas *canvas = check_canvas(L, 1);
  int delay = (int)luaL_checkinteger(L, 2), error = E_GIF_ERR_NOT_ENOUGH_MEM;
  const Canvas *previous = lua_isnoneornil(L, 3) ? NULL : check_canvas(L, 3);
  bool alike =
      !previous || (previous->width == canvas->width && previous->height == canvas->height);
  luaL_argcheck(L, alike, 3, "of another size");
  Box box = previous ? changed_box(canvas, previous) : (Box){0, 0, canvas->width, canvas->height};
  Palette palette;
  uint8_t *indices = push_indices(L, canvas, box, &palette);
  if (!indices) return luaL_error(L, "maze: a GIF holds 256 colors, and this picture has more");
  Output output = push_output(L, 2 * (size_t)box.width * (size_t)box.height + 2048);
  GifFileType *gif = EGifOpen(&output, on_output, &error);
  bool written = gif && put_header(gif, canvas);
  size_t start = previous ? output.size : 0;
  written = written && put_frame(gif, box, indices, &palette, delay);
  size_t end = output.size;
  if (gif) EGifCloseFile(gif, NULL);
  if (!written) return luaL_error(L, "maze: can't write the GIF: %s", GifErrorString(error));
  lua_pushlstring(L, (const char *)output.bytes + start, end - start);
  return 1;
}
