/* What replacing a file safely needs beyond Lua's io library, which does all the writing. */
#include "binding/binding.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
/* All of windows.h would clash with names of ours in the single-file build. */
#ifdef __cplusplus
extern "C"
#endif
    __declspec(dllimport) int __stdcall MoveFileExA(const char *from, const char *to,
                                                    unsigned long flags);
#endif

static int native_file_behind(lua_State *L) {
  const char *path = luaL_checkstring(L, 1);
  struct stat status;
  bool exists = stat(path, &status) == 0;
  if (exists && (status.st_mode & S_IFMT) != S_IFREG) return 0;
#ifndef _WIN32
  char resolved[4096];
  if (exists && realpath(path, resolved)) path = resolved;
#endif
  lua_pushstring(L, path);
  lua_pushboolean(L, exists);
  return 2;
}

static int native_replace_file(lua_State *L) {
  const char *from = luaL_checkstring(L, 1), *to = luaL_checkstring(L, 2);
#ifdef _WIN32
  enum { REPLACE_EXISTING = 1 };
  if (MoveFileExA(from, to, REPLACE_EXISTING)) return 0;
  errno = EACCES;
#else
  struct stat status;
  if (stat(to, &status) == 0) chmod(from, status.st_mode & 0777);
  if (rename(from, to) == 0) return 0;
#endif
  lua_pushstring(L, strerror(errno));
  return 1;
}

void bind_files(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"file_behind", native_file_behind}, {"replace_file", native_replace_file}, {NULL, NULL}};
  add_functions(L, functions);
}
