/* Runs the engine in a state of its own on each of several threads, for ThreadSanitizer. */
#include "maze.h"

#include <lualib.h>
#include <pthread.h>
#include <stdio.h>

enum { THREADS = 4, ANSWER = 64 };

static const char script[] =
    "local maze, sum = ..., 0\n"
    "for _, algorithm in ipairs(maze.algorithms) do\n"
    "  local map = maze.new { width = 30, height = 30, seed = 1, algorithm = algorithm }:map()\n"
    "  sum = sum + #map:path({ 2, 2 }, { 60, 60 }) + #map:fov({ 2, 2 }):points() + #maze(3, 3)\n"
    "end\n"
    "return sum .. ' ' .. #maze.verify(maze.level { width = 40, height = 40, seed = 1, locks = 2 "
    "})";

static void *work(void *answer) {
  lua_State *L = luaL_newstate();
  luaL_openlibs(L);
  luaL_loadstring(L, script);
  lua_pushcfunction(L, luaopen_maze);
  lua_call(L, 0, 1);
  lua_call(L, 1, 1);
  snprintf(answer, ANSWER, "%s", lua_tostring(L, -1));
  lua_close(L);
  return NULL;
}

int main(void) {
  pthread_t threads[THREADS];
  char answers[THREADS][ANSWER];
  for (int i = 0; i < THREADS; i++)
    if (pthread_create(&threads[i], NULL, work, answers[i])) return 1;
  for (int i = 0; i < THREADS; i++) {
    pthread_join(threads[i], NULL);
    puts(answers[i]);
  }
  return 0;
}
