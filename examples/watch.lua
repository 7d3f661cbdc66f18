-- Carves a maze before your eyes. With --still it prints only the finished one.
local maze = require "maze"

if arg[1] == "--still" then return print(maze(32, 10)) end

local frames = 0
local grid = maze(32, 10, nil, function(live)
  local picture = tostring(live)
  local _, breaks = picture:gsub("\n", "")
  io.write(frames > 0 and ("\27[%dA"):format(breaks + 1) or "", picture, "\n"):flush()
  frames = frames + 1
  local pause_ends = os.clock() + 0.01 -- plain Lua has no sleep
  repeat
  until os.clock() > pause_ends
end)
print(("maze(32, 10, %d)"):format(maze.seed_of(grid)))
