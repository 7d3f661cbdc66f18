-- What every public call does with arguments that it doesn't take.
local help = require "spec.support.help"
local maze = require "maze"
local public = require "tests.public"

describe("a table of named options", function()
  it("is refused by every call, after the arguments that it takes", function()
    local count = 0
    for _, entry in ipairs(public.objects()) do
      local object = entry[2]
      for _, name in ipairs(public.names(object)) do
        local call = object[name]
        if type(call) == "function" then
          count = count + 1
          help.refuses(function()
            call(object ~= maze and object or nil, 1, 1, 1, 1, 1, { diagonal = true })
          end, "takes no options", "diagonal")
        end
      end
    end
    assert.is_true(count > 70)
  end)

  it("is refused right after them", function()
    local map = assert(maze.parse "#S.E#")
    for _, call in ipairs {
      { map.rectangles, map },
      { map.find, map, "start" },
      { map.get, map, 1, 1 },
      { map.copy, map },
      { maze.seed_of, {} },
      { maze.game(map).move, maze.game(map), "left" },
    } do
      call[#call + 1] = { blocked = {} }
      help.refuses(function()
        call[1](call[2], call[3], call[4], call[5])
      end, "takes no options", "blocked")
    end
    help.refuses(function()
      maze(2, 2, 1, nil, { algorithm = "prim" })
    end, "takes no options", "algorithm")
  end)
end)

describe("other extra arguments", function()
  it("are harmless", function()
    local map = assert(maze.parse "#S.E#")
    local game = maze.game(map)
    assert.is_true(game:move(game:hint()))
    assert.equal(0, map:get(2, 1, map.entities[1], game, {}, { 1, 2 }, "text", 7))
    assert.same({ x = 2, y = 1, size = 3 }, maze.rng(1):pick(map:regions()))
  end)
end)
