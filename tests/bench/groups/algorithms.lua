-- Each algorithm against the plain C backtracker, on 1000x1000 rooms.
local maze = require "maze"
local measure = require "tests.bench.measure"
local work = require "tests.bench.work"

local GOALS = {
  backtracker = 2.2,
  prim = 1.1,
  kruskal = 0.4,
  wilson = 0.57,
  hunt_and_kill = 1.3,
  eller = 2,
  division = 2.7,
  sidewinder = 4,
  binary_tree = 10,
}

return function()
  local milliseconds = 1000 * measure.seconds(work.plain_carving, 1)
  measure.report("the plain C backtracker, in milliseconds", milliseconds)
  for _, algorithm in ipairs(maze.algorithms) do
    local speedup = measure.ratio(work.plain_carving, work.carving(algorithm, 1000))
    measure.report(algorithm .. ", times as fast as that", speedup, { at_least = GOALS[algorithm] })
  end
end
