-- A dump that is written as JSON or as Lua restores to the same thing, or is refused by name.
local help = require "spec.support.help"
local maze = require "maze"

local TEXTS = {
  "",
  "n",
  "end",
  "goto",
  "global",
  "1",
  "null",
  "__index",
  "__tojson",
  "parts",
  "\0",
  "\0001",
  "\r\n\t\26\27\127",
  "\\u0041\\",
  "\"']]--[[/*",
  "é\194\133\194\173",
  "\226\128\168\226\128\169", -- U+2028 and U+2029
  "\239\187\191\239\191\191", -- U+FEFF and U+FFFF
  "\240\159\152\128\244\143\191\191", -- U+1F600 and U+10FFFF
}

-- A stray byte, a lone continuation, a cut character, an overlong one, a surrogate, and U+110000.
local NOT_UTF8 = { "\255", "a\128", "\226\128", "\192\128", "\237\160\128", "\244\144\128\128" }

local NUMBERS =
  { 0, 1, -1, 3, 1023, 1024, 0.1, -1 / 3, 2 ^ 31, 2 ^ 53, -2 ^ 63, 2 ^ 63, 1e21, 1e-7 }
for _, numeral in ipairs {
  "1.7976931348623157e308",
  "-2.2250738585072014e-308",
  "4.9406564584124654e-324",
  "9007199254740993", -- these three are exact where Lua has integers
  "9223372036854775807",
  "-9223372036854775807",
} do
  table.insert(NUMBERS, tonumber(numeral))
end

local RESTORE = {
  json = function(text)
    return assert(maze.decode(text))
  end,
  lua = function(text)
    return maze.map(help.load(text)())
  end,
}

local function through(format, map)
  return RESTORE[format](maze.render(map, format))
end

local function map_with(note)
  local map = maze.map { { 0, 1 } }
  map.entities[1] = { kind = "sign", x = 1, y = 1, note = note }
  return map
end

-- Equal values, and tables that are one and the same on one side exactly where they are on the other.
local function assert_alike(expected, actual, twins)
  if type(expected) ~= "table" or type(actual) ~= "table" then
    if expected ~= actual then assert.equal(expected, actual) end
    return
  end
  if twins[expected] or twins[actual] then
    assert(twins[expected] == actual, "other tables are shared than before")
    return
  end
  twins[expected] = actual
  twins[actual] = expected
  for key, value in pairs(expected) do
    assert_alike(value, actual[key], twins)
  end
  for key in pairs(actual) do
    assert(expected[key] ~= nil, "a key was added")
  end
end

-- Gives a Map with awkward entities, and whether JSON can hold them.
local function random_map(dice, is_wild)
  local fits_json = true
  local finished = {}
  local function pick(list)
    return list[dice(1, #list)]
  end
  local function text()
    if is_wild and dice(1, 40) == 1 then
      fits_json = false
      return pick(NOT_UTF8)
    end
    return pick(TEXTS) .. (dice(1, 3) == 1 and pick(TEXTS) or "")
  end
  local function value(depth)
    local choice = dice(1, depth < 4 and 8 or 4)
    if choice == 1 then return text() end
    if choice == 2 then return pick(NUMBERS) end
    if choice == 3 then return dice(-1e6, 1e6) / 7 * 2 ^ dice(-1000, 1000) end
    if choice == 4 then return dice(0, 1) == 1 end
    if choice == 5 and finished[1] then return pick(finished) end
    local fields = {}
    for i = 1, dice(0, 4) do
      local key = choice == 6 and i or text()
      if fields[key] == nil then fields[key] = value(depth + 1) end
    end
    if is_wild and dice(1, 10) == 1 then
      fields[pick(NUMBERS)] = true
      fields[7] = "after a gap"
      fits_json = false
    end
    table.insert(finished, fields)
    return fields
  end
  local map = maze.map(help.random_grid(dice, dice(1, 4), dice(1, 4), 30))
  map:set_kind(dice(0, 255), { cost = dice(1, 1e6) / 999 })
  for i = 1, dice(1, 5) do
    map.entities[i] = { kind = text(), x = dice(-9, 9), y = i, a = value(1), n = value(1) }
  end
  return map, fits_json
end

describe("a dump", function()
  it("of random awkward data restores, unless JSON refuses it by name", function()
    local dice = help.dice(1)
    local shared, refused = 0, 0
    for round = 1, 600 do
      local map, fits_json = random_map(dice, round % 2 == 0)
      if map:dump().format == 2 then shared = shared + 1 end
      for _, format in ipairs { "lua", fits_json and "json" or nil } do
        local back = through(format, map)
        assert_alike(map.entities, back.entities, {})
        assert_alike(map:dump(), back:dump(), {})
      end
      if not fits_json then
        refused = refused + 1
        help.refuses(function()
          maze.render(map, "json")
        end, "JSON holds", "entities[")
      end
    end
    assert.is_true(shared > 100 and refused > 50)
  end)

  for _, format in ipairs { "json", "lua" } do
    local function assert_restores(map)
      assert_alike(map.entities, through(format, map).entities, {})
    end

    it("keeps a key n, and the least integer, in " .. format, function()
      assert_restores(map_with { { n = 3 }, { n = 0 }, { n = 2 ^ 53 }, { n = {} }, {} })
      local least = tonumber "-9223372036854775807" - 1
      assert.equal(tostring(least), tostring(through(format, map_with(least)).entities[1].note))
    end)

    it("keeps data that is 50 deep, at the end of lists, in " .. format, function()
      local note = "bottom"
      for _ = 2, 50 do
        local list = {}
        for i = 1, 49 do
          list[i] = i
        end
        list[50] = note
        note = list
      end
      assert_restores(map_with(note))
    end)

    it("keeps many entities that share a table, in " .. format, function()
      local map = map_with {}
      for i = 2, 4000 do
        map.entities[i] = { kind = "coin", x = 1, y = 1, id = i, purse = map.entities[1].note }
      end
      assert_restores(map)
    end)
  end

  -- LuaJIT allows a function 65,536 tables, and Lua 5.1 allows it 262,143 constants.
  it("with more than a function can hold, though no list is long, loads as Lua", function()
    local shelves = {}
    for shelf = 1, 260 do
      shelves[shelf] = {}
      for box = 1, 260 do
        local first = (shelf * 260 + box) * 4
        shelves[shelf][box] = { -first, -first - 1, -first - 2, -first - 3 }
      end
    end
    local dump = help.load(maze.render(map_with(shelves), "lua"))()
    assert_alike(shelves, dump.entities[1].note, {})
  end)
end)

describe("JSON", function()
  local function refuses(map, ...)
    for format, options in pairs { json = {}, tmj = { tileset = "t.png" } } do
      help.refuses(function()
        maze.render(map, format, options)
      end, "UTF-8", ...)
    end
  end

  it("names text or a key that is not UTF-8", function()
    for _, text in ipairs(NOT_UTF8) do
      refuses(map_with(text), "entities[1].note is not")
      refuses(map_with { "é", { deep = "é" .. text } }, "entities[1].note[2].deep is not")
      refuses(map_with { [text] = 1 }, "the key of entities[1].note[")
    end
    refuses(map_with { ["é\255"] = 1 }, 'entities[1].note["é\\255"]', "byte 3")
    help.refuses(function()
      maze.render(maze(2, 2, "\255"), "json")
    end, "seed is not")
    help.refuses(function()
      maze.render({ { 0 } }, "tmj", { tileset = "\255.png" })
    end, "tileset is not")
  end)

  it("names a gap, and a number among other keys", function()
    help.refuses(function()
      maze.render(map_with { [2] = "b" }, "json")
    end, "entities[1].note[2]")
    help.refuses(function()
      maze.render(map_with { "a", n = 1 }, "json")
    end, "entities[1].note[1]")
  end)

  it("has no control characters but its line endings", function()
    assert.not_matches("[^\n -\255]", maze.render(map_with(TEXTS), "json"))
  end)

  it("is not written if it is too large to load", function()
    help.refuses(function()
      maze.render(maze.map({ { 0 } }):crop(1, 1, 8192, 8193), "json")
    end, "128 MiB")
  end)
end)
