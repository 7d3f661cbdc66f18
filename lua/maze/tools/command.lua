-- The maze command: reads the arguments, runs a subcommand, and turns any failure into one line.
local actions = require "maze.tools.actions"
local arguments = require "maze.tools.arguments"
local output = require "maze.tools.output"
local terminal = require "maze.tools.terminal"

---@param words string[]
---@return integer status
return function(words)
  terminal.trap_signals()
  local status
  local ok, problem = pcall(function()
    local name, args = arguments.parse(words)
    status = actions[name](args)
    output.check(io.stdout:flush())
  end)
  terminal.leave()
  output.status()
  if ok then return status or 0 end
  local without_place = tostring(problem):gsub("^.-maze: ", "", 1)
  local one_line = without_place:gsub("%c+", " ")
  io.stderr:write("maze: ", one_line, "\n")
  return 1
end
