-- The CPU time of saving a maze, against that of carving it. Waiting for the disk is not in it.
local help = require "spec.support.help"
local maze = require "maze"
local measure = require "tests.bench.measure"
local work = require "tests.bench.work"

return function()
  local m = work.carving("backtracker", 1000)(1)
  local scratch = help.scratch()
  local function compare(ending, options)
    local function saving()
      assert(maze.save(m, scratch .. "/maze." .. ending, options))
    end
    local name = ("saving 1000x1000 as .%s over the plain C backtracker"):format(ending)
    measure.report(name, measure.ratio(saving, work.plain_carving), { at_most = 5 })
  end
  compare("png", { scale = 1 })
  compare "txt"
  help.run("rm -r " .. scratch)
end
