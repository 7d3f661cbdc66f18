-- The pieces of work that several groups time.
local maze = require "maze"
local plain_c = require "plain_c"

local work = {}

-- The plain C backtracker on 1000x1000 rooms.
function work.plain_carving(seed)
  plain_c.backtracker(1000, 1000, seed)
end

-- Work that carves a square Maze, and gives it.
function work.carving(algorithm, size)
  return function(seed)
    return maze.new { width = size, height = size, seed = seed, algorithm = algorithm }
  end
end

return work
