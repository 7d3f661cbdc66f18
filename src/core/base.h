/* What every file of the core shares: linkage, memory and bit counting. */
#ifndef MAZE_CORE_BASE_H
#define MAZE_CORE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks a function that other files call. The single-file build makes it `static`. */
#ifndef INTERNAL
#define INTERNAL extern
#endif

/* Inner loops are specialised by inlining with a constant, so inlining isn't left to chance. */
#ifdef __GNUC__
#define INLINE static inline __attribute__((always_inline, unused))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
/* The index may be out of bounds, or have wrapped below 0. */
#define PREFETCH(array, index)                                                                     \
  __builtin_prefetch((void *)((uintptr_t)(array) + (index) * sizeof *(array)))
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define INLINE static inline
#define RARELY(condition) (condition)
#define PREFETCH(array, index) ((void)(index))
#define UNROLLED
#endif

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* All memory comes from the caller, who also frees it. `take` gives uninitialised memory and never
 * returns NULL: it leaves by longjmp instead. So the core takes all that it needs before it changes
 * anything. */
typedef struct Arena {
  void *(*take)(struct Arena *arena, uint64_t bytes);
} Arena;

#define TAKE(arena, Type, count) ((Type *)(arena)->take(arena, sizeof(Type) * (uint64_t)(count)))

/* The index of the lowest set bit. `bits` is not 0. */
INLINE unsigned lowest_bit(uint64_t bits) {
#ifdef __GNUC__
  return (unsigned)__builtin_ctzll(bits);
#else
  unsigned index = 0;
  while (!(bits >> index & 1)) index++;
  return index;
#endif
}

#endif
