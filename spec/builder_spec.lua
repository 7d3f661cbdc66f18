local help = require "spec.support.help"
local maze = require "maze"

local halls = maze.stages.halls()

local function options_of(style, extras)
  return help.merged({ width = 60, height = 40, seed = 4, style = style }, extras or {})
end

local function step_through(builder, watch)
  local steps = 0
  while builder:step() do
    steps = steps + 1
    if watch then watch() end
  end
  return steps
end

describe("a builder", function()
  it("gives what maze.level does, wherever its steps stop", function()
    for _, style in ipairs { "halls", "maze", "dungeon", "cave" } do
      local options = options_of(style, { locks = { "key", "lever" }, braid = 0.5, enemies = 4 })
      local expected = assert(maze.level(options)):dump()
      for _, steps in ipairs { 0, 3, 20, 100000 } do
        local builder = maze.builder(options)
        while steps > 0 and builder:step() do
          steps = steps - 1
        end
        assert.same(expected, builder:finish():dump())
        assert.equal(builder.map, builder:finish())
        assert.is_false(builder:step())
      end
    end
  end)

  it("shows a live Map, its stage, and a progress that never falls", function()
    local builder = maze.builder(options_of("halls", { width = 120, height = 80, locks = 2 }))
    assert.same({ 0, "halls", 120 }, { builder.progress, builder.stage, builder.map.width })
    local progress, names, hall_counts = 0, {}, {}
    step_through(builder, function()
      assert.is_true(builder.progress >= progress and builder.progress < 1)
      progress = builder.progress
      names[builder.stage] = true
      hall_counts[#builder.map.halls] = true
    end)
    assert.equal(1, builder.progress)
    assert.is_true(names.halls and names.doors and names.keys and names.proof)
    hall_counts[0], hall_counts[#builder.map.halls] = nil, nil
    assert.is_number((next(hall_counts)))
  end)

  it("ends a step where a stage yields, whatever it yields", function()
    local yields = 0
    local function slow()
      for _, value in ipairs { 0.5, "x", 0 / 0, -1, 0.25, {} } do
        yields = yields + 1
        coroutine.yield(value)
      end
    end
    local builder = maze.builder(options_of { halls, slow })
    local seen = {}
    step_through(builder, function()
      if builder.stage == "function 1" and yields > 0 then seen[yields] = builder.progress end
    end)
    assert.equal(6, #seen)
    assert.equal(seen[1], seen[6])
    assert.same(builder:finish():dump(), maze.level(options_of { halls, slow }):dump())
  end)

  it("steps a built-in stage that is called where Lua can't yield", function()
    local function guarded(map, rng, options)
      assert(pcall(halls, map, rng, options))
      string.gsub("x", "x", function()
        maze.stages.ends()(map, rng, options)
      end)
    end
    local builder = maze.builder(options_of { guarded })
    step_through(builder)
    assert.same(maze.level(options_of { guarded }):dump(), builder:finish():dump())
  end)

  it("keeps apart from other builders, and from its host's coroutine", function()
    local function nested()
      return maze.level(options_of "cave")
    end
    local first, second = maze.builder(options_of { nested }), maze.builder(options_of "halls")
    local ran = coroutine.wrap(function()
      while first:step() do
        second:step()
      end
      return "to the end"
    end)()
    assert.equal("to the end", ran)
    assert.same(maze.level(options_of "cave"):grid(), first:finish():grid())
    assert.same(maze.level(options_of "halls"):dump(), second:finish():dump())
  end)

  it("ends with the reason that maze.level gives", function()
    local options = options_of("maze", { width = 7, height = 7, locks = 9 })
    local builder = maze.builder(options)
    step_through(builder)
    assert.same({ maze.level(options) }, { builder:finish() })
    assert.matches("doors: no room for 9 locks", select(2, builder:finish()))
  end)

  it("raises a stage's error again, and refuses to be stepped by its own stage", function()
    local builder
    local function reenter()
      builder:step()
    end
    builder = maze.builder(options_of { reenter })
    for _ = 1, 2 do
      help.refuses(function()
        builder:finish()
      end, "its own builder")
    end
  end)

  it("checks its options at once", function()
    help.refuses(function()
      maze.builder(options_of("halls", { locks = { "chain" } }))
    end, "locks[1]")
  end)
end)

describe("a host without coroutines", function()
  it("gets the same levels, and is told that it can have no builder", function()
    local options = options_of({ halls, function() end }, { locks = 2 })
    local expected = maze.level(options):dump()
    local script = os.tmpname()
    help.write(
      script,
      [[
      coroutine, package.loaded.coroutine = nil, nil
      local maze = require "maze"
      local style = { maze.stages.halls(), function() end }
      local options = { width = 60, height = 40, seed = 4, locks = 2, style = style }
      print(select(2, pcall(maze.builder, options)))
      io.write(require("spec.support.help").contents(maze.level(options)))]]
    )
    local output = help.run(arg[-1] .. " " .. script)
    os.remove(script)
    local message, contents = output:match "^(.-)\n(.*)$"
    assert.matches("needs Lua's coroutine library", message)
    assert.equal(help.contents(maze.map(expected)), contents)
  end)
end)
