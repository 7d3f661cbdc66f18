local help = require "spec.support.help"
local maze = require "maze"
local reference = require "spec.support.reference"

describe("the exact algorithms", function()
  it("give the published grids", function()
    for _, vector in ipairs(require "spec.support.vectors") do
      local algorithm, width, height, seed = vector[1], vector[2], vector[3], vector[4]
      local grid = algorithm == "backtracker" and maze(width, height, seed)
        or maze.new({ algorithm = algorithm, width = width, height = height, seed = seed }):grid()
      assert.equal(vector[5]:gsub("%s", "/"), help.rows(grid))
    end
  end)

  it("match plain Lua, and are perfect", function()
    local dice = help.dice(1)
    for _ = 1, 150 do
      local width, height, seed = dice(1, 30), dice(1, 30), dice(-1e6, 1e6) * dice(1, 1e6)
      local grid = maze(width, height, seed)
      assert.equal(help.rows(reference.backtracker(width, height, seed)), help.rows(grid))
      assert.is_true(help.is_perfect(grid))
      width, height = dice(1, 9), dice(1, 9)
      local m =
        maze.new { width = width, height = height, seed = seed, algorithm = "shuffled_backtracker" }
      assert.same(reference.shuffled_backtracker(width, height, seed), m:grid())
    end
  end)

  it("stick at multiples of the modulus in maze(), but not in maze.new", function()
    for _, seed in ipairs { 0, 2147483647, -2 * 2147483647 } do
      assert.same(reference.backtracker(6, 5, 0), maze(6, 5, seed))
      assert.same(maze(6, 5, 1234567891), maze.new({ width = 6, height = 5, seed = seed }):grid())
    end
    assert.same(maze(6, 5, 9), maze.new({ width = 6, height = 5, seed = 9 }):grid())
  end)
end)

describe("maze()", function()
  it("gives one value: rows of integers and nothing else", function()
    assert.equal(1, select("#", maze(2, 1, 1)))
    assert.equal(1, select("#", maze.generate(2, 1, 1, function() end)))
    assert.same({ { 1, 1, 1 }, { 1, 0, 1 }, { 1, 1, 1 } }, maze(1.0, 1))
    assert.equal("0", tostring(maze(1, 1)[2][2]))
  end)

  it("carves rows too long for one call from C, and long columns", function()
    assert.equal(help.rows(reference.backtracker(4100, 2, 5)), help.rows(maze(4100, 2, 5)))
    assert.is_true(help.is_perfect(maze(1, 20000, 5)))
  end)

  it("takes a whole float or a string of digits as that integer", function()
    for _, seed in ipairs { 7.0, "7", "+7", "007", 7 + 2147483647 } do
      assert.same(maze(9, 9, 7), maze(9, 9, seed))
    end
    -- 2^63 is 2 and 2^53 is 2^22, modulo 2^31 - 1.
    assert.same(maze(9, 9, 1), maze(9, 9, "9223372036854775807"))
    assert.same(maze(9, 9, -2), maze(9, 9, "-9223372036854775808"))
    assert.same(maze(9, 9, 2 ^ 22), maze(9, 9, 2 ^ 53))
    for _, hashed in ipairs { "9223372036854775808", " 2", "2.0", "0x2", "", "-" } do
      assert.are_not.same(maze(9, 9, 2), maze(9, 9, hashed))
    end
  end)

  it("draws a fresh seed each time, which repeats the maze even as text", function()
    local seen = {}
    for _ = 1, 500 do
      local grid = maze(4, 4)
      local seed = maze.seed_of(grid)
      assert.is_nil(seen[seed])
      assert.equal(help.rows(grid), help.rows(maze(4, 4, tostring(seed))))
      seen[seed] = true
    end
    assert.is_nil(maze.seed_of { { 1 } })
  end)

  it("leaves the collector as it found it", function()
    local function collects_after_a_large_grid()
      maze(700, 700, 1)
      local last, litter = 0, ("x"):rep(1e3)
      for _ = 1, 1e4 do
        if #{ litter:byte(1, -1) } > 0 and collectgarbage "count" < last then return true end
        last = collectgarbage "count"
      end
      return false
    end
    help.kilobytes_in_use()
    assert.is_true(collects_after_a_large_grid())
    help.kilobytes_in_use()
    collectgarbage "stop"
    local collected = collects_after_a_large_grid()
    collectgarbage "restart"
    assert.is_false(collected)
  end)

  it("prints as a picture, and a huge one as a corner", function()
    assert.equal("█▀▀▀█\n▀▀▀▀▀", tostring(maze(2, 1, 1)))
    local text = tostring(maze(300, 200, 1))
    assert.is_true(#text < 6000)
    assert.matches("601x401 tiles", text)
  end)

  it("refuses bad input at the caller's line", function()
    local sizes = {
      ["0"] = 0,
      ["-1"] = -1,
      ["1.5"] = 1.5,
      nan = 0 / 0,
      inf = math.huge,
      ['"4"'] = "4",
      ["a table"] = {},
    }
    for shown, size in pairs(sizes) do
      help.refuses(function()
        maze(size, 3)
      end, "width", "got " .. shown)
      help.refuses(function()
        maze.generate(3, size)
      end, "height", "got " .. shown)
    end
    for _, seed in ipairs { 1.5, 0 / 0, 2 ^ 60, true, {} } do
      help.refuses(function()
        maze(3, 3, seed)
      end, "seed")
    end
    help.refuses(function()
      maze()
    end, "width", "got nil")
    help.refuses(function()
      maze(3, 3, 1, "x")
    end, "show", '"x"')
    help.refuses(function()
      maze(4097, 4096)
    end, "16777216", "4097")
    help.refuses(function()
      maze.new { width = 16385, height = 16384 }
    end, "2^28", "16385")
    help.refuses(function()
      maze.new({ width = 4097, height = 4096, algorithm = "binary_tree" }):grid()
    end, "2^24")
    help.refuses(function()
      maze.new { width = 3, hieght = 3 }
    end, '"hieght"', 'did you mean "height"')
  end)
end)

describe("show", function()
  it("sees each frame of the rule in one live grid", function()
    for _, size in ipairs { { 1, 1 }, { 7, 5 }, { 20, 15 } } do
      local expected, actual, live = {}, {}, nil
      local function recorder(frames)
        return function(grid, ...)
          frames[#frames + 1], live = help.rows(grid) .. table.concat({ ... }, " "), grid
        end
      end
      reference.backtracker(size[1], size[2], 3, recorder(expected))
      local grid = maze(size[1], size[2], 3, recorder(actual))
      assert.equal(size[1] * size[2] - 1, #actual)
      assert.same(expected, actual)
      assert.is_true(#actual == 0 or rawequal(grid, live))
      actual = {}
      maze.new { width = size[1], height = size[2], seed = 3, show = recorder(actual) }
      assert.same(expected, actual)
    end
  end)

  it("may yield, raise, call maze, or be a callable table", function()
    local frames, run =
      0, coroutine.wrap(function()
        return "done", maze(5, 4, 7, function()
          coroutine.yield(maze(2, 2, 1, function() end))
        end)
      end)
    local result, grid = run()
    while result ~= "done" do
      frames, result, grid = frames + 1, run()
    end
    assert.same({ 19, maze(5, 4, 7) }, { frames, grid })
    local problem = {}
    local raiser = setmetatable({}, {
      __call = function()
        error(problem)
      end,
    })
    assert.equal(problem, select(2, pcall(maze, 3, 3, 1, raiser)))
  end)

  it("can't steer the carving by writing to the grid", function()
    local expected, actual = {}, {}
    reference.backtracker(6, 6, 4, function(_, ...)
      expected[#expected + 1] = { ... }
    end)
    maze(6, 6, 4, function(grid, ...)
      actual[#actual + 1], grid[4] = { ... }, nil
      grid[6][6] = 0
    end)
    assert.same(expected, actual)
  end)
end)
