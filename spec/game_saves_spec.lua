local help = require "spec.support.help"
local maze = require "maze"
local support = require "spec.support.play"

local add = support.add
local drawn = support.drawn
local place = support.place
local play = support.moves

local DIRECTIONS = { "up", "right", "down", "left" }

-- Scripts that edit the Map, move the player, change levels and add entities, all by the game's own dice.
local function add_scripts(game)
  local rng = game.rng
  local function tile()
    return rng:int(game.map.width), rng:int(game.map.height)
  end
  game:define("monster", { hostile = true, speed = 0.5, mover = { size = 2, costs = { 1 } } })
  game:define("bat", {
    solid = true,
    speed = 2,
    turn = function(bat)
      return game:chase(bat) or DIRECTIONS[rng:int(4)]
    end,
  })
  game:on("move", function()
    local x, y = tile()
    local roll = rng:int(12)
    if roll <= 3 then game.map:set(x, y, roll - 1) end
    if roll == 4 then game:go(rng:int(3)) end
    if roll == 5 then add(game.map, ({ "enemy", "monster", "bat" })[rng:int(3)], x, y) end
    if roll == 6 then game:give("key", 1) end
  end)
  game:on("bump", function()
    game.data.bumps = (game.data.bumps or 0) + 1
    game.player.x, game.player.y = tile()
  end)
  return game
end

-- Plays a turn, and gives all that can be told of the game after it.
local function play_turn(game)
  local hint = game:hint()
  game:move(game.rng:int(4) == 1 and hint or DIRECTIONS[game.rng:int(4)])
  local words =
    { tostring(game), place(game.player), game:has "coin", game:has "red", game:has "key" }
  for y = 1, game.map.height do
    for x = 1, game.map.width do
      local fog = game:remembers(x, y) and "+" or "-"
      words[#words + 1] = (game:sees(x, y) and "!" or fog) .. game.map:get(x, y) .. #game:at(x, y)
    end
  end
  return table.concat(words, " ")
end

describe("a saved game", function()
  it("resumes exactly from its dump, and replays", function()
    local function levels(depth)
      return maze.level {
        width = 21,
        height = 21,
        seed = depth,
        locks = 1,
        enemies = 4,
        style = "cave",
      }
    end
    for _, source in ipairs { levels, { levels(1), levels(2), levels(3) } } do
      local function advance(game, turns)
        for _ = 1, turns do
          game:move(game.rng:int(4) == 1 and "up" or game:hint() or "up")
        end
        return game
      end
      local straight, halted =
        advance(maze.game(source, { health = 99 }), 150),
        advance(maze.game(source, { health = 99 }), 35)
      local resumed = maze.game(halted:dump(), { levels = source == levels and levels or nil })
      assert.same(straight:dump(), advance(resumed, 115):dump())
      assert.is_true(resumed.depth > 1)
    end
  end)

  it("opens a format 1 dump, and refuses a damaged one", function()
    local map = { format = 1, width = 3, height = 1, tiles = { { 0, 0, 0 } }, kinds = {} }
    map.entities = { { kind = "door", id = 1, x = 2, y = 1 }, { kind = "exit", x = 3, y = 1 } }
    local stored = {
      format = 1,
      status = "playing",
      depth = 2,
      turn = 9,
      sight = 8,
      map = map,
      seen = { "001" },
      ahead = {},
    }
    stored.player, stored.data = { x = 1, y = 1, health = 2, keys = { 1 } }, { coins = 4 }
    stored.rng = { format = 1, seed = 1, state = ("0"):rep(32) }
    assert.same(stored, maze.game(stored):dump())
    assert.equal("won", play(maze.game(stored), "rr").status)
    for word, damage in pairs {
      newer = { format = 99 },
      seen = { seen = { "0" } },
      ["player.x"] = { player = { x = 9 } },
      levels = { ahead = false },
      ["target.x"] = {
        map = help.merged(map, { entities = { { kind = "enemy", x = 3, y = 1, target = {} } } }),
      },
    } do
      help.refuses(function()
        maze.game(help.merged(stored, damage))
      end, word)
    end
  end)

  it("has the live game's future from any turn, whatever hooks do", function()
    local TURNS = 20
    local dice = help.dice(21)
    local with_levels_left = 0
    for seed = 1, 10 do
      local maps = { support.puzzle(dice), support.puzzle(dice), support.puzzle(dice) }
      local function make_level(depth)
        return maps[depth]
      end
      local levels = seed % 2 == 0 and make_level or nil
      local options = { seed = seed, health = 99, sight = 3, diagonal = seed % 3 == 0 }
      local live = add_scripts(maze.game(levels or maps, options))
      local saved = add_scripts(maze.game(levels or maps, options))
      local future = {}
      for turn = 1, TURNS do
        future[turn] = play_turn(live)
      end
      local last = live:dump()
      for first = 1, TURNS do
        local resumed = add_scripts(maze.game(saved:dump(), { levels = levels }))
        for turn = first, TURNS do
          assert.equal(future[turn], play_turn(resumed))
        end
        assert.same(last, resumed:dump())
        play_turn(saved)
      end
      if last.levels then with_levels_left = with_levels_left + 1 end
    end
    assert.is_true(with_levels_left >= 5)
  end)

  it("of 0.1.0 resumes, and ends as it did there", function()
    local stored = require "spec.support.saved_game"
    local game = maze.game(stored)
    assert.same(stored, game:dump())
    play(game, ("r"):rep(6) .. "lrrr")
    assert.equal("game on level 3, turn 15, health 3: won", tostring(game))
    assert.equal(155, game.rng:int(1000))
  end)

  it("has format 2 only if 0.1.0 would play it wrongly", function()
    local function format_after(change)
      local game = maze.game { drawn "SaE", drawn "S.E" }
      change(game)
      return game:dump().format
    end
    assert.equal(
      1,
      format_after(function(game)
        play(game, "rr")
      end)
    )
    assert.equal(
      1,
      format_after(function(game)
        game:give "coin"
        game:give("coin", -1)
      end)
    )
    assert.equal(
      2,
      format_after(function(game)
        game:give "coin"
      end)
    )
    assert.equal(
      2,
      format_after(function(game)
        game.diagonal = true
      end)
    )
    assert.equal(
      2,
      format_after(function(game)
        play(game, "rr"):go(1)
      end)
    )
    assert.equal(
      2,
      format_after(function(game)
        game.map:define("key", { keep = true })
      end)
    )
    assert.equal(
      2,
      format_after(function(game)
        game.map:link({ 1, 1 }, { 3, 1 })
      end)
    )
  end)
end)
