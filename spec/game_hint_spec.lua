local help = require "spec.support.help"
local maze = require "maze"
local support = require "spec.support.play"

local add = support.add
local drawn = support.drawn

-- Follows the hints, and gives how many moves that took.
local function follow(game, most)
  for moves = 1, most do
    game:move((assert(game:hint())))
    if game.status ~= "playing" then return moves end
  end
end

describe("game:hint", function()
  it("wins a level in as many moves as verify", function()
    local game = maze.game(maze.level { width = 31, height = 21, seed = 3, locks = 2 })
    local _, steps = maze.verify(game.map)
    for _ = 1, steps do
      game:move(game:hint())
    end
    assert.same({ "won" }, { game.status, game:hint() })
  end)

  it("goes around solid things, and has none if they bar the way", function()
    local game = maze.game(drawn "SoE\n..."):define("rock", { solid = true })
    assert.equal("1,1 1,2 2,2 3,2 3,1", help.trail(select(2, game:hint())))
    assert.is_nil(maze.game(drawn("SoE"):define("rock", { solid = true })):hint())
  end)

  it("leads through enemies, which can be struck down", function()
    assert.equal(3, follow(maze.game(drawn "SeE"), 3))
  end)

  it("counts what the player has", function()
    local game = maze.game(drawn "a.SAE")
    assert.equal("left", (game:hint()))
    game:give("key", 1, 1)
    assert.equal("right", (game:hint()))
  end)

  it("leads off an exit and back, for a player who was put on it", function()
    local game = maze.game(drawn "SE")
    game:go(1, { x = 2, y = 1 })
    assert.equal(2, follow(game, 2))
  end)

  it("wins from wherever it has a walk, with levers, tolls, spans, links and wraps", function()
    local dice = help.dice(13)
    local wins = 0
    for _ = 1, 300 do
      local game = maze.game(support.puzzle(dice), { diagonal = dice(1, 3) == 1 })
      for _ = 1, dice(0, 6) do
        game:move(({ "up", "right", "down", "left" })[dice(1, 4)])
      end
      local _, walk = game:hint()
      if walk then
        assert.same({ #walk - 1, "won" }, { follow(game, #walk), game.status })
        wins = wins + 1
      end
    end
    assert.is_true(wins > 100)
  end)

  it("keeps to one win where the shortest is beyond a search, while that still wins", function()
    local dice = help.dice(5)
    local map = support.field(15, 15, 1, 1)
    map:define("coin", { gives = "coin" }):define("exit", { needs = "coin", count = 60 })
    add(map, "exit", 15, 15)
    for _ = 1, 60 do
      add(map, "coin", dice(2, 14), dice(2, 14))
    end
    local game = maze.game(map)
    local _, walk = game:hint()
    follow(game, 10)
    local resumed = maze.game(game:dump())
    assert.equal(#walk, #resumed:dump().plan)
    local moves = follow(resumed, #walk - 11)
    assert.equal("won", resumed.status)
    assert.equal(moves, follow(maze.game(game:dump()), moves))
    game.map:set(15, 15, 1)
    assert.is_nil(game:hint())
  end)
end)
