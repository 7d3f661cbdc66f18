local help = require "spec.support.help"
local maze = require "maze"
local reference = require "spec.support.reference"

local function open_map(width, height)
  return maze.map(help.random_grid(help.dice(1), width, height, 0))
end

-- A random map, square, tall or wide, with its prices as the reference wants them.
local function terrain(seed)
  local dice = help.dice(seed)
  local size = ({ { 11, 11 }, { 3, 30 }, { 30, 3 }, { 1, 9 } })[seed % 4 + 1]
  local grid, costs, blocked = help.random_grid(dice, size[1], size[2], 20), { [0] = 1 }, {}
  for tile = 2, seed % 3 > 0 and 4 or 0 do
    costs[tile] = dice(1, 60) / 10
    for _ = 1, 20 do
      grid[dice(1, #grid)][dice(1, #grid[1])] = tile
    end
  end
  local from = { x = dice(1, size[1]), y = dice(1, size[2]) }
  grid[from.y][from.x] = 0
  local map = maze.map(grid)
  for tile, cost in pairs(costs) do
    map:set_kind(tile, { cost = cost })
  end
  for i = 1, seed % 5 do
    blocked[i] = { dice(1, size[1]), dice(1, size[2]) }
    grid[blocked[i][2]][blocked[i][1]] = 1
  end
  grid[from.y][from.x] = 0
  return map, from, blocked, function(x, y)
    return grid[y] and costs[grid[y][x]]
  end
end

local function cost_of(points, price, diagonal)
  local cost = 0
  for i = 2, #points do
    local a, b = points[i - 1], points[i]
    local squared = (a.x - b.x) ^ 2 + (a.y - b.y) ^ 2
    assert(
      squared == 1 or diagonal and squared == 2 and price(a.x, b.y) and price(b.x, a.y),
      "not a step"
    )
    cost = cost + price(b.x, b.y) * math.sqrt(squared)
  end
  return cost
end

describe("map:path", function()
  it("is as short as plain Dijkstra's on random weighted maps", function()
    for seed = 1, 120 do
      local map, from, blocked, price = terrain(seed)
      local options = { diagonal = seed % 8 < 4, blocked = blocked }
      local costs = reference.dijkstra(price, from.x, from.y, options.diagonal)
      for at = 0, map.width * map.height - 1 do
        local to = { x = at % map.width + 1, y = math.floor(at / map.width) + 1 }
        local points, cost = map:path(from, to, options)
        assert.equal(costs[to.y][to.x] ~= nil, points ~= nil)
        if points then
          assert.equal(help.trail { from, to }, help.trail { points[1], points[#points] })
          assert.near(costs[to.y][to.x], cost, 1e-9)
          assert.near(cost, cost_of(points, price, options.diagonal), 1e-9)
        end
      end
    end
  end)

  it("ends at the nearest reachable tile on request", function()
    for seed = 1, 120 do
      local map, from, blocked, price = terrain(seed)
      local to, least = { x = seed % 13 - 1, y = seed % 7 }, math.huge
      local costs = reference.dijkstra(price, from.x, from.y, seed % 2 == 0)
      for y, row in pairs(costs) do
        for x in pairs(row) do
          least = math.min(least, (x - to.x) ^ 2 + (y - to.y) ^ 2)
        end
      end
      local points, cost =
        map:path(from, to, { nearest = true, blocked = blocked, diagonal = seed % 2 == 0 })
      local last = points[#points]
      assert.equal(least, (last.x - to.x) ^ 2 + (last.y - to.y) ^ 2)
      assert.near(costs[last.y][last.x], cost, 1e-9)
    end
  end)

  it("goes straight in the open", function()
    local map = open_map(9, 9)
    assert.equal("2,5 3,5 4,5 5,5", help.trail(map:path({ 2, 5 }, { 5, 5 }, { diagonal = true })))
    assert.equal(
      "7,3 6,3 5,2 4,2 3,2 2,1 1,1",
      help.trail(map:path({ 7, 3 }, { 1, 1 }, { diagonal = true }))
    )
    assert.equal("1,1 2,1 2,2 3,2 4,2 4,3 5,3", help.trail(map:path({ 1, 1 }, { 5, 3 })))
    assert.same(
      { { { x = 3, y = 3 } }, 0 },
      { map:path({ 3, 3 }, { 3, 3 }, { blocked = { { 3, 3 } } }) }
    )
  end)

  it("says why there is none, and follows changes at once", function()
    local map = maze.parse ".#."
    assert.same({ nil, "no path leads from (1, 1) to (3, 1)" }, { map:path({ 1, 1 }, { 3, 1 }) })
    assert.same({ nil, "(2, 1) is in a wall" }, { map:path({ 2, 1 }, { 3, 1 }) })
    assert.same({ nil, "(4, 1) is outside the map" }, { map:path({ 1, 1 }, { 4, 1 }) })
    map:set(2, 1, 2)
    assert.equal("2", tostring(select(2, map:path({ 1, 1 }, { 3, 1 }))))
    assert.equal(6, select(2, map:set_kind(2, { cost = 5 }):path({ 1, 1 }, { 3, 1 })))
    assert.is_nil(map:set_kind(2, { solid = true }):path({ 1, 1 }, { 3, 1 }))
    help.refuses(function()
      map:path({ 1.5, 1 }, { 1, 1 })
    end, "from.x", "1.5")
    help.refuses(function()
      map:path({ 1, 1 }, { 1, 1 }, { diagonals = true })
    end, 'did you mean "diagonal"')
  end)

  it("finds long paths, and those with a wide front", function()
    local m = maze.new { width = 80, height = 80, seed = 1 }
    assert.equal(2 * #m:solve() - 1, #m:map():path({ 2, 2 }, { 160, 160 }))
    local cup = open_map(400, 400):fill(200, 1, 1, 399, 1)
    assert.equal(2 * 399 + 399, select(2, cup:path({ 1, 1 }, { 400, 1 })))
    assert.near(
      399 * math.sqrt(2),
      open_map(400, 400):distances({ 1, 1 }, { diagonal = true }):get(400, 400),
      1e-6
    )
  end)
end)

describe("map:distances", function()
  it("matches plain Dijkstra, and leads to a goal at that cost", function()
    for seed = 1, 48 do
      local map, goal, blocked, price = terrain(seed)
      local diagonal, range = seed % 8 < 4, seed % 7 == 0 and 5.05 or nil
      local field = map:distances(
        { goal },
        { diagonal = diagonal, range = range, blocked = blocked }
      )
      for at = 0, map.width * map.height - 1, 3 do
        local x, y = at % map.width + 1, math.floor(at / map.width) + 1
        local expected = price(x, y) and reference.dijkstra(price, x, y, diagonal)[goal.y][goal.x]
        if expected and expected <= (range or math.huge) then
          local points = {}
          assert.near(expected, field:get(x, y), 1e-9)
          while x do
            points[#points + 1], x, y = { x = x, y = y }, field:next(x, y)
          end
          assert.same(goal, points[#points])
          assert.near(expected, cost_of(points, price, diagonal), 1e-9)
        else
          assert.same({}, { field:get(x, y), field:next(x, y) })
        end
      end
    end
  end)

  it("takes many goals or one, includes its range, and follows changes", function()
    local map = open_map(40, 1)
    local field = map:distances({ { 1, 1 }, { x = 40, y = 1 }, { 1, 1 }, { 50, 1 } }, { range = 3 })
    assert.same(
      { 3, nil, 2, 39 },
      { field:get(4, 1), field:get(5, 1), field:get(38, 1), (field:next(38, 1)) }
    )
    map:set(2, 1, 1)
    assert.is_nil(field:get(4, 1))
    assert.same({ { x = 3, y = 1 }, 37 }, { map:distances({ 40, 1 }):farthest() })
    assert.is_nil(map:distances({}):farthest())
    local cheap = open_map(12, 1):set_kind(0, { cost = 0.1 })
    assert.near(1, cheap:distances({ 1, 1 }):get(11, 1), 1e-14)
    assert.near(0.3, cheap:distances({ 1, 1 }, { range = 0.3 }):get(4, 1), 1e-12)
  end)
end)

describe("on larger maps", function()
  it("diagonal paths stay as short as a field says, through edits and blocked points", function()
    for seed = 1, 12 do
      local dice = help.dice(seed)
      local width, height = dice(1, 150), dice(1, 150)
      local map = maze.map(help.random_grid(dice, width, height, seed % 4 * 6))
      local function point()
        return { dice(1, width), dice(1, height) }
      end
      for _ = 1, 6 do
        map:fill(dice(1, width), dice(1, height), dice(1, 3), dice(1, 70), dice(0, 1))
        local from, mover = point(), { diagonal = true, blocked = { point(), point() } }
        local field = map:reach(from, mover)
        for _ = 1, 30 do
          local to = point()
          local _, _, cost = map:toward(from, to, mover)
          assert.near(field:get(to[1], to[2]) or -1, cost or -1, 1e-9)
        end
      end
    end
  end)

  it("a path doesn't depend on what was asked before", function()
    local dice = help.dice(3)
    local map = maze.new({ width = 20, height = 15, seed = 3, algorithm = "kruskal" }):map()
    for round = 1, 1500 do
      if round % 100 == 0 then map:set(dice(2, 40), dice(2, 30), round <= 1000 and 1 or 0) end
      local from, to = { 2 * dice(1, 20), 2 * dice(1, 15) }, { 2 * dice(1, 20), 2 * dice(1, 15) }
      local mover = { diagonal = round % 2 == 0 }
      local fresh, cost = map:copy():path(from, to, mover)
      local used, same_cost = map:path(from, to, mover)
      assert.same({ help.trail(fresh or {}), cost }, { help.trail(used or {}), same_cost })
    end
  end)

  it("a mended field is the same as a new one", function()
    for seed = 1, 6 do
      local dice = help.dice(seed)
      local map = maze.new({ width = 40, height = 30, seed = seed, braid = 0.4 }):map()
      local mover = { diagonal = seed % 2 == 0, costs = seed > 4 and { [2] = 3 } or nil }
      local field = map:distances({ 2, 2 }, mover)
      for _ = 1, 40 do
        map:set(dice(3, 80), dice(2, 60), dice(0, 2))
        local fresh = map:distances({ 2, 2 }, mover)
        for at = 0, 81 * 61 - 1, 13 do
          local x, y = at % 81 + 1, math.floor(at / 81) + 1
          assert(fresh:get(x, y) == field:get(x, y) and fresh:next(x, y) == field:next(x, y))
        end
      end
    end
  end)

  it("searches take at most 22 bytes a tile, with the Map", function()
    local before = help.kilobytes_in_use()
    local map = maze.new({ width = 200, height = 200, seed = 1 }):map()
    for i = 1, 200 do
      assert(map:toward({ 2, 2 * i }, { 400, 400 }, { diagonal = true }))
    end
    assert.is_true((help.kilobytes_in_use() - before) * 1024 < 22 * map.width * map.height)
  end)
end)

describe("a path's options", function()
  it("into refills a list and its own points, but no entity", function()
    local map = open_map(9, 1)
    local list = map:path({ 1, 1 }, { 5, 1 })
    local fifth = list[5]
    assert.equal(list, (map:path({ 9, 1 }, { 8, 1 }, { into = list })))
    assert.equal("9,1 8,1", help.trail(list))
    table.remove(list, 1)
    assert.equal(
      "3,1 4,1 5,1 6,1 7,1 8,1",
      help.trail(map:path({ 3, 1 }, { 8, 1 }, { into = list }))
    )
    assert.equal(fifth, list[5])
    assert.is_nil(map:path({ 1, 1 }, { 0, 1 }, { into = list }))
    assert.same({}, list)
    local hero = { kind = "hero", x = 7, y = 1 }
    map:path({ 1, 1 }, { 2, 1 }, { into = { hero } })
    assert.equal(7, hero.x)
  end)

  it("smooth goes straight in the open, around a swamp, and through a portal", function()
    local map = open_map(30, 20)
    assert.equal("1,1 30,12", help.trail(map:path({ 1, 1 }, { 30, 12 }, { smooth = true })))
    map:fill(10, 1, 5, 19, 2):set_kind(2, { cost = 50 })
    assert.equal(
      "9,1 9,20 15,20 15,1",
      help.trail(map:path({ 9, 1 }, { 15, 1 }, { smooth = true }))
    )
    map:link({ 5, 3 }, { 25, 18 })
    assert.equal(
      "1,1 5,3 25,18 30,12",
      help.trail(map:path({ 1, 1 }, { 30, 12 }, { smooth = true }))
    )
  end)

  it("nearest leaves a wall on the side of the goal", function()
    local map = maze.parse "...#..."
    assert.same({ 5, 1, 3 }, { map:toward({ 4, 1 }, { 7, 1 }, { nearest = true }) })
    assert.same({ 3, 1, 3 }, { map:toward({ 4, 1 }, { 1, 1 }, { nearest = true }) })
  end)

  it("are refused by name if they are no mover", function()
    local map = open_map(3, 3)
    for word, mover in pairs {
      size = { size = 17 },
      ["costs must"] = { costs = 2 },
      ["costs[2]"] = { costs = { [2] = 0 } },
      ["costs[3]"] = { costs = { [3] = true } },
      ["key of costs"] = { costs = { water = 2 } },
      diagonal = { diagonal = 1 },
      ["blocked must"] = { blocked = { x = 1, y = 1 } },
      ["blocked.y"] = { blocked = { { 1 } } },
    } do
      for name, arguments in pairs { path = 2, toward = 2, distances = 1, reach = 1, regions = 0 } do
        local list = { { 1, 1 }, { 2, 2 } }
        list[arguments + 1], list[arguments + 2] = mover, nil
        help.refuses(function()
          map[name](map, list[1], list[2], list[3])
        end, word)
      end
    end
  end)
end)

describe("what a game calls each frame", function()
  it("makes no garbage", function()
    local map = maze.new({ width = 15, height = 15, seed = 1, braid = 1 }):map { corridor = 2 }
    local mover = { diagonal = true, blocked = { { 9, 9 } }, costs = { [2] = 3 } }
    local reused, field = help.merged(mover, { into = {} }), map:distances({ 2, 2 }, mover)
    local ends, wall = { { 2, 2 }, { 44, 44 }, { 20, 5 } }, { 1, 1 }
    local function frames()
      for i = 1, 150 do
        local from, to = ends[i % 3 + 1], ends[i % 2 + 1]
        map:set(3, 3, i % 3)
        map:toward(from, to, mover)
        map:toward(from, wall)
        map:path(from, to, reused)
        field:retarget(from):flee():next(5, 5)
        field:next(5, 5)
        field:get(5, 5)
      end
    end
    collectgarbage "stop"
    local least = math.huge
    for _ = 1, 8 do -- the first rounds take memory, and LuaJIT's compile
      local before = collectgarbage "count"
      frames()
      least = math.min(least, collectgarbage "count" - before)
    end
    collectgarbage "restart"
    assert.equal(0, least)
  end)
end)
