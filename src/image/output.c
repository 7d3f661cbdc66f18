#include "image/output.h"

#include <string.h>

Output push_output(lua_State *L, size_t capacity) {
  return (Output){.bytes = lua_newuserdata(L, capacity), .size = 0, .capacity = capacity};
}

bool output_add(Output *output, const uint8_t *bytes, size_t size) {
  if (size > output->capacity - output->size) return false;
  memcpy(output->bytes + output->size, bytes, size);
  output->size += size;
  return true;
}
