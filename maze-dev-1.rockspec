rockspec_format = "3.0"
package = "maze"
version = "dev-1"
-- `luarocks make` builds the checkout. For `luarocks build`, put the checkout's absolute path here.
source = { url = "git+file:///path/to/maze" }
description = {
  summary = "Exact, fast, steppable mazes, tile maps and levels",
  detailed = "Thirteen algorithms on four shapes, paths and sight, levels with locks and keys, endless worlds.",
}
dependencies = { "lua >= 5.1, < 5.6" }
build = {
  type = "make",
  variables = {
    LUA = "$(LUA)",
    BUILD = "build/rock$(LUA_INCDIR)", -- apart for each Lua
    LUA_CFLAGS = "-I$(LUA_INCDIR)",
    CFLAGS = "$(CFLAGS)",
    LIBFLAG = "$(LIBFLAG)",
    LIBDIR = "$(LIBDIR)",
    LUADIR = "$(LUADIR)",
  },
}
test = { type = "command", command = "make test" }
