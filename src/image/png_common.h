/* What reading and writing a PNG share. libpng reports an error by calling a function that must not
 * return. Ours keeps the message, and goes by longjmp to where the work was begun. */
#ifndef MAZE_IMAGE_PNG_COMMON_H
#define MAZE_IMAGE_PNG_COMMON_H

#include <png.h>

#define NOTE_KEY "maze" /* of the text chunk that holds a canvas's note */

enum { MAX_PROBLEM = 128 };

/* libpng's error pointer must be a buffer of MAX_PROBLEM bytes, into which this puts the message.
 */
void on_png_error(png_structp png, png_const_charp message);

/* This ignores the warning, which libpng would print. */
void on_png_warning(png_structp png, png_const_charp message);

#endif
