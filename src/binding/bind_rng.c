/* Seeds and random streams. */
#include "binding/binding.h"
#include "core/rng.h"

#include <string.h>
#include <time.h>

typedef struct Stream {
  uint64_t key; /* what sub-streams derive from, so that they don't depend on earlier draws */
  Rng rng;
} Stream;

/* Its upvalue is the state's own source of fresh seeds. These have at most 14 digits, which every
 * Lua prints in full, and avoid the multiples at which the backtracker sticks. */
static int native_seed(lua_State *L) {
  if (lua_isnoneornil(L, 1)) {
    Rng *source = (Rng *)lua_touserdata(L, lua_upvalueindex(1));
    const uint32_t modulus = 2147483647; /* the backtracker's */
    uint64_t multiple = rng_below(source, 1 << 15);
    uint64_t remainder = 1 + rng_below(source, modulus - 1);
    push_whole(L, multiple * modulus + remainder);
  } else if (lua_type(L, 1) == LUA_TSTRING) {
    lua_pushvalue(L, 1);
  } else {
    push_whole(L, check_seed(L, 1));
  }
  return 1;
}

/* A number that some Lua or serialiser would round becomes its digits, which are the same seed. */
static int native_portable_seed(lua_State *L) {
  const int64_t most = INT64_C(99999999999999);
  int64_t seed = check_seed(L, 1);
  lua_settop(L, 1);
  if (lua_type(L, 1) == LUA_TNUMBER && (seed > most || seed < -most)) describe(L, 1);
  return 1;
}

static int push_stream(lua_State *L, uint64_t key, uint64_t state) {
  Stream *stream = (Stream *)new_native(L, RNG, sizeof *stream);
  stream->key = key;
  stream->rng.state = state;
  wrap_native(L);
  return 1;
}

static int native_rng_new(lua_State *L) {
  uint64_t key = rng_named((uint64_t)check_seed(L, 1), "user", 4).state;
  return push_stream(L, key, key);
}

static int native_rng_stream(lua_State *L) {
  const Stream *stream = (Stream *)check_native(L, 1, RNG);
  size_t length = 0;
  const char *name = luaL_checklstring(L, 2, &length);
  uint64_t key = rng_named(stream->key, name, length).state;
  return push_stream(L, key, key);
}

/* A stream is stored as the hexadecimal digits of its key, and then those of its state. */
enum { DIGITS_PER_HALF = 16, STATE_DIGITS = 2 * DIGITS_PER_HALF };
static const char hex_digits[] = "0123456789abcdef";

static int native_rng_state(lua_State *L) {
  const Stream *stream = (Stream *)check_native(L, 1, RNG);
  uint64_t halves[2] = {stream->key, stream->rng.state};
  char text[STATE_DIGITS];
  for (int i = STATE_DIGITS - 1; i >= 0; i--) {
    uint64_t *half = &halves[i / DIGITS_PER_HALF];
    text[i] = hex_digits[*half % 16];
    *half /= 16;
  }
  lua_pushlstring(L, text, sizeof text);
  return 1;
}

static int native_rng_from_state(lua_State *L) {
  size_t length = 0;
  const char *text = luaL_checklstring(L, 1, &length);
  if (length != STATE_DIGITS || strspn(text, hex_digits) != length) return 0;
  uint64_t halves[2] = {0, 0};
  for (int i = 0; i < STATE_DIGITS; i++) {
    uint64_t *half = &halves[i / DIGITS_PER_HALF];
    *half = *half * 16 + (uint64_t)(strchr(hex_digits, text[i]) - hex_digits);
  }
  return push_stream(L, halves[0], halves[1]);
}

Rng *check_rng(lua_State *L, int index) {
  return &((Stream *)check_native(L, index, RNG))->rng;
}

static int native_rng_int(lua_State *L) {
  check_no_options(L, 3);
  Stream *stream = (Stream *)check_native(L, 1, RNG);
  bool has_min = !lua_isnoneornil(L, 3);
  int64_t min = has_min ? check_whole(L, 2, "min", -MAX_EXACT, MAX_EXACT) : 1;
  int64_t max = check_whole(L, has_min ? 3 : 2, "max", min, MAX_EXACT);
  push_whole(L, min + (int64_t)rng_below_wide(&stream->rng, (uint64_t)(max - min) + 1));
  return 1;
}

static double check_bound(lua_State *L, int index, const char *name, double min) {
  double bound = (double)lua_tonumber(L, index);
  if (lua_type(L, index) == LUA_TNUMBER && bound >= min && bound <= (double)MAX_EXACT) return bound;
  const char *value = describe(L, index);
  lua_pushnumber(L, (lua_Number)min);
  fail(L, "%s must be a number from %s to 2^53, got %s", name, push_numeral(L, -1), value);
}

static int native_rng_float(lua_State *L) {
  enum { SPARE_BITS = 64 - 53 }; /* of a draw, beyond what a double holds */
  check_no_options(L, 3);
  Stream *stream = (Stream *)check_native(L, 1, RNG);
  double min = 0;
  double max = 1;
  if (!lua_isnoneornil(L, 3)) {
    min = check_bound(L, 2, "min", (double)-MAX_EXACT);
    max = check_bound(L, 3, "max", min);
  } else if (!lua_isnoneornil(L, 2)) {
    max = check_bound(L, 2, "max", min);
  }
  double share = (double)(rng_next(&stream->rng) >> SPARE_BITS) / (double)MAX_EXACT;
  /* Each result is stored, and so rounded, by itself. Some CPUs would otherwise fuse the steps. */
  volatile double span = max - min;
  volatile double offset = span * share;
  volatile double drawn = min + offset;
  lua_pushnumber(L, (lua_Number)(drawn < max ? drawn : min));
  return 1;
}

void bind_rng(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"portable_seed", native_portable_seed},   {"rng_new", native_rng_new},
      {"rng_stream", native_rng_stream},         {"rng_state", native_rng_state},
      {"rng_from_state", native_rng_from_state}, {"rng_int", native_rng_int},
      {"rng_float", native_rng_float},           {NULL, NULL}};
  add_functions(L, functions);
  /* The clocks tell runs apart, and the addresses tell apart processes and states. */
  Rng *source = (Rng *)lua_newuserdata(L, sizeof *source);
  uint64_t when = rng_mix((uint64_t)time(NULL)) + (uint64_t)clock();
  source->state = rng_mix(rng_mix(when) + (uintptr_t)source) + (uintptr_t)&source;
  lua_pushcclosure(L, native_seed, 1);
  lua_setfield(L, -2, "seed");
}
