local help = require "spec.support.help"
local maze = require "maze"

local ROW_BY_ROW = { eller = true, division = true, binary_tree = true, sidewinder = true }

local function own_prim(m, rng)
  local joined = {}
  for _, root in ipairs(m:rooms()) do
    local active = not joined[root] and { root } or {}
    joined[root] = true
    while active[1] do
      local index, fresh = rng:int(#active), {}
      for _, room in ipairs(m:neighbors(active[index])) do
        fresh[#fresh + 1] = not joined[room] and room or nil
      end
      local room = rng:pick(fresh)
      if room then
        m:link(active[index], room)
        joined[room], active[#active + 1] = true, room
      else
        table.remove(active, index)
      end
    end
  end
end

local function blotches(seed)
  return function(x, y)
    return x + y == 2 or help.dice(seed + x * 131 + y * 17161)(1, 10) > 3
  end
end

-- Each gives options for about w by h rooms, from the smallest that it allows.
local LAYOUTS = {
  square = function(w, h)
    return { width = w, height = h }
  end,
  hex = function(w, h)
    return { width = w, height = h, shape = "hex" }
  end,
  triangle = function(w, h)
    return { width = h > 2 and w + 1 or w, height = h, shape = "triangle" }
  end,
  polar = function(w, h)
    return { height = h, shape = "polar", floors = w % 2 + 1 }
  end,
  floors = function(w, h)
    return { width = w, height = h, floors = 3, shape = w % 2 == 0 and "hex" or nil }
  end,
  cylinder = function(w, h)
    return { width = w + 2, height = h, wrap = "cylinder" }
  end,
  torus = function(w, h)
    local shape = maze.shapes[(w + h) % 3 + 1]
    local step = shape == "square" and 1 or 2
    return { width = step * w + 2, height = step * h + 2, wrap = "torus", shape = shape }
  end,
  weave = function(w, h)
    return {
      width = w + (h == 2 and 3 or 2),
      height = h + 2,
      weave = true,
      floors = w % 2 + 1,
      wrap = h == 2,
    }
  end,
}

local function each_case(algorithm, visit)
  for name, layout in pairs(LAYOUTS) do
    for seed = 1, (name == "square" or not ROW_BY_ROW[algorithm]) and 22 or 0 do
      local dice = help.dice(seed)
      local w, h = (seed - 1) % 3 + 1, math.ceil(seed / 3)
      if seed > 9 then
        w, h = dice(1, name == "square" and 70 or 8), dice(1, 7)
      end
      local options = help.merged(layout(w, h), { algorithm = algorithm, seed = seed })
      options.mask = seed > 9 and seed % 2 == 0 and not ROW_BY_ROW[algorithm] and blotches(seed)
        or nil
      visit(options, ("%s, seed %d"):format(name, seed))
    end
  end
end

local ALGORITHMS = { ["a user's own"] = own_prim }
for _, name in ipairs(maze.algorithms) do
  ALGORITHMS[name] = name
end

for name, algorithm in pairs(ALGORITHMS) do
  describe(name, function()
    it("makes each island a spanning tree", function()
      each_case(algorithm, function(options, case)
        local m = maze.new(options)
        local islands = help.room_parts(
          maze.new(help.merged(options, { weave = false, algorithm = function() end })),
          "neighbors"
        )
        assert.same({ islands, 0 }, { help.room_parts(m, "links") }, case)
      end)
    end)

    it("gives one maze at once, stepped and hooked", function()
      each_case(algorithm, function(options, case)
        options.sparse, options.braid =
          options.seed % 3 == 0 and 0.3 or nil, options.seed % 4 == 0 and 0.6 or nil
        local expected, carver = help.passages(maze.new(options)), maze.carver(options)
        for _ = 1, options.seed % 2 == 0 and 1e6 or options.seed do
          if not carver:step(3) then break end
        end
        assert.equal(expected, help.passages(carver:finish()), case)
        local changes = 0
        options.on_change = function()
          changes = changes + 1
        end
        local m = maze.new(options)
        assert.equal(expected, help.passages(m), case)
        assert.is_true(
          changes > 0 or #m:rooms() == help.room_parts(m, "neighbors") or algorithm == "division"
        )
      end)
    end)

    it("tells show and on_change of each wall as it changes", function()
      for _, extras in ipairs {
        {},
        { sparse = 0.3, braid = 1, entrances = true },
        { wrap = "torus" },
        { mask = blotches(1) },
      } do
        local options =
          help.merged(extras, { width = 9, height = 6, seed = 2, algorithm = algorithm })
        local before, frames, closing, live = nil, 0, algorithm == "division", nil
        function options.show(grid, x, y, wall_x, wall_y)
          assert.equal(1, math.abs(x - wall_x) + math.abs(y - wall_y))
          assert.not_equal(before[wall_y][wall_x], grid[wall_y][wall_x])
          before, frames, live = help.grid(help.rows(grid)), frames + 1, grid
        end
        function options.on_change(m, a, b)
          local linked = (" " .. table.concat(m:links(a), " ") .. " "):find(" " .. b .. " ") ~= nil
          assert.is_true(extras.sparse and true or linked ~= closing)
        end
        if not (ROW_BY_ROW[algorithm] and (extras.wrap or extras.mask)) then
          local carver = maze.carver(options)
          before = help.grid(help.rows(carver:grid()))
          assert.same(carver:finish():grid(), live)
          assert.is_true(next(extras) ~= nil or frames == (closing and 8 * 5 or 53))
        end
      end
    end)
  end)
end

describe("the texture", function()
  local function share(m, counted)
    return m:stats()[counted] / (m.width * m.height) * 100
  end

  local function level_share(m, left, top, size)
    local level, all = 0, 0
    for y = top, top + size - 1 do
      for x = left, left + size - 1 do
        for _, other in ipairs(m:links(m:room(x, y))) do
          level, all = level + (math.abs(other - m:room(x, y)) == 1 and 1 or 0), all + 1
        end
      end
    end
    return level / all
  end

  it("is uniform for the random walks, over the 192 mazes of 3x3", function()
    for _, algorithm in ipairs { "wilson", "aldous_broder" } do
      local counts, kinds, chi_square = {}, 0, 0
      for seed = 1, 192 * 40 do
        local rows = maze.render(
          maze.new { width = 3, height = 3, seed = seed, algorithm = algorithm },
          "text"
        )
        counts[rows] = (counts[rows] or 0) + 1
      end
      for _, count in pairs(counts) do
        kinds, chi_square = kinds + 1, chi_square + (count - 40) ^ 2 / 40
      end
      assert.equal(192, kinds)
      assert.is_true(chi_square > 136 and chi_square < 257, chi_square) -- 191 degrees, 0.1% each side
    end
  end)

  it("has the known share of dead ends, at 400x400 and at 2000x2000", function()
    local shares = {
      wilson = 29.45,
      aldous_broder = 29.45,
      sidewinder = 27.5,
      binary_tree = 25,
      backtracker = 10,
      hunt_and_kill = 9.5,
      kruskal = 30.6,
    }
    for algorithm, known in pairs(shares) do
      for _, size in ipairs { 400, algorithm ~= "aldous_broder" and 2000 or nil } do
        assert.near(
          known,
          share(
            maze.new { width = size, height = size, seed = 1, algorithm = algorithm },
            "dead_ends"
          ),
          1,
          algorithm
        )
      end
    end
  end)

  it("has no stripes in a large maze", function()
    for _, algorithm in ipairs { "kruskal", "true_prim", "wilson", "backtracker" } do
      local m = maze.new { width = 2000, height = 2000, seed = 2, algorithm = algorithm }
      for _, corner in ipairs { 1, 950, 1900 } do
        assert.near(0.5, level_share(m, corner, corner, 100), 0.03, algorithm)
      end
    end
  end)

  it("follows the bias", function()
    for _, algorithm in ipairs(maze.algorithms) do
      local options = { width = 50, height = 50, seed = 1, algorithm = algorithm }
      if pcall(maze.new, help.merged(options, { bias = 0.5 })) then
        local function level(bias)
          local m = maze.new(help.merged(options, { bias = bias }))
          assert.same({ 1, 0 }, { help.room_parts(m, "links") })
          return level_share(m, 1, 1, 50)
        end
        local even = level(nil)
        assert.equal(even, level(0.5))
        assert.is_true(
          level(1) > level "horizontal" and level "horizontal" > even + 0.03,
          algorithm
        )
        assert.is_true(level(0) < level "vertical" and level "vertical" < even - 0.03, algorithm)
      end
    end
  end)

  it("follows growing_tree's choice", function()
    local function dead_ends(choice)
      return share(
        maze.new { width = 100, height = 100, seed = 1, algorithm = "growing_tree", choice = choice },
        "dead_ends"
      )
    end
    assert.near(10, dead_ends "newest", 1)
    assert.is_true(dead_ends "oldest" < 5 and dead_ends "random" > 25)
    local mixed = dead_ends { newest = 9, random = 1 }
    assert.is_true(mixed > 12 and mixed < 20)
  end)
end)
