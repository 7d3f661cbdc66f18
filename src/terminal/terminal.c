/* The module maze.tools.terminal, for the command alone: it takes over the process's signals. Its
 * contract is in lua/maze/tools/terminal.lua. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE

#include "binding/maze.h"

#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* The alternate screen, without a cursor or line wrap. */
static const char enter_codes[] = "\033[?1049h\033[?25l\033[?7l";
static const char leave_codes[] = "\033[0m\033[?7h\033[?25h\033[?1049l";

static struct termios original;
static volatile sig_atomic_t has_screen, has_keys;

/* Safe in a signal handler. */
static void restore(void) {
  if (has_keys) tcsetattr(STDIN_FILENO, TCSAFLUSH, &original);
  if (has_screen && write(STDOUT_FILENO, leave_codes, sizeof leave_codes - 1) < 0) has_screen = 0;
  has_keys = has_screen = 0;
}

static void die_tidily(int number) {
  restore();
  signal(number, SIG_DFL);
  raise(number);
}

/* Lua's own handler would wait for a long call to end, and then print a traceback. */
static int terminal_trap_signals(lua_State *L) {
  static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  (void)L;
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
    if (signal(numbers[i], die_tidily) == SIG_IGN) signal(numbers[i], SIG_IGN);
  return 0;
}

static int terminal_is_terminal(lua_State *L) {
  lua_pushboolean(L, isatty((int)luaL_checkinteger(L, 1)));
  return 1;
}

static int terminal_size(lua_State *L) {
  struct winsize size = {0};
  bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0;
  lua_pushinteger(L, known ? size.ws_col : 80);
  lua_pushinteger(L, known ? size.ws_row : 24);
  return 2;
}

static int terminal_enter(lua_State *L) {
  (void)L;
  if (!has_keys && tcgetattr(STDIN_FILENO, &original) == 0) {
    struct termios keys = original;
    keys.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    keys.c_cc[VMIN] = 1;
    keys.c_cc[VTIME] = 0;
    keys.c_cc[VSUSP] = _POSIX_VDISABLE; /* suspending would leave the shell in this mode */
    has_keys = 1;
    tcsetattr(STDIN_FILENO, TCSANOW, &keys);
  }
  has_screen = 1;
  fputs(enter_codes, stdout);
  return 0;
}

static int terminal_leave(lua_State *L) {
  (void)L;
  fflush(stdout);
  restore();
  return 0;
}

static int terminal_read_byte(lua_State *L) {
  struct pollfd input = {has_keys ? STDIN_FILENO : -1, POLLIN, 0};
  char byte = 0;
  fflush(stdout);
  if (poll(&input, 1, (int)luaL_checkinteger(L, 1)) <= 0)
    lua_pushliteral(L, "");
  else if (read(STDIN_FILENO, &byte, 1) == 1)
    lua_pushlstring(L, &byte, 1);
  else
    lua_pushnil(L);
  return 1;
}

MAZE_API int luaopen_maze_tools_terminal(lua_State *L) {
  static const luaL_Reg functions[] = {{"trap_signals", terminal_trap_signals},
                                       {"is_terminal", terminal_is_terminal},
                                       {"size", terminal_size},
                                       {"enter", terminal_enter},
                                       {"leave", terminal_leave},
                                       {"read_byte", terminal_read_byte}};
  lua_newtable(L);
  for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
    lua_pushcfunction(L, functions[i].func);
    lua_setfield(L, -2, functions[i].name);
  }
  return 1;
}
