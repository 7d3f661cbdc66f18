-- Speed, as ratios of CPU time measured in turn: run.lua [GROUP [FOLDER with movingai/]]
local baselines = require "baselines"
local help = require "spec.support.help"
local maze = require "maze"
local plain_lua = require "tests.bench.plain"
local read_scenarios = require "tests.scenarios"

local only, folder = arg[1] ~= "all" and arg[1], arg[2]
local is_luajit = rawget(_G, "jit") ~= nil

local function seconds(work, seed)
  collectgarbage()
  local start = os.clock()
  work(seed)
  return os.clock() - start
end

-- How many times as long `first` takes as `second`: the median of several pairs.
local function ratio(first, second, pairs_count)
  local ratios = {}
  for seed = 1, pairs_count or 9 do
    ratios[seed] = seconds(first, seed) / seconds(second, seed)
  end
  table.sort(ratios)
  return ratios[math.ceil(#ratios / 2)]
end

local function report(name, value, least, most)
  local goal = least and "at least " .. least or most and "at most " .. most or ""
  local missed = value < (least or 0) or value > (most or math.huge)
  print(("  %-52s %7.2f  %s%s"):format(name, value, goal, missed and "  MISSED" or ""))
end

local function times(count, work)
  return function(seed)
    for i = 1, count do
      work(seed * count + i)
    end
  end
end

local function plain_c(seed)
  baselines.backtracker(1000, 1000, seed)
end

local function carving(algorithm, size)
  return function(seed)
    return maze.new { width = size, height = size, seed = seed, algorithm = algorithm }
  end
end

local groups = { "call", "algorithms", "scale", "maps", "files", "levels" }

function groups.call()
  local function with(carve, show)
    return function(seed)
      carve(400, 400, seed, show)
    end
  end
  local function show() end
  report(
    "maze(), times as fast as plain Lua",
    ratio(with(plain_lua), with(maze)),
    is_luajit and 3.5 or 8
  )
  report(
    "the same with an empty hook",
    ratio(with(plain_lua, show), with(maze, show)),
    is_luajit and 1.5 or 2.5
  )
  local before, m = help.kilobytes_in_use(), carving("backtracker", 1000)(1)
  report("bytes a room", (help.kilobytes_in_use() - before) * 1024 / (m.width * m.height), nil, 1.1)
end

function groups.algorithms()
  local goals = { backtracker = 3.3, prim = 1.7, kruskal = 0.6, wilson = 0.85, hunt_and_kill = 2 }
  goals.eller, goals.division, goals.sidewinder, goals.binary_tree = 3, 4, 6, 15
  for _, algorithm in ipairs(maze.algorithms) do
    report(
      algorithm .. ", times as fast as plain C",
      ratio(plain_c, carving(algorithm, 1000)),
      goals[algorithm]
    )
  end
  local m = carving("backtracker", 1000)(1)
  report(
    "m:solve",
    ratio(plain_c, function()
      m:solve()
    end),
    1.8
  )
end

function groups.scale()
  for _, algorithm in ipairs(maze.algorithms) do
    local middle = carving(algorithm, 1000)
    report(
      algorithm .. ", time a room at 100 over 1000",
      ratio(times(100, carving(algorithm, 100)), middle, 3)
    )
    report(
      "  at 3200 over 1000",
      ratio(carving(algorithm, 3200), middle, 3) / 10.24,
      nil,
      algorithm == "backtracker" and 1.5 or nil
    )
  end
end

local function rival_of(map, diagonal)
  return baselines.tcod_map(
    maze.render(map, "text"):gsub("\n", ""),
    map.width,
    diagonal and math.sqrt(2) or 0
  )
end

local function race_paths(name, map, trips, diagonal, pairs_count)
  local rival, options = rival_of(map, diagonal), { diagonal = diagonal }
  local function ours()
    for _, trip in ipairs(trips) do
      assert(map:path(trip.from, trip.to, options))
    end
  end
  local function theirs(with_points)
    return function()
      for _, trip in ipairs(trips) do
        baselines.tcod_path(rival, trip.from.x, trip.from.y, trip.to.x, trip.to.y, with_points)
      end
    end
  end
  report(
    ("path on %s, times as fast as libtcod"):format(name),
    ratio(theirs(true), ours, pairs_count),
    3
  )
  report("  where libtcod makes no list of points", ratio(theirs(false), ours, pairs_count))
end

local function near_centre(map, ask)
  local middle = math.floor(map.width / 4) * 2
  map:fill(middle - 12, middle - 12, 25, 25, 0):fill(middle + 2, middle - 3, 1, 7, 1)
  return times(5000, function()
    ask(map, { middle, middle }, { middle + 5, middle })
  end)
end

function groups.maps()
  for _, name in ipairs(folder and { "Berlin_0_256", "maze512-32-9" } or {}) do
    local path, trips = folder .. "/movingai/" .. name .. ".map", {}
    local all = read_scenarios(path .. ".scen")
    for i = 1, #all, math.ceil(#all / 100) do
      trips[#trips + 1] = all[i]
    end
    race_paths(name, assert(maze.load(path)), trips, true, 3)
  end
  if not folder then print "  (no Moving AI scenarios: give FILES=folder)" end
  local dice, trips = help.dice(1), {}
  for i = 1, 100 do
    trips[i] = {
      from = { x = 2 * dice(1, 101), y = 2 * dice(1, 101) },
      to = { x = 2 * dice(1, 101), y = 2 * dice(1, 101) },
    }
  end
  race_paths("a 101x101 maze", carving("backtracker", 101)(1):map(), trips, false)
  for _, style in ipairs { "maze", "cave" } do
    local map = maze.map(maze.level({ width = 80, height = 50, seed = 1, style = style }):grid())
    local rival, eyes = rival_of(map), map:solve()
    report(
      "fov in an 80x50 " .. style .. ", times as fast as libtcod",
      ratio(
        times(5000, function(i)
          baselines.tcod_fov(rival, eyes[i % #eyes + 1].x, eyes[i % #eyes + 1].y, 10)
        end),
        times(5000, function(i)
          map:fov(eyes[i % #eyes + 1], 10)
        end)
      ),
      1
    )
  end
  local large, small = carving("backtracker", 1000)(1):map(), carving("backtracker", 32)(1):map()
  report(
    "distances on 2001x2001, times as fast as plain C",
    ratio(plain_c, function()
      large:distances { 2, 2 }
    end),
    1.3
  )
  local function fov(map, from)
    map:fov(from, 10)
  end
  report(
    "a short path on 2001x2001 over 65x65",
    ratio(near_centre(large, large.path), near_centre(small, small.path)),
    nil,
    1.2
  )
  report(
    "a small fov on 2001x2001 over 65x65",
    ratio(near_centre(large, fov), near_centre(small, fov)),
    nil,
    1.2
  )
end

function groups.files()
  local m, scratch = carving("backtracker", 1000)(1), help.scratch()
  for ending, options in pairs { png = { scale = 1 }, txt = {} } do
    report(
      ("saving 1000x1000 as .%s over plain C"):format(ending),
      ratio(function()
        assert(maze.save(m, scratch .. "/maze." .. ending, options))
      end, plain_c),
      nil,
      5
    )
  end
  help.run("rm -r " .. scratch)
end

function groups.levels()
  local function level(style, width, height)
    return function(seed)
      assert(maze.level { width = width, height = height, seed = seed, style = style, locks = 3 })
    end
  end
  local carve = times(20, function(seed)
    plain_lua(100, 100, seed)
  end)
  report(
    "an 80x50 dungeon over plain Lua's 100x100 maze",
    ratio(times(20, level("dungeon", 80, 50)), carve),
    nil,
    1
  )
  for _, style in ipairs { "maze", "dungeon", "cave" } do
    report(
      ("a %s of 253x158 over 80x50"):format(style),
      10 * ratio(times(2, level(style, 253, 158)), times(20, level(style, 80, 50))),
      nil,
      15
    )
  end
  local function chunks(origin)
    return function(seed)
      local world = maze.world { width = 32, height = 32, seed = seed }
      for i = 0, 399 do
        world:chunk(origin + i % 20, origin + math.floor(i / 20))
      end
    end
  end
  report("a far chunk over a near one", ratio(chunks(1e9), chunks(-10)), nil, 3)
end

assert(not only or groups[only], "the groups are " .. table.concat(groups, ", "))
for _, name in ipairs(only and { only } or groups) do
  print(name)
  groups[name]()
end
