local help = require "spec.support.help"
local maze = require "maze"
local reference = require "spec.support.reference"

describe("maze.verify", function()
  local LEGEND = {}
  for id, letter in ("abcd"):gmatch "()(.)" do
    LEGEND[letter], LEGEND[letter:upper()] = { kind = "key", id = id }, { kind = "door", id = id }
  end

  it("finds the shortest win on any map", function()
    local wins = 0
    for seed = 1, 400 do
      local dice = help.dice(seed)
      local map = maze.map(help.random_grid(dice, dice(2, 10), dice(2, 7), 20))
      for i, kind in ipairs {
        "start",
        "exit",
        "exit",
        "key",
        "key",
        "key",
        "key",
        "door",
        "door",
        "door",
        "door",
        "door",
        "door",
      } do
        map.entities[i] = {
          kind = kind,
          x = dice(1, map.width),
          y = dice(1, map.height),
          id = i > 3 and dice(1, 3) or nil,
        }
      end
      map:set(map.entities[1].x, map.entities[1].y, 0)
      local walk, cost = maze.verify(map)
      assert.equal(reference.shortest_win(map), walk and #walk - 1, seed)
      assert.equal(walk and "number" or "string", type(cost))
      wins = wins + (walk and 1 or 0)
    end
    assert.is_true(wins > 100 and wins < 390)
  end)

  it("says why a map can't be won", function()
    for text, reason in pairs {
      ["S.AaE"] = "door 1 at (3, 1) stays shut: key 1 at (4, 1) lies behind its own door",
      ["bAS.BaE"] = "key 2 at (1, 1) lies behind door 1",
      ["a#S.AE"] = "can't be reached",
      ["S.CE"] = "there is no key 3",
      ["SA#E"] = "even with every door open",
      ["S.."] = "no exit",
      ["..E"] = "no start",
    } do
      assert.matches(reason, select(2, maze.verify(maze.parse(text, { legend = LEGEND }))), 1, true)
    end
  end)

  it("takes 17 key ids in any order", function()
    local map = maze.map(help.random_grid(help.dice(1), 60, 1, 0))
    map.entities = { { kind = "start", x = 18, y = 1 }, { kind = "exit", x = 60, y = 1 } }
    for id = 1, 17 do
      table.insert(map.entities, { kind = "key", id = "k" .. id, x = id * 2 - 1, y = 1 })
      table.insert(map.entities, { kind = "door", id = "k" .. id, x = 59 - id, y = 1 })
    end
    assert.equal(17 + 59, select(2, maze.verify(map)))
  end)
end)
