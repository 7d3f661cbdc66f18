-- Writes the maze command, which knows where its modules are: lua launcher.lua OUTPUT LUA LUADIR LIBDIR
local TEMPLATE = [[
#!/usr/bin/env %s
package.path = %q .. package.path
package.cpath = %q .. package.cpath

local found, command = pcall(require, "maze.tools.command")
if not found then
  io.stderr:write("maze: ", command:match "^[^\n]*", " it needs the engine, dkjson and argparse\n")
  os.exit(1)
end
os.exit(command { ... })
]]

---@param folder string
---@return string
local function absolute(folder)
  return folder:find "^/" and folder or os.getenv "PWD" .. "/" .. folder
end

local output = assert(io.open(arg[1], "wb"))
output:write(TEMPLATE:format(arg[2], absolute(arg[3]) .. "/?.lua;", absolute(arg[4]) .. "/?.so;"))
assert(output:close())
