local help = require "spec.support.help"
local maze = require "maze"

describe("maze.rng", function()
  it("draws whole numbers evenly, ends included", function()
    local rng, counts = maze.rng(1), { [-1] = 0, [0] = 0, 0, 0 }
    for _ = 1, 8000 do
      local number = rng:int(-1, 2)
      counts[number] = counts[number] + 1
    end
    for number = -1, 2 do
      assert.near(2000, counts[number], 150)
    end
    assert.equal("1", tostring(rng:int(1)))
    assert.is_true(rng:int(2 ^ 53) > 2 ^ 32)
  end)

  it("draws floats from 0 to below 1", function()
    local rng, sum = maze.rng "floats", 0
    for _ = 1, 4000 do
      local float = rng:float()
      assert.is_true(float >= 0 and float < 1)
      sum = sum + float
    end
    assert.near(2000, sum, 80)
  end)

  it("picks, and shuffles into every order alike", function()
    local rng, orders, picked = maze.rng(2), {}, {}
    for _ = 1, 6000 do
      local order = table.concat(rng:shuffle { "a", "b", "c" })
      orders[order], picked[rng:pick { "x", "y" }] = (orders[order] or 0) + 1, true
    end
    for _, order in ipairs { "abc", "acb", "bac", "bca", "cab", "cba" } do
      assert.near(1000, orders[order], 120)
    end
    assert.same({ x = true, y = true }, picked)
    assert.is_nil(rng:pick {})
  end)

  it("has sub-streams that earlier draws don't move", function()
    local fresh, used = maze.rng(3), maze.rng "3"
    used:float()
    assert.equal(fresh:stream("loot"):float(), used:stream("loot"):float())
    assert.equal(fresh:stream(2):float(), fresh:stream(2.0):float())
    assert.not_equal(fresh:stream("loot"):float(), fresh:stream("walls"):float())
  end)

  it("resumes from its dump", function()
    local rng = maze.rng()
    rng:float()
    local resumed = maze.rng(rng:dump())
    assert.same(
      { rng:float(), rng:stream("a"):float() },
      { resumed:float(), resumed:stream("a"):float() }
    )
  end)

  it("is SplitMix64", function()
    -- From state 1234567 its first output is 6457827717110365317, whose top 53 bits are these.
    local rng = maze.rng { format = 1, seed = 0, state = ("0"):rep(26) .. "12d687" }
    assert.equal(3153236189995295, rng:float() * 2 ^ 53)
  end)

  it("refuses bad input", function()
    local rng = maze.rng(1)
    help.refuses(function()
      rng:int(5, 4)
    end, "max", "got 4")
    help.refuses(function()
      rng:int(1.5)
    end, "max", "1.5")
    help.refuses(function()
      rng.int(5)
    end, "colon")
    help.refuses(function()
      rng:shuffle "abc"
    end, "list")
    help.refuses(function()
      rng:stream()
    end, "name")
    help.refuses(function()
      maze.rng { format = 1, seed = 1, state = "xyz" }
    end, "damaged")
    help.refuses(function()
      maze.rng { format = 2 }
    end, "format 2", "newer")
  end)
end)

describe("rng:float with bounds", function()
  it("stretches the draw that it would give without", function()
    local plain, ranged = maze.rng(5), maze.rng(5)
    for _ = 1, 100 do
      assert.equal(-2 + 8 * plain:float(), ranged:float(-2, 6))
      assert.equal(4 * plain:float(), ranged:float(4))
    end
    assert.equal(3, ranged:float(3, 3))
  end)

  it("stays below its maximum where rounding would reach it", function()
    local rng = maze.rng(1)
    for _ = 1, 100 do
      assert.equal(2 ^ 53 - 1, rng:float(2 ^ 53 - 1, 2 ^ 53))
    end
  end)

  it("refuses bounds that are no range", function()
    for _, bounds in ipairs { { 2, 1 }, { 0, 0 / 0 }, { 0, math.huge }, { 0, "9" }, { -1 } } do
      help.refuses(function()
        maze.rng(1):float(bounds[1], bounds[2])
      end, "max must be a number")
    end
  end)
end)

describe("rng:pick with weights", function()
  it("picks in proportion, and never a weight of 0", function()
    local rng, counts = maze.rng(1), { a = 0, b = 0 }
    for _ = 1, 4000 do
      local name = rng:pick({ "never", "a", "b", "nor" }, { 0, 0.5, 1.5, 0 })
      counts[name] = counts[name] + 1
    end
    assert.near(1000, counts.a, 110) -- four standard deviations
    assert.is_nil(rng:pick({}, {}))
  end)

  it("refuses weights that don't fit", function()
    for _, weights in ipairs { { 1 }, { 0, 0 }, { 1, -1 }, { 1, "2" }, { a = 1, b = 2 } } do
      help.refuses(function()
        maze.rng(1):pick({ "a", "b" }, weights)
      end, "weights")
    end
  end)
end)
