#include "image/png_common.h"

#include <stdio.h>

void on_png_error(png_structp png, png_const_charp message) {
  snprintf(png_get_error_ptr(png), MAX_PROBLEM, "%s", message);
  png_longjmp(png, 1);
}

void on_png_warning(png_structp png, png_const_charp message) {
  (void)png;
  (void)message;
}
