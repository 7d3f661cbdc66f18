local help = require "spec.support.help"
local maze = require "maze"
local puzzles = require "spec.support.puzzles"

local CAST = {
  c = { "coin", gives = "coin" },
  T = { "toll", spends = "coin", count = 2 },
  l = { "lever", toggles = "power" },
  G = { "gate", needs = "power" },
  R = { "rock", solid = true },
  a = { "key", id = 1 },
  A = { "door", id = 1 },
}

local function drawn(rows)
  return puzzles.drawn(rows, CAST)
end

-- The cost, or the reason.
local function answer(map)
  return (select(2, maze.verify(map)))
end

local function blank()
  return maze.map { width = 1, height = 1 }
end

describe("map:define", function()
  it("gives the Map, and keeps a copy of the rule", function()
    local map = drawn "SRE"
    local rule = { gives = "stone" }
    assert.equal(map, map:define("rock", rule))
    rule.needs = "pick"
    assert.equal(2, answer(map))
  end)

  it("replaces a rule by one that says what a thing does, and adjusts it by any other", function()
    assert.is_string(answer(drawn "ScTE"))
    assert.equal(3, answer(drawn("ScTE"):define("toll", { count = 1 })))
    assert.equal(3, answer(drawn("ScTE"):define("toll", { needs = "coin" })))
    assert.equal(3, answer(drawn("ScTE"):define("toll", {})))
    assert.equal(3, answer(drawn("ScAE"):define("door", { needs = "coin" })))
  end)

  it("changes keys and doors on its own Map only", function()
    drawn("SAE"):define("door", {})
    assert.matches("there is no key 1", answer(drawn "SAE"))
  end)

  it("refuses a rule that is mistyped or can't work, and keeps the old one", function()
    local map = drawn "SRE/..."
    for words, rule in pairs {
      ["give"] = { give = "coin" },
      ["gives must be a name"] = { gives = 3 },
      ["needs must be a name"] = { needs = "" },
      ["toggles must be a name"] = { toggles = true },
      ["count must"] = { gives = "coin", count = 0 },
      ["1.5"] = { gives = "coin", count = 1.5 },
      ["solid must"] = { solid = "yes" },
      ["rule must"] = "solid",
      ["never entered"] = { solid = true, gives = "coin" },
      ['both have and lack "a"'] = { needs = "a", lacks = "a" },
      ['both have and lack "b"'] = { spends = "b", lacks = "b" },
      ["opens goes with needs"] = { gives = "coin", opens = true },
      ["keep goes with gives"] = { needs = "coin", keep = true },
      ["by_id goes with"] = { by_id = true },
      ["count goes with"] = { toggles = "power", count = 2 },
    } do
      help.refuses(function()
        map:define("rock", rule)
      end, words)
    end
    help.refuses(function()
      map:define("start", { gives = "coin" })
    end, "only marks a place")
    help.refuses(function()
      map:set_kind(2, { needs = 7 })
    end, "needs")
    assert.equal(4, answer(map))
  end)
end)

describe("rules", function()
  for name, carry in pairs {
    copy = function(map)
      return map:copy()
    end,
    crop = function(map)
      return map:crop(0, 0, 12, 3)
    end,
    ["rotate and flip"] = function(map)
      return map:rotate():flip "vertical"
    end,
    stamp = function(map)
      return maze.map({ width = 12, height = 3, fill = 1 }):stamp(map, 2, 2)
    end,
    join = function(map)
      return maze.join { { map:crop(0, 0, 9, 3), maze.parse "###\n#.#\n###" } }
    end,
    ["a dump"] = function(map)
      return maze.map(map:dump())
    end,
    Lua = function(map)
      return maze.map(help.load(maze.render(map, "lua"))())
    end,
  } do
    it("travel through " .. name, function()
      assert.equal(2 + 6, answer(carry(drawn "ccS.T.E")))
      assert.equal(3 + 6, answer(carry(drawn("l..S.~E"):set_kind(2, { needs = "power" }))))
    end)
  end

  it("are never changed by stamp or join", function()
    local other = blank():define("coin", { gives = "gold" })
    help.refuses(function()
      drawn("ScE"):stamp(other, 1, 1)
    end, "coin")
    help.refuses(function()
      maze.join { { drawn "ScE/.../...", other:scale(3) } }
    end, "coin")
    help.refuses(function()
      drawn("SAE"):stamp(blank():define("door", { solid = true }), 1, 1)
    end, "door")
  end)

  it("are checked when a dump is read", function()
    local dump = blank():define("rock", { solid = true }):dump()
    dump.rules[1].gives = "stone"
    help.refuses(function()
      maze.map(dump)
    end, "never entered")
  end)
end)

describe("a scaled Map", function()
  it("is still blocked by what blocked a corridor", function()
    for factor = 2, 4 do
      for _, rows in ipairs { "SAE", "SRE", "SGE", "ScTE" } do
        assert.is_nil((maze.verify(drawn(rows):scale(factor), { diagonal = true })))
      end
    end
  end)

  it("has one door of several tiles, which is paid for once", function()
    local map = drawn("SccTE"):scale(3)
    local tolls = map:find_all "toll"
    assert.equal(1, #tolls)
    assert.same({ 10, 1, { width = 3, height = 3 } }, { tolls[1].x, tolls[1].y, tolls[1].span })
    assert.equal(4 * 3, answer(map))
    assert.is_nil((maze.verify(drawn("SccTTE"):scale(3))))
  end)

  it("has a lever that is switched once by a walk across it", function()
    assert.equal(3 * 2, answer(drawn("SlGE"):scale(2)))
  end)

  it("keeps its spans when it is turned, mirrored or cropped", function()
    local map = drawn("SAE"):scale(3)
    for _, changed in ipairs { map:rotate(), map:rotate(2), map:flip(), map:crop(1, 2, 9, 2) } do
      assert.matches("there is no key 1", answer(changed))
    end
  end)

  it("can be won if and only if the first one can", function()
    for seed = 1, 300 do
      local puzzle = puzzles.random(seed, { width = 5, height = 3, things = 5, gentle = true })
      local map = puzzles.build(puzzle)
      local start = map:find "start"
      -- Whoever starts on a thing that has grown can move about on it.
      if map:walkable(start.x, start.y) and #maze.game(map):at(start.x, start.y) == 1 then
        assert.equal(maze.verify(map) == nil, maze.verify(map:scale(2)) == nil, seed)
      end
    end
  end)
end)
