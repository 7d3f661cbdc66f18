-- Maps as text: a character for each tile, line drawings and CSV.
local check = require "maze.base.check"
local data = require "maze.base.data"
local legends = require "maze.formats.legend"
local looks = require "maze.draw.look"
local overlays = require "maze.draw.overlays"
local terrain = require "maze.tiles.terrain"

local text = {}

local STEP, USUAL_MARKS = "•", { start = "SP@", exit = "EG" }

---A character for each place that has more on it than its tile.
---@alias (private) maze.Marks table<integer, table<integer, string>> by y, then x

---The first of the characters that maze.parse knows for something, if the legend leaves one free.
---@param meanings table<string, maze.Meaning>
---@param choices string
---@return string
local function free_character(meanings, choices)
  for character in choices:gmatch "." do
    if not meanings[character] then return character end
  end
  check.fail("legend must leave one of %s its usual meaning", check.describe(choices))
  return ""
end

---The legend's character for an entity: the one that names most of its fields, and all rightly.
---@param meanings table<string, maze.Meaning>
---@param characters string[]
---@param entity maze.Entity
---@return string?
local function character_for(meanings, characters, entity)
  local best, most = nil, 0
  for _, character in ipairs(characters) do
    local count = 0
    for key, value in pairs(meanings[character].entity or {}) do
      count = entity[key] == value and count + 1 or -math.huge
    end
    if count > most then
      best, most = character, count
    end
  end
  return best or USUAL_MARKS[entity.kind] and free_character(meanings, USUAL_MARKS[entity.kind])
end

---@param thing any
---@param options table
---@return maze.Map? map
---@return maze.Marks|string marks or the reason why there is no solution
---@return table<integer, string>? tiles the legend's characters for them
---@return table<string, maze.Meaning>? meanings
local function prepare(thing, options)
  local map, meanings = looks.map_of(thing, options.floor), legends.check(options.legend)
  local characters, marks, tiles = data.sorted_keys(meanings), {}, {}
  local function mark(point, character)
    if point.x < 1 or point.x > map.width or not character then return end
    marks[point.y] = marks[point.y] or {}
    marks[point.y][point.x] = character
  end
  local points, reason = overlays.points(thing, map, options)
  if not points then
    return nil, reason --[[@as string]]
  end
  for _, point in ipairs(points) do
    mark(point, STEP)
  end
  local start = map:find "start" -- a second one would not read back
  for _, entity in ipairs(map.entities) do
    if entity.kind ~= "start" or entity == start then
      mark(entity, character_for(meanings, characters, entity))
    end
  end
  for _, character in ipairs(characters) do
    local meaning = meanings[character]
    if not meaning.entity then tiles[meaning.tile] = tiles[meaning.tile] or character end
  end
  return map, marks, tiles, meanings
end

---@param thing any
---@param options table
---@return string?, string?
function text.text(thing, options)
  local map, marks, tiles, meanings = prepare(thing, options)
  if not (map and tiles and meanings) then
    return nil, marks --[[@as string]]
  end
  local lines = {}
  local wall = tiles[1] and "#" or free_character(meanings, "#*X")
  local letters = terrain.solidity(map, wall, tiles[0] and "." or free_character(meanings, ". "))
  for y = 1, map.height do
    local row = terrain.row(map, y)
    lines[y] = letters(y)
    if marks[y] or next(tiles) then
      local own = marks[y] or {}
      lines[y] = lines[y]:gsub("().", function(x)
        return own[x] or tiles[row:byte(x)]
      end)
    end
  end
  return table.concat(lines, "\n") .. "\n"
end

local ASCII = { across = "---", down = "|", solid = "###" }
local BOX = { across = "───", down = "│", solid = "███", posts = {} }
for post in ("·╵╶└╷│┌├╴┘─┴┐┤┬┼"):gmatch ".[\128-\191]*" do
  BOX.posts[#BOX.posts + 1] = post -- by its walls: up 1, right 2, down 4, left 8
end

---@param map maze.Map
---@param name string
local function check_rooms(map, name)
  local fits, letters = map.width % 2 == 1 and map.height % 2 == 1, terrain.solidity(map, "#", ".")
  for y = 1, map.height, 2 do
    for x in letters(y):gmatch "()%." do
      fits = fits and x % 2 == 0
    end
  end
  if fits and math.min(map.width, map.height) > 1 then return end
  check.fail('%s needs rooms, with a post at each odd x and y; use "text" for this map', name)
end

---@param name string
---@param pens table
local function line_drawing(name, pens)
  return function(thing, options)
    local map, marks, tiles = prepare(thing, options)
    if not (map and tiles) then return nil, marks end
    check_rooms(map, name)
    for character in pairs(options.legend or {}) do
      if character:find "^[-+|o #]$" or character:find "^\226[\148-\150]" then
        check.fail("%s draws with %s, so legend can't use it", name, check.describe(character))
      end
    end
    local function wall(x, y)
      return terrain.contains(map, x, y) and not map:walkable(x, y) and 1 or 0
    end
    local lines = {}
    for y = 1, map.height do
      local line, own = {}, marks[y] or {}
      for x = 1, map.width do
        if x % 2 == 1 and y % 2 == 1 then
          local walls = wall(x, y - 1)
            + 2 * wall(x + 1, y)
            + 4 * wall(x, y + 1)
            + 8 * wall(x - 1, y)
          line[x] = pens.posts and pens.posts[walls + 1] or "+"
        elseif not map:walkable(x, y) and (map:get(x, y) == 1 or not tiles[map:get(x, y)]) then
          line[x] = x % 2 == 1 and pens.down or y % 2 == 1 and pens.across or pens.solid
        else
          local mark = own[x] or tiles[map:get(x, y)] or " "
          line[x] = x % 2 == 1 and mark or " " .. mark .. " "
        end
      end
      lines[y] = table.concat(line)
    end
    return table.concat(lines, "\n") .. "\n"
  end
end

text.lines = line_drawing("lines", ASCII)
text.box = line_drawing("box", BOX)

local FIELDS = {}
for tile = 0, 255 do
  FIELDS[string.char(tile)] = ("%d,"):format(tile)
end

---@param thing any
---@param options table
---@return string
function text.csv(thing, options)
  local map, lines = looks.map_of(thing, options.floor), {}
  for y = 1, map.height do
    local line = terrain.row(map, y):gsub(".", FIELDS)
    -- A lone number keeps its comma, or 12 would read back as two tiles.
    lines[y] = map.width > 1 and line:sub(1, -2) or line
  end
  return table.concat(lines, "\n") .. "\n"
end

return text
