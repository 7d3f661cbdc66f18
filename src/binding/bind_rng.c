/* Seeds and random streams. */
#include "binding/binding.h"
#include "core/rng.h"

#include <time.h>

typedef struct Stream {
  uint64_t key; /* what sub-streams derive from, so that they don't depend on earlier draws */
  Rng rng;
} Stream;

int64_t check_seed(lua_State *L, int index) {
  int64_t seed = 0;
  if (lua_type(L, index) == LUA_TSTRING)
    return seed_from_text(lua_tostring(L, index), raw_length(L, index));
  if (to_whole(L, index, &seed)) return seed;
  fail(L, "seed must be a string or a whole number (a float only up to 2^53), got %s",
       describe(L, index));
}

/* Its upvalue is the state's own source of fresh seeds. These have at most 14 digits, which every
 * Lua prints in full, and avoid the multiples at which the backtracker sticks. */
static int native_seed(lua_State *L) {
  if (lua_isnoneornil(L, 1)) {
    Rng *source = (Rng *)lua_touserdata(L, lua_upvalueindex(1));
    uint64_t multiple = rng_below(source, 1 << 15);
    push_whole(L, multiple * 2147483647 + 1 + rng_below(source, 2147483646));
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

static int native_rng_words(lua_State *L) {
  const Stream *stream = (Stream *)check_native(L, 1, RNG);
  const uint64_t halves[2] = {stream->key, stream->rng.state};
  for (int i = 0; i < 8; i++) push_whole(L, halves[i / 4] >> (48 - i % 4 * 16) & 0xffff);
  return 8;
}

static int native_rng_from_words(lua_State *L) {
  uint64_t halves[2] = {0, 0};
  luaL_checktype(L, 1, LUA_TTABLE);
  for (int i = 0; i < 8; i++) {
    lua_rawgeti(L, 1, i + 1);
    halves[i / 4] =
        halves[i / 4] << 16 | (uint64_t)check_whole(L, lua_gettop(L), "word", 0, 0xffff);
  }
  return push_stream(L, halves[0], halves[1]);
}

static int native_rng_int(lua_State *L) {
  Stream *stream = (Stream *)check_native(L, 1, RNG);
  bool has_min = !lua_isnoneornil(L, 3);
  int64_t min = has_min ? check_whole(L, 2, "min", -MAX_EXACT, MAX_EXACT) : 1;
  int64_t max = check_whole(L, has_min ? 3 : 2, "max", min, MAX_EXACT);
  push_whole(L, min + (int64_t)rng_below_wide(&stream->rng, (uint64_t)(max - min) + 1));
  return 1;
}

static int native_rng_float(lua_State *L) {
  Stream *stream = (Stream *)check_native(L, 1, RNG);
  lua_pushnumber(L, (lua_Number)(rng_next(&stream->rng) >> 11) / (lua_Number)MAX_EXACT);
  return 1;
}

void bind_rng(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"portable_seed", native_portable_seed},   {"rng_new", native_rng_new},
      {"rng_stream", native_rng_stream},         {"rng_words", native_rng_words},
      {"rng_from_words", native_rng_from_words}, {"rng_int", native_rng_int},
      {"rng_float", native_rng_float},           {NULL, NULL}};
  add_functions(L, functions);
  /* The clocks tell runs apart, and the addresses tell apart processes and states. */
  Rng *source = (Rng *)lua_newuserdata(L, sizeof *source);
  uint64_t when = rng_mix((uint64_t)time(NULL)) + (uint64_t)clock();
  source->state = rng_mix(rng_mix(when) + (uintptr_t)source) + (uintptr_t)&source;
  lua_pushcclosure(L, native_seed, 1);
  lua_setfield(L, -2, "seed");
}
