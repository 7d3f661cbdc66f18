local help = require "spec.support.help"
local maze = require "maze"

describe("maze.world", function()
  it("is one perfect maze over chunks -4 to 4, and over -13 to 13", function()
    for seed = 1, 12 do
      local width, height, reach = 2 + seed % 4 * 2, 2 + seed % 3 * 2, seed % 4 == 0 and 13 or 4
      local world = maze.world {
        width = width,
        height = height,
        seed = seed,
        algorithm = maze.algorithms[seed],
      }
      local count = 2 * reach + 1
      local grid = world
        :map(1 - reach * width + 1, 1 - reach * height + 1, count * width - 1, count * height - 1)
        :grid()
      assert.is_true(help.is_perfect(grid), seed)
    end
  end)

  it("can be a strip, which is one perfect maze over any run of chunks", function()
    for seed = 1, 10 do
      local world = maze.world { width = 8, height = 6, seed = seed, strip = true }
      assert.is_true(help.is_perfect(world:map(8 * (seed - 9) ^ 9 + 1, -3, 80, 14):grid()))
    end
  end)

  it("has no loop anywhere", function()
    local world, dice = maze.world { width = 4, height = 4, seed = "far" }, help.dice(1)
    for _, seam in ipairs { 0, 40, -121, 1e9, (3 ^ 19 - 1) / 2, -(3 ^ 18 - 1) / 2 } do
      local grid = world:map(seam * 4 - 30, dice(-1e9, 1e9), 70, 70):grid()
      assert.equal(0, select(2, help.floor_parts(grid)))
    end
  end)

  it("gives the same tiles by chunk, by window and singly, in any order", function()
    local one, other =
      maze.world { width = 6, height = 4, seed = 7 },
      maze.world { width = 6, height = 4, seed = "7", cache = 1 }
    for _, at in ipairs { { 0, 0 }, { -1, -1 }, { 1e9, -1e9 }, { 3, -5 } } do
      local chunk, x, y = one:chunk(at[1], at[2]), at[1] * 6 + 1, at[2] * 4 + 1
      assert.same(chunk:grid(), other:map(x - 2, y - 2, 9, 9):crop(3, 3, 6, 4):grid())
      for i = 0, 23 do
        assert.equal(
          chunk:get(i % 6 + 1, math.floor(i / 6) + 1),
          other:get(x + i % 6, y + math.floor(i / 6))
        )
      end
      chunk:set(2, 2, 9)
      assert.same({ 1, 0 }, { one:get(x, y), one:get(x + 1, y + 1) })
    end
  end)

  it("keeps memory flat on an endless walk", function()
    local world, sizes = maze.world { width = 64, height = 64, seed = 1, cache = 20 }, {}
    for leg = 1, 2 do
      for cx = leg * 1000, leg * 1000 + 999 do
        world:get(cx * 64, 0)
      end
      sizes[leg] = help.kilobytes_in_use()
    end
    assert.near(sizes[1], sizes[2], 500) -- kilobytes; the chunks of a leg are 4000
  end)

  it("refuses bad input", function()
    help.refuses(function()
      maze.world { width = 5, height = 4 }
    end, "width", "even")
    help.refuses(function()
      maze.world { width = 4, height = 4, braid = 1 }
    end, "braid")
    help.refuses(function()
      maze.world { width = 4, height = 4, algorithm = "x" }
    end, "algorithm")
    help.refuses(function()
      maze.world({ width = 2, height = 2 }):map(1, 1, 4000, 4000)
    end, "2^18")
  end)
end)
