local help = require "spec.support.help"
local maze = require "maze"

local function blank(width, height, wrap)
  return maze.map { width = width, height = height, wrap = wrap }
end

-- A Map's links as sorted text, such as "1,1>3,1$2 2,2=4,4". A two-way link has its lesser end first.
local function spelled(map)
  local words = {}
  for i, link in ipairs(map.links) do
    local ends = { link.from.x .. "," .. link.from.y, link.to.x .. "," .. link.to.y }
    if not link.one_way then table.sort(ends) end
    words[i] = table.concat(ends, link.one_way and ">" or "=")
      .. (link.cost and "$" .. link.cost or "")
  end
  table.sort(words)
  return table.concat(words, " ")
end

describe("a blank Map", function()
  it("has a size, a tile and a wrap", function()
    local map = maze.map { width = 3, height = 2 }
    assert.same({ "000/000", {}, {} }, { help.rows(map:grid()), map.entities, map.links })
    assert.is_nil(map.wrap)
    assert.equal("7/7", help.rows(maze.map({ width = 1, height = 2, fill = 7 }):grid()))
    assert.equal("cylinder", blank(2, 2, "cylinder").wrap)
    assert.equal("torus", blank(2, 2, true).wrap)
    assert.is_nil(blank(2, 2, false).wrap)
  end)

  it("names a bad option", function()
    for word, options in pairs {
      ['did you mean "height"'] = { width = 2, heigth = 2 },
      ["height must"] = { width = 2 },
      ["width must"] = { width = 0, height = 2 },
      ["fill must"] = { width = 2, height = 2, fill = 256 },
      ['did you mean "torus"'] = { width = 2, height = 2, wrap = "tours" },
      ["2^28"] = { width = 2 ^ 20, height = 2 ^ 20 },
    } do
      help.refuses(function()
        maze.map(options)
      end, word)
    end
  end)
end)

describe("links", function()
  it("are listed as they were given", function()
    local map = blank(4, 4)
    local entity = { kind = "stairs", x = 1, y = 2 }
    assert.equal(map, map:link(entity, { 4, 3 }, { one_way = false }))
    map:link({ 2, 2 }, { 2, 3 }, { one_way = true, cost = 2.5 })
    entity.x = 3
    assert.same({
      { from = { x = 1, y = 2 }, to = { x = 4, y = 3 } },
      { from = { x = 2, y = 2 }, to = { x = 2, y = 3 }, one_way = true, cost = 2.5 },
    }, map.links)
  end)

  it("take the place of those that lead the same way", function()
    local map, a, b = blank(3, 1), { 1, 1 }, { 3, 1 }
    assert.equal("1,1=3,1$2", spelled(map:link(a, b):link(b, a, { cost = 2 })))
    assert.equal("1,1>3,1", spelled(map:link(a, b, { one_way = true })))
    assert.equal("1,1>3,1 3,1>1,1$5", spelled(map:link(b, a, { one_way = true, cost = 5 })))
    assert.equal("1,1=3,1", spelled(map:link(a, b)))
    map:link(a, b, { one_way = true }):link(b, a, { one_way = true })
    assert.equal(map, map:unlink(b, a))
    assert.same({}, map:unlink(a, b).links)
  end)

  it("are refused by name, and the others stay", function()
    local map = blank(3, 2):link({ 1, 1 }, { 3, 2 })
    for words, arguments in pairs {
      ["first tile must be on the map, which is 3 by 2, got (0, 1)"] = { { 0, 1 }, { 3, 2 } },
      ["second tile must be on the map"] = { { 1, 1 }, { 3, 2 ^ 40 } },
      ["second tile must be a point"] = { { 1, 1 }, 7 },
      ["(2, 2) twice"] = { { 2, 2 }, { x = 2, y = 2 } },
      ["link's cost must be a number from 0.001"] = { { 1, 1 }, { 3, 2 }, { cost = 0 } },
      ["link's cost must be a number"] = { { 1, 1 }, { 3, 2 }, { cost = 0 / 0 } },
      ["link's one_way must be a boolean"] = { { 1, 1 }, { 3, 2 }, { one_way = 1 } },
      ['did you mean "one_way"'] = { { 1, 1 }, { 3, 2 }, { oneway = true } },
    } do
      help.refuses(function()
        map:link(arguments[1], arguments[2], arguments[3])
      end, words)
    end
    help.refuses(function()
      map:unlink({ 1, 1 }, { 4, 2 })
    end, "second tile must be on the map")
    assert.equal("1,1=3,2", spelled(map))
  end)

  it("are at most 1024 at a tile", function()
    local map = blank(1026, 1)
    for x = 2, 1025 do
      map:link({ 1, 1 }, { x, 1 })
    end
    help.refuses(function()
      map:link({ 1026, 1 }, { 1, 1 })
    end, "1024 links")
    assert.equal(1024, #map:link({ 1, 1 }, { 2, 1 }, { cost = 2 }).links)
    assert.equal(1024, #map:unlink({ 1, 1 }, { 9, 1 }):link({ 1026, 1 }, { 1, 1 }).links)
  end)
end)
