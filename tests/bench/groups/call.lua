-- maze() against the same rule in plain Lua, large, small and from a cold start; and the memory of a Maze.
local help = require "spec.support.help"
local maze = require "maze"
local measure = require "tests.bench.measure"
local plain_lua = require "tests.bench.plain_lua"
local work = require "tests.bench.work"

local SMALL_CALLS = 2000

local function speedup(show)
  local function calling(carve)
    return function(seed)
      carve(400, 400, seed, show)
    end
  end
  return measure.ratio(calling(plain_lua), calling(maze))
end

local function small_speedup()
  local function calling(carve)
    return measure.repeated(SMALL_CALLS, function(seed)
      carve(10, 10, seed)
    end)
  end
  return measure.ratio(calling(plain_lua), calling(maze))
end

-- All the CPU time of a new interpreter that loads a module and makes one small maze with it.
local function seconds_from_cold(module, seed)
  local script = ("require(%q)(10, 10, %d) io.write(os.clock())"):format(module, seed)
  return tonumber(help.run(("%s -e '%s'"):format(arg[-1], script)))
end

local function start_up_ratio(seed)
  return seconds_from_cold("maze", seed) / seconds_from_cold("tests.bench.plain_lua", seed)
end

local function bytes_a_room()
  work.carving("backtracker", 2)(1) -- The first Maze loads code, which is no part of its rooms.
  local before = help.kilobytes_in_use()
  local m = work.carving("backtracker", 1000)(1)
  return (help.kilobytes_in_use() - before) * 1024 / (m.width * m.height)
end

return function()
  local goal = { at_least = measure.IS_LUAJIT and 3.5 or 8 }
  measure.report("maze(), times as fast as plain Lua", speedup(nil), goal)
  local hooked_goal = { at_least = measure.IS_LUAJIT and 1.5 or 2.5 }
  measure.report("the same with an empty hook", speedup(function() end), hooked_goal)
  measure.report("10x10, times as fast as plain Lua", small_speedup())
  measure.report("a new process with one 10x10, over plain Lua's", measure.median(start_up_ratio))
  measure.report("bytes a room", bytes_a_room(), { at_most = 1.1 })
  -- This comes last, or LuaJIT would compile the baseline for a size that is not timed.
  assert(help.rows(plain_lua(40, 30, 7)) == help.rows(maze(40, 30, 7)), "the mazes differ")
end
