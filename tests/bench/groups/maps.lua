-- Paths and sight against libtcod, and whether a small question costs more on a large Map.
local help = require "spec.support.help"
local maze = require "maze"
local measure = require "tests.bench.measure"
local read_scenarios = require "tests.scenarios"
local tcod = require "tcod"
local work = require "tests.bench.work"

local TRIPS = 100
local QUICK_CALLS = 5000
local RADIUS = 10

local function maze_map(rooms)
  return work.carving("backtracker", rooms)(1):map()
end

local function rival_of(map, diagonal)
  local tiles = maze.render(map, "text"):gsub("\n", "")
  return tcod.map(tiles, map.width, diagonal and math.sqrt(2) or 0)
end

local function race_paths(name, map, trips, diagonal, rounds)
  local rival = rival_of(map, diagonal)
  local options = { diagonal = diagonal }
  local function ours()
    for _, trip in ipairs(trips) do
      assert(map:path(trip.from, trip.to, options))
    end
  end
  local function theirs(with_points)
    return function()
      for _, trip in ipairs(trips) do
        tcod.path(rival, trip.from.x, trip.from.y, trip.to.x, trip.to.y, with_points)
      end
    end
  end
  local function speedup(with_points)
    return measure.ratio(theirs(with_points), ours, rounds)
  end
  measure.report(
    "path on " .. name .. ", times as fast as libtcod",
    speedup(true),
    { at_least = 3 }
  )
  measure.report("  where libtcod makes no list of points", speedup(false))
  local function first_steps()
    for _, trip in ipairs(trips) do
      assert(map:toward(trip.from, trip.to, options))
    end
  end
  measure.report("  toward, against the same", measure.ratio(theirs(false), first_steps, rounds))
end

local function race_scenarios(folder, name)
  local path = folder .. "/movingai/" .. name .. ".map"
  local all = read_scenarios(path .. ".scen")
  local trips = {}
  for i = 1, #all, math.ceil(#all / TRIPS) do
    trips[#trips + 1] = all[i]
  end
  race_paths(name, assert(maze.load(path)), trips, true, measure.FEW_ROUNDS)
end

local function race_in_maze()
  local rooms = 101
  local dice = help.dice(1)
  local function random_room()
    return { x = 2 * dice(1, rooms), y = 2 * dice(1, rooms) }
  end
  local trips = {}
  for i = 1, TRIPS do
    trips[i] = { from = random_room(), to = random_room() }
  end
  race_paths("a 101x101 maze", maze_map(rooms), trips, false)
end

local function race_sight(style)
  local map = maze.map(maze.level({ width = 80, height = 50, seed = 1, style = style }):grid())
  local rival = rival_of(map)
  local eyes = map:solve()
  local theirs = measure.repeated(QUICK_CALLS, function(i)
    local eye = eyes[i % #eyes + 1]
    tcod.fov(rival, eye.x, eye.y, RADIUS)
  end)
  local ours = measure.repeated(QUICK_CALLS, function(i)
    map:fov(eyes[i % #eyes + 1], RADIUS)
  end)
  local name = "fov in an 80x50 " .. style .. ", times as fast as libtcod"
  measure.report(name, measure.ratio(theirs, ours), { at_least = 1 })
  local options = { into = map:fov(eyes[1], RADIUS) }
  local reusing = measure.repeated(QUICK_CALLS, function(i)
    map:fov(eyes[i % #eyes + 1], RADIUS, options)
  end)
  measure.report("  into a view that is reused", measure.ratio(theirs, reusing))
end

-- Clears the middle of a Map but for a short wall, and gives work that asks about it.
local function near_centre(map, ask)
  local middle = math.floor(map.width / 4) * 2
  map:fill(middle - 12, middle - 12, 25, 25, 0)
  map:fill(middle + 2, middle - 3, 1, 7, 1)
  return measure.repeated(QUICK_CALLS, function()
    ask(map, { middle, middle }, { middle + 5, middle })
  end)
end

local function compare_sizes()
  local large = maze_map(1000)
  local small = maze_map(32)
  local function compare(name, ask)
    local growth = measure.ratio(near_centre(large, ask), near_centre(small, ask))
    measure.report(name .. " on 2001x2001 over 65x65", growth, { at_most = 1.2 })
  end
  compare("a short path", large.path)
  compare("a small fov", function(map, from)
    map:fov(from, RADIUS)
  end)
end

return function(folder)
  if folder then
    race_scenarios(folder, "Berlin_0_256")
    race_scenarios(folder, "maze512-32-9")
  else
    print "  (no Moving AI scenarios: give FILES=folder)"
  end
  race_in_maze()
  race_sight "maze"
  race_sight "cave"
  compare_sizes()
end
