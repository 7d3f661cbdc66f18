#!/usr/bin/env @LUA@
-- The maze command. The build fills in where its modules are.
package.path = "@LUADIR@/?.lua;" .. package.path
package.cpath = "@LIBDIR@/?.so;" .. package.cpath

local found, command = pcall(require, "maze.tools.command")
if not found then
  io.stderr:write(
    "maze: ",
    tostring(command):match "^[^\n]*",
    " it needs the engine, dkjson and argparse\n"
  )
  os.exit(1)
end
os.exit(command { ... })
