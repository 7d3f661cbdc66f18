/* Asks the C library for what saving a file needs beyond C99. It must come before any system
 * header, and so is also the first thing in the single file. */
#ifndef MAZE_BINDING_POSIX_H
#define MAZE_BINDING_POSIX_H

#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700
#endif

#if defined(__APPLE__) && !defined(_DARWIN_C_SOURCE)
#define _DARWIN_C_SOURCE
#endif

/* Without this, a 32-bit program can't look at a file whose size or number needs 64 bits. */
#if defined(__linux__) && !defined(_FILE_OFFSET_BITS)
#define _FILE_OFFSET_BITS 64
#endif

#endif
