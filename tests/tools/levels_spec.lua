-- What a level keeps in the formats that need the tools.
local maze = require "maze"
local puzzles = require "spec.support.puzzles"

local CAST = {
  c = { "coin", gives = "coin" },
  T = { "toll", spends = "coin", count = 2 },
  l = { "lever", toggles = "power" },
}

local function through(format, map)
  return assert(maze.decode(assert(maze.render(map, format))))
end

describe("rules", function()
  for _, format in ipairs { "json", "png" } do
    it("travel through " .. format, function()
      local toll = puzzles.drawn("ccS.T.E", CAST)
      local moat = puzzles.drawn("l..S.~E", CAST):set_kind(2, { needs = "power" })
      assert.equal(2 + 6, select(2, maze.verify(through(format, toll))))
      assert.equal(3 + 6, select(2, maze.verify(through(format, moat))))
    end)
  end
end)

describe("halls", function()
  it("travel through JSON, with their doorways, neighbours and depths", function()
    local level = assert(maze.level { width = 44, height = 26, seed = 1, style = "halls" })
    assert.is_true(#level.halls[1].doorways > 0)
    assert.same(level.halls, through("json", level).halls)
  end)
end)
