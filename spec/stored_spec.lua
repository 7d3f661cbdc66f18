-- Users' own data in dumps: it comes back the same, or it is refused when it is saved.
local help = require "spec.support.help"
local maze = require "maze"

local function corridor(...)
  local map = assert(maze.parse "#S...E#")
  for _, entity in ipairs { ... } do
    entity.x, entity.y = #map.entities + 1, 1
    table.insert(map.entities, entity)
  end
  return map
end

-- Through text, so that nothing is shared by accident.
local function reloaded(map)
  return maze.map(help.load(maze.render(map, "lua"))())
end

local function subclass(parent, fields)
  fields.__index, fields.super = fields, parent
  return setmetatable(fields, parent)
end

describe("an instance of a class", function()
  local Actor = subclass(nil, { kind = "actor", health = 1, speed = 2, act = print })
  local Goblin = subclass(Actor, { kind = "enemy", health = 5, speed = print })

  it("keeps the data that it inherits, and not its methods", function()
    local goblin = setmetatable({ pet = setmetatable({ health = 3 }, Actor) }, Goblin)
    local pet = { kind = "actor", health = 3, speed = 2 }
    local expected = { kind = "enemy", x = 3, y = 1, health = 5, pet = pet }
    assert.same(expected, reloaded(corridor(goblin)).entities[3])
    assert.same(expected, maze.game(maze.game(corridor(goblin)):dump()).map.entities[3])
  end)

  it("may name its class in a field of its own", function()
    local methods = { kind = "bat", fly = print }
    methods.__index = methods
    local Bat = setmetatable({ methods = methods }, { __call = print })
    local map = corridor(setmetatable({ class = Bat }, methods), { kind = "hero", class = "monk" })
    assert.same({ kind = "bat", x = 3, y = 1 }, reloaded(map).entities[3])
    assert.equal("monk", reloaded(map).entities[4].class)
  end)

  it("keeps a field that holds the plain table that it inherits from", function()
    local species = { kind = "rat", health = 2 }
    local rat = reloaded(corridor(setmetatable({ species = species }, { __index = species })))
    assert.same({ kind = "rat", x = 3, y = 1, health = 2, species = species }, rat.entities[3])
  end)

  it("leaves out a field that holds an ancestor with methods", function()
    local Bat = setmetatable({ kind = "bat" }, { __index = { fly = print } })
    local bat = reloaded(corridor(setmetatable({ class = Bat }, { __index = Bat })))
    assert.same({ kind = "bat", x = 3, y = 1 }, bat.entities[3])
  end)

  it("is kept as a game's data and player too", function()
    local game = maze.game(corridor())
    setmetatable(game.data, { __index = { coins = 7 } })
    setmetatable(game.player, { __index = { name = "Ada" } })
    local resumed = maze.game(game:dump())
    assert.same({ 7, "Ada" }, { resumed.data.coins, resumed.player.name })
  end)
end)

describe("a table that is held in several places", function()
  it("is one table again, however often it is saved", function()
    local alarm = { rung = false, log = {} }
    local Guard = subclass(nil, { kind = "guard", alarm = alarm })
    local map = corridor(
      setmetatable({}, Guard),
      setmetatable({}, Guard),
      { kind = "bell", logs = { alarm.log } }
    )
    local all = reloaded(reloaded(map)).entities
    assert.same({ rung = false, log = {} }, all[3].alarm)
    assert.equal(all[3].alarm, all[4].alarm)
    assert.equal(all[3].alarm.log, all[5].logs[1])
  end)

  it("makes the dump format 2, which older releases refuse", function()
    local state = {}
    local dump = corridor({ kind = "a", state = state }, { kind = "b", state = state }):dump()
    local sharing = { at = { "entities", 4, "state" }, same_as = { "entities", 3, "state" } }
    assert.same({ 2, { sharing } }, { dump.format, dump.shared })
    for _, path in ipairs { { "entities", 4 }, { "entities", 9, "state" }, {}, "x" } do
      sharing.at = path
      help.refuses(function()
        maze.map(help.merged(dump, { shared = { sharing } }))
      end, "damaged", "shared[1]")
    end
  end)

  it("is shared across a game, so that a table can be a key's id", function()
    local id = {}
    local game = maze.game(corridor({ kind = "key", id = id }, { kind = "door", id = id }))
    game:move "right"
    game.data.found = game.player.keys[1]
    local resumed = maze.game(game:dump())
    assert.is_true(resumed:move "right")
    assert.equal(resumed.data.found, resumed.map:find("door").id)
  end)
end)

describe("what can't be kept", function()
  it("is refused by name when it is saved", function()
    local doubling = {}
    for _ = 1, 45 do
      doubling = { doubling, doubling }
    end
    for word, value in pairs {
      ["a function"] = print,
      nan = 0 / 0,
      ["a Map"] = corridor(),
      ["a random stream"] = maze.rng(1),
      hides = setmetatable({}, { __index = print }),
      metatable = setmetatable({}, { __metatable = "mine" }),
      keys = { [true] = 1 },
      ["held twice"] = doubling,
    } do
      help.refuses(function()
        corridor({ kind = "chest", bag = { value } }):dump()
      end, "entities[3].bag[1]", word)
    end
  end)

  it("includes an entity that is listed twice, or held by another", function()
    local a, b = { kind = "a" }, { kind = "b" }
    help.refuses(function()
      corridor(a, a):dump()
    end, "entities[4]", "entities[3]")
    a.friend = b
    help.refuses(function()
      corridor(a, b):dump()
    end, "entities[3].friend", "hold an id")
    help.refuses(function()
      corridor(b, a):dump()
    end, "entities[4].friend", "hold an id")
  end)

  it("includes a game that could not be resumed", function()
    for word, spoil in pairs {
      ["player.x"] = function(game)
        game.player.x = 99
      end,
      ["player.health"] = function(game)
        game.player.health = "full"
      end,
      data = function(game)
        game.data = 5
      end,
    } do
      local game = maze.game(corridor())
      spoil(game)
      help.refuses(function()
        game:dump()
      end, word)
    end
  end)
end)
