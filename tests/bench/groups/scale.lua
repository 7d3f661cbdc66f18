-- How the time for a room changes with the size of the maze.
local maze = require "maze"
local measure = require "tests.bench.measure"
local work = require "tests.bench.work"

local MOST_GROWTH = { backtracker = 1.5 }

return function()
  for _, algorithm in ipairs(maze.algorithms) do
    local small = measure.repeated(100, work.carving(algorithm, 100))
    local middle = work.carving(algorithm, 1000)
    local large = work.carving(algorithm, 3200)
    local at_small = measure.ratio(small, middle, measure.FEW_ROUNDS)
    local at_large = measure.ratio(large, middle, measure.FEW_ROUNDS) / (3200 / 1000) ^ 2
    measure.report(algorithm .. ", time a room at 100 over 1000", at_small)
    measure.report("  at 3200 over 1000", at_large, { at_most = MOST_GROWTH[algorithm] })
  end
end
