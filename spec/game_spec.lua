local help = require "spec.support.help"
local maze = require "maze"
local support = require "spec.support.play"

local drawn = support.drawn
local listen = support.listen
local play = support.moves

describe("a game", function()
  it("takes keys, opens doors, goes deeper and is won, leaving its maps alone", function()
    local first, second = drawn "aSAE", drawn "SAE\n.#.\n..."
    local before, game = first:dump(), maze.game { first, second }
    local heard = listen(game)
    play(game, "urlrrrr")
    assert.equal(
      "bump:2 bump:3 move:1 pickup:key move:2 move:3 door:door move:4 level:2 bump:2",
      table.concat(heard, " ")
    )
    assert.same({ "playing", 2, 4 }, { game.status, game.depth, game.turn })
    assert.equal("won", play(game, "ddrruu").status)
    assert.same({ "win", false }, { heard[#heard], game:move "down" })
    assert.same(before, first:dump())
  end)

  it("takes its levels from a function, whose failure is no win", function()
    local function levels(depth)
      if depth == 3 then return nil, "no room" end
      return drawn "SE"
    end
    local game = play(maze.game(levels), "r")
    help.refuses(function()
      game:move "right"
    end, "level 3: no room")
    assert.same({ "playing", 1 }, { game.status, game.player.x })
    assert.equal(
      "won",
      play(
        maze.game(function(depth)
          return depth == 1 and drawn "SE" or nil
        end),
        "r"
      ).status
    )
  end)

  it("has fog, which remembers, and which shut doors hold", function()
    local game = maze.game(drawn "..aS.A...E", { sight = 3 })
    assert.same({ true, true, false }, { game:sees(1, 1), game:sees(6, 1), game:sees(7, 1) })
    play(game, "lrr")
    assert.same(
      { false, true, false },
      { game:sees(1, 1), game:remembers(1, 1), game:remembers(7, 1) }
    )
    assert.is_true(play(game, "r"):sees(9, 1))
  end)

  it("has enemies that chase what they see, until the player is dead", function()
    local game = maze.game(drawn "S..e#e", { health = 2 })
    local heard, near, walled = listen(game), game.map.entities[2], game.map.entities[3]
    play(game, "...")
    assert.same({ 2, 6, 1 }, { near.x, walled.x, game.player.health })
    assert.equal("lost", play(game, "..").status)
    assert.same({ "hurt:enemy", "hurt:enemy", "lose" }, heard)
  end)

  it("lets the player strike, and keeps enemies behind shut doors", function()
    local game = play(maze.game(drawn "Sa.A.eE"), "r...")
    assert.equal(6, game.map:find("enemy").x)
    play(game, "rrr")
    assert.same({ 4, 3 }, { game.player.x, game.player.health, game.map:find "enemy" })
    game = maze.game(drawn "S.Ae"):define("enemy", {
      turn = function()
        return "left"
      end,
    })
    assert.equal(4, play(game, "...").map:find("enemy").x)
  end)

  it("has users' own kinds", function()
    local game, touched = maze.game(drawn "oS$e..E"), {}
    local function note(entity)
      touched[#touched + 1] = entity.kind
    end
    game
      :define("coin", { pickup = true, touch = note })
      :define("rock", { solid = true, touch = note })
    game:define("enemy", {
      turn = function()
        return "right"
      end,
    })
    play(game, "lr")
    assert.same(
      { { "rock", "coin" }, 5 },
      { touched, game.map:find("enemy").x, game.map:find "coin" }
    )
    game:finish "lost"
    assert.matches("level 1, turn 1, health 3: lost", tostring(game))
  end)

  it("is lost when a script takes the last health, by a bump or at the exit", function()
    local function spike(_, game)
      game.player.health = 0
    end
    assert.equal(
      "lost",
      play(maze.game(drawn "oSE"):define("rock", { solid = true, touch = spike }), "lr").status
    )
    local level = drawn "SE"
    table.insert(level.entities, { kind = "trap", x = 2, y = 1 })
    assert.equal("lost", play(maze.game(level):define("trap", { touch = spike }), "r").status)
  end)

  it("keeps enemies off each other, and doors opaque whatever tile 1 is", function()
    local game = play(maze.game(drawn "S...ee", { health = 9 }), ".....")
    assert.same({ 2, 3 }, { game.map.entities[2].x, game.map.entities[3].x })
    local glass = drawn("SA."):set_kind(1, { opaque = false }):set_kind(7, { opaque = true })
    assert.is_false(maze.game(glass):sees(3, 1))
  end)

  it("refuses bad input", function()
    help.refuses(function()
      maze.game(drawn "..E")
    end, "start")
    help.refuses(function()
      maze.game(drawn "SE"):move "north"
    end, "direction", "north")
    help.refuses(function()
      maze.game(drawn "SE"):on("picup", print)
    end, 'did you mean "pickup"')
  end)
end)
