local help = require "spec.support.help"
local maze = require "maze"
local reference = require "spec.support.reference"

describe("a carver", function()
  it("tells what each step opened, and is true exactly while more remain", function()
    local carver, steps = maze.carver { width = 6, height = 4, seed = 5 }, 0
    local live = carver:grid()
    reference.backtracker(6, 4, 5, function(grid, x, y, wall_x, wall_y)
      steps = steps + 1
      assert.equal(steps < 23, carver:step())
      assert.same(grid, live)
      local from, to =
        carver.maze:room(wall_x - x / 2, wall_y - y / 2), carver.maze:room(x / 2, y / 2)
      assert.same(
        { { from = from, to = to, open = true, x = x, y = y, wall_x = wall_x, wall_y = wall_y } },
        carver:changes()
      )
    end)
    assert.is_false(carver:step())
    assert.same({}, carver:changes())
    assert.equal(live, carver:grid())
    assert.equal(carver:finish(), carver:finish())
  end)

  it("ends with its last passage, whatever the algorithm", function()
    for _, algorithm in ipairs(maze.algorithms) do
      local carver, steps =
        maze.carver { width = 5, height = 5, seed = 1, algorithm = algorithm }, 1
      while carver:step() do
        steps = steps + 1
      end
      assert.equal(algorithm == "division" and 16 or 24, steps, algorithm)
    end
  end)

  it("ends with its last passage, even with much left to look through", function()
    for _, algorithm in ipairs { "backtracker", "wilson", "true_prim" } do
      local carver = maze.carver { width = 200, height = 200, seed = 1, algorithm = algorithm }
      repeat
      until not carver:step()
      assert.equal(1, #carver:changes(), algorithm)
    end
  end)

  it("gives a true grid when it is first asked midway", function()
    local early, late =
      maze.carver { width = 9, height = 9, seed = 1 },
      maze.carver { width = 9, height = 9, seed = 1 }
    early:grid()
    early:step(30)
    late:step(30)
    assert.equal(30, #late:changes())
    assert.same(early:grid(), late:grid())
    assert.matches("30 walls changed", tostring(late))
  end)

  it("runs beside many others", function()
    local carvers = {}
    for seed = 1, 50 do
      carvers[seed] = maze.carver { width = 7, height = 7, seed = seed }
    end
    for turn = 1, 50 * 48 do
      carvers[turn % 50 + 1]:step()
    end
    for seed, carver in ipairs(carvers) do
      assert.same(maze(7, 7, seed), carver:grid())
    end
  end)

  it("cuts a long random walk into steps that carve nothing", function()
    local carver, empty =
      maze.carver { width = 2000, height = 1, seed = 1, algorithm = "wilson" }, 0
    while carver:step() do
      empty = empty + (carver:changes()[1] and 0 or 1)
    end
    assert.is_true(empty > 10)
    assert.equal(2000, #carver:finish():solve())
  end)

  it("goes on after a hook has raised, and lets a hook step it", function()
    local carver, calls
    local function show()
      calls = calls + 1
      if calls == 3 then error "once" end
      if calls == 5 then carver:step(4) end
    end
    carver, calls = maze.carver { width = 5, height = 5, seed = 2, show = show }, 0
    assert.is_false(pcall(carver.finish, carver))
    assert.same(maze(5, 5, 2), carver:finish():grid())
    assert.equal(24, calls)
  end)

  it("keeps a hook's edits, in the live grid too", function()
    local carver = maze.carver {
      width = 5,
      height = 5,
      seed = 2,
      on_change = function(m)
        m:link(24, 25)
      end,
    }
    local grid = carver:grid()
    assert.same(carver:finish():grid(), grid)
    assert.equal(0, grid[10][9])
  end)

  it("reports progress on a long job", function()
    local shares = {}
    maze.carver({ width = 3000, height = 3000, algorithm = "eller" }):finish(function(share)
      shares[#shares + 1] = share
    end)
    assert.near(0.47, shares[1], 0.05)
    assert.near(0.93, shares[2], 0.05)
  end)

  it("can be had again from a Maze", function()
    local m = maze.new { width = 6, height = 6, algorithm = "kruskal", braid = 0.5 }
    assert.same(m:grid(), m:replay():finish():grid())
  end)
end)

describe("a user's algorithm in a carver", function()
  local function corridor(m)
    for room = 2, #m:rooms() do
      m:link(room - 1, room)
    end
  end

  it("runs a link at a time", function()
    local carver = maze.carver { width = 4, height = 1, algorithm = corridor }
    for step = 1, 3 do
      assert.equal(step < 3, carver:step())
      assert.equal(step, carver.maze:stats().passages)
    end
  end)

  it("may yield to end a step, or link from a coroutine of its own", function()
    local carver = maze.carver {
      width = 3,
      height = 1,
      algorithm = function(m)
        coroutine.yield()
        coroutine.wrap(corridor)(m)
      end,
    }
    assert.same({ true, 0 }, { carver:step(), #carver:changes() })
    assert.same({ false, 2 }, { carver:step(5), #carver:changes() })
  end)

  it("passes on its error, and never passes for finished", function()
    local carver = maze.carver {
      width = 3,
      height = 1,
      algorithm = function(m)
        m:link(1, 3)
      end,
    }
    help.refuses(function()
      carver:step()
    end, "neighbours", "1 and 3")
    help.refuses(function()
      carver:finish()
    end, "raised an error")
  end)
end)
