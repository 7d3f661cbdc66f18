local maze = require "maze"
local support = require "spec.support.play"

local add = support.add
local drawn = support.drawn
local place = support.place
local play = support.moves

-- The places of the one entity of a kind, after each of so many turns.
local function trail(game, kind, turns)
  local entity = game.map:find(kind)
  local places = {}
  for turn = 1, turns do
    game:wait()
    places[turn] = place(entity)
  end
  return table.concat(places, " ")
end

-- Water is tile 2, which can be seen across.
local function flood(map, x, top, bottom)
  map:set_kind(2, { solid = true, opaque = false })
  for y = top, bottom do
    map:set(x, y, 2)
  end
  return map
end

describe("enemies", function()
  it("go around a shut door, and through an open one", function()
    for is_open, expected in pairs { [false] = "4,2 3,2 2,2", [true] = "3,1 2,1 2,1" } do
      local game = maze.game(drawn "S.Ae\n....")
      game.map:find("door").open = is_open
      game.map:find("enemy").target = { x = 1, y = 1 }
      assert.equal(expected, trail(game, "enemy", 3))
    end
  end)

  it("go around solid things and each other", function()
    local game = maze.game(drawn "S.oe\n...."):define("rock", { solid = true })
    assert.equal("4,2 3,2 2,2", trail(game, "enemy", 3))
    game = maze.game(drawn "S.me\n...."):define("monster", { hostile = true })
    assert.equal("4,2 3,2 2,2", trail(game, "enemy", 3))
  end)

  it("surround the player and never share a tile, be they few or many", function()
    for _, count in ipairs { 12, 400 } do
      local map = support.field(40, 40, 2, 2, "torus")
      for i = 0, count - 1 do
        add(map, "enemy", 40 - i % 20, 40 - math.floor(i / 20))
      end
      local game = maze.game(map, { health = 999, sight = 40 })
      for _ = 1, 14 do
        game:wait()
        local is_taken = {}
        for _, enemy in ipairs(game.map:find_all "enemy") do
          assert(not is_taken[place(enemy)], "two enemies are on " .. place(enemy))
          is_taken[place(enemy)] = true
        end
      end
      assert.same(
        { 1, 1, 1, 1 },
        { #game:at(1, 2), #game:at(3, 2), #game:at(2, 1), #game:at(2, 3) }
      )
    end
  end)

  it("find the gap in a long row of rocks", function()
    local map = support.field(12, 400, 4, 200):define("rock", { solid = true })
    for y = 1, 400 do
      if y ~= 212 then add(map, "rock", 6, y) end
    end
    add(map, "enemy", 8, 200)
    local steps_to_the_player = 12 + 4 + 12
    assert.equal(2, play(maze.game(map), ("."):rep(steps_to_the_player)).player.health)
  end)

  it("set nothing off, and are stopped by tiles that are shut to the player", function()
    local map = drawn("S..$le"):define("coin", { gives = "coin" })
    map:define("lever", { toggles = "red" }):set_kind(2, { needs = "red" })
    map:set(3, 1, 2)
    local game = maze.game(map)
    assert.equal("5,1 4,1 4,1", trail(game, "enemy", 3))
    assert.same({ 0, 0, 2 }, { game:has "coin", game:has "red", #game:at(4, 1) })
    game:give "red"
    assert.equal("3,1", trail(game, "enemy", 1))
  end)

  it("follow links and cross wraps", function()
    local map = flood(drawn "S....e", 4, 1, 1)
    map:link({ x = 5, y = 1 }, { x = 2, y = 1 })
    assert.equal("5,1 2,1", trail(maze.game(map), "enemy", 2))
    map = support.field(9, 1, 3, 1, "cylinder")
    add(map, "enemy", 8, 1)
    assert.equal("9,1 1,1 2,1", trail(maze.game(map), "enemy", 3))
  end)

  it("come to the bank of a moat, and cross it if they fly", function()
    local moat = flood(drawn "S....e", 3, 1, 1)
    assert.equal("5,1 4,1 4,1", trail(maze.game(moat), "enemy", 3))
    local game = maze.game(moat):define("enemy", { mover = { costs = { [2] = 1 } } })
    assert.equal("5,1 4,1 3,1", trail(game, "enemy", 3))
  end)

  it("step diagonally if their mover does", function()
    local game = maze.game(drawn "S..\n...\n..e"):define("enemy", { mover = { diagonal = true } })
    assert.same({ "2,2 2,2", 2 }, { trail(game, "enemy", 2), game.player.health })
  end)

  it("need a wide gap if they are large, and strike and are struck on any tile", function()
    local ogre = { hostile = true, mover = { size = 2 } }
    local narrow = flood(drawn "....m.\nS.....", 3, 1, 1)
    assert.equal("4,1 4,1", trail(maze.game(narrow):define("monster", ogre), "monster", 2))
    local game = maze.game(drawn "...m.\nS...."):define("monster", ogre)
    assert.same({ "3,1 2,1 2,1", 2 }, { trail(game, "monster", 3), game.player.health })
    assert.equal("monster", game:at(3, 2)[1].kind)
    assert.is_nil(play(game, "r").map:find "monster")
  end)

  it("move as often as their speed says", function()
    local trails = { [0] = "9,1 9,1 9,1", [0.5] = "9,1 8,1 8,1", [1.5] = "8,1 6,1 5,1" }
    for speed, expected in pairs(trails) do
      local game = maze.game(drawn "S.......e"):define("enemy", { speed = speed })
      assert.equal(expected, trail(game, "enemy", 3))
    end
  end)

  it("still follow the player once they are made peaceful", function()
    local game = maze.game(drawn "S..e"):define("enemy", { hostile = false })
    assert.same({ "3,1 2,1 2,1", 3 }, { trail(game, "enemy", 3), game.player.health })
  end)

  it("are gone as soon as a script takes their health", function()
    local game = maze.game(drawn "Se")
    game.map:find("enemy").health = 0
    assert.same({ 3 }, { play(game, ".").player.health, game.map:find "enemy" })
  end)
end)
