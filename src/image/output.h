/* A buffer for a codec's output. It is sized for the worst case beforehand, because growing it
 * would call Lua, which could raise an error while a library holds memory. */
#ifndef MAZE_IMAGE_OUTPUT_H
#define MAZE_IMAGE_OUTPUT_H

#include "binding/maze.h"
#include "core/base.h"

typedef struct Output {
  uint8_t *bytes;
  size_t size, capacity;
} Output;

/* Pushes the userdata that holds the bytes. It must stay on the stack while they are used. */
Output push_output(lua_State *L, size_t capacity);

/* False, with nothing added, if the bytes don't fit. */
bool output_add(Output *output, const uint8_t *bytes, size_t size);

#endif
