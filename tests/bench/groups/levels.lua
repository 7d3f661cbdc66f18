-- Levels against a maze in plain Lua, and how levels and worlds grow.
local maze = require "maze"
local measure = require "tests.bench.measure"
local plain_lua = require "tests.bench.plain_lua"
local work = require "tests.bench.work"

local STYLES = { "maze", "dungeon", "cave", "halls" }
local samples = require "spec.support.samples"

local function levels(count, style, width, height)
  return measure.repeated(count, function(seed)
    assert(maze.level { width = width, height = height, seed = seed, style = style, locks = 3 })
  end)
end

local function sampled_levels(count, width, height)
  local options =
    { width = width, height = height, style = "sample", sample = samples.named "rooms" }
  return measure.repeated(count, function(seed)
    options.seed = seed
    assert(maze.level(options))
  end)
end

-- The longest step of a furnished 500x500 level, in seconds. The steps are the same in every round, and
-- each counts at its quickest, so that an interruption isn't taken for the engine's work.
local function longest_step(style)
  local quickest = {}
  for _ = 1, measure.FEW_ROUNDS do
    collectgarbage()
    local builder = maze.builder {
      width = 500,
      height = 500,
      seed = 1,
      style = style,
      locks = { "key", "lever", "small_key" },
      braid = 0.5,
      enemies = 20,
      rules = { crate = { solid = true } },
      place = { { kind = "gold", count = 50, apart = 5 }, { kind = "crate", count = 30 } },
    }
    local step = 0
    repeat
      local start = os.clock()
      local has_more = builder:step()
      step = step + 1
      quickest[step] = math.min(quickest[step] or math.huge, os.clock() - start)
    until not has_more
    assert(builder:finish())
  end
  table.sort(quickest)
  return quickest[#quickest]
end

-- Work that furnishes a 500x500 cave by so many rules, of which every other one places solid things.
local function furnished_cave(count)
  local options = { width = 500, height = 500, style = "cave", place = {}, rules = {} }
  for i = 1, count do
    local kind = "kind " .. i
    options.place[i] = { kind = kind, count = 10, apart = 8, from_start = 50 }
    if i % 2 == 1 then options.rules[kind] = { solid = true } end
  end
  return function(seed)
    options.seed = seed
    assert(maze.level(options))
  end
end

-- Work that makes 20x20 chunks of a world.
local function chunks(origin, braid)
  return function(seed)
    local world = maze.world { width = 32, height = 32, seed = seed, braid = braid }
    for y = origin, origin + 19 do
      for x = origin, origin + 19 do
        world:chunk(x, y)
      end
    end
  end
end

-- Work that finds short paths in a world.
local function near_paths(range)
  local world = maze.world { width = 32, height = 32, seed = 1, braid = 0.3 }
  return measure.repeated(200, function(i)
    local x = 2 * (i % 200)
    assert(world:path({ x, 2 }, { x + 6, 6 }, { range = range }))
  end)
end

return function()
  local plain_mazes = measure.repeated(20, function(seed)
    plain_lua(100, 100, seed)
  end)
  for _, style in ipairs(STYLES) do
    local ratio = measure.ratio(levels(20, style, 80, 50), plain_mazes)
    local goal = style == "dungeon" and { at_most = 1 } or nil
    measure.report(("%s at 80x50 over plain Lua's 100x100 maze"):format(style), ratio, goal)
  end

  local carving = measure.median(function(seed)
    return measure.seconds(work.plain_carving, seed)
  end)
  for _, style in ipairs(STYLES) do
    local name = ("%s at 500x500: its longest step over plain C's 1000x1000"):format(style)
    measure.report(name, longest_step(style) / carving, { at_most = 0.12 })
  end

  local rules = measure.ratio(furnished_cave(64), furnished_cave(1))
  measure.report("a 500x500 cave with 64 rules to place by, over one", rules, { at_most = 2 })

  for _, style in ipairs(STYLES) do
    local growth = 10 * measure.ratio(levels(2, style, 253, 158), levels(20, style, 80, 50))
    measure.report(("%s at 253x158 over 80x50"):format(style), growth, { at_most = 15 })
  end

  local sampled = measure.ratio(sampled_levels(20, 48, 48), plain_mazes)
  measure.report("a 48x48 sample level over plain Lua's 100x100 maze", sampled)
  local growth = 10 * measure.ratio(sampled_levels(2, 253, 158), sampled_levels(20, 80, 50))
  measure.report("a sample level of 253x158 over 80x50", growth, { at_most = 15 })

  local far = measure.ratio(chunks(1e9), chunks(-10))
  measure.report("a far chunk over a near one", far, { at_most = 3 })
  local braided = measure.ratio(chunks(-10, 0.3), chunks(-10))
  measure.report("a chunk with braid over one without", braided, { at_most = 8 })
  local wide = measure.ratio(near_paths(2 ^ 20), near_paths(64))
  measure.report("a near path with a range of 2^20 over one of 64", wide, { at_most = 1.5 })
end
