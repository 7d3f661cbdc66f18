-- Draws a map of posts and walls with lines of characters. A tile with an odd x takes one column,
-- and one with an even x takes three, which makes rooms about square.
local check = require "maze.base.check"
local letterings = require "maze.formats.support.lettering"
local terrain = require "maze.tiles.terrain"

---@class (private) maze.LineStyle
---@field name string of the format
---@field across string a wall between two posts of a row
---@field down string a wall between two posts of a column
---@field solid string a room that is filled in
---@field post fun(walls: integer): string by the walls that meet there: up 1, right 2, down 4, left 8

local UP = 1
local RIGHT = 2
local DOWN = 4
local LEFT = 8

local ASCII_LINE = "^[-+|o #]$"
local BOX_OR_BLOCK = "^\226[\148-\150]" -- U+2500 to U+25BF

---@param map maze.Map
---@return boolean
local function has_posts(map)
  if map.width % 2 == 0 or map.height % 2 == 0 then return false end
  if map.width == 1 or map.height == 1 then return false end
  local spell_row = terrain.solidity(map, "#", ".")
  for y = 1, map.height, 2 do
    for x in spell_row(y):gmatch "()%." do
      if x % 2 == 1 then return false end
    end
  end
  return true
end

---@param lettering maze.Lettering
---@param name string of the format
local function check_drawable(lettering, name)
  if not has_posts(lettering.map) then
    check.fail('%s needs rooms, with a post at each odd x and y; use "text" for this map', name)
  end
  for character in pairs(lettering.meanings) do
    if character:find(ASCII_LINE) or character:find(BOX_OR_BLOCK) then
      check.fail("%s draws with %s, so legend can't use it", name, check.describe(character))
    end
  end
end

---@param map maze.Map
---@param x integer
---@param y integer
---@return boolean
local function is_wall(map, x, y)
  return terrain.contains(map, x, y) and not map:walkable(x, y)
end

---@param map maze.Map
---@param x integer of a post
---@param y integer
---@return integer walls the sum of their directions
local function walls_at(map, x, y)
  local walls = 0
  if is_wall(map, x, y - 1) then walls = walls + UP end
  if is_wall(map, x + 1, y) then walls = walls + RIGHT end
  if is_wall(map, x, y + 1) then walls = walls + DOWN end
  if is_wall(map, x - 1, y) then walls = walls + LEFT end
  return walls
end

---@param lettering maze.Lettering
---@param style maze.LineStyle
---@param x integer
---@param y integer
---@return string
local function draw_tile(lettering, style, x, y)
  local map = lettering.map
  local is_narrow = x % 2 == 1
  local is_in_row_of_posts = y % 2 == 1
  if is_narrow and is_in_row_of_posts then return style.post(walls_at(map, x, y)) end
  local tile = map:get(x, y)
  local is_named = tile ~= terrain.WALL and lettering.tiles[tile]
  if not map:walkable(x, y) and not is_named then
    if is_narrow then return style.down end
    return is_in_row_of_posts and style.across or style.solid
  end
  local marks = lettering.marks[y]
  local mark = marks and marks[x]
  local character = mark or lettering.tiles[tile] or " "
  return is_narrow and character or " " .. character .. " "
end

---@param thing any
---@param options maze.RenderOptions
---@param style maze.LineStyle
---@return string? content
---@return string? reason
return function(thing, options, style)
  local lettering, reason = letterings.new(thing, options)
  if not lettering then return nil, reason end
  check_drawable(lettering, style.name)
  local lines = {}
  for y = 1, lettering.map.height do
    local line = {}
    for x = 1, lettering.map.width do
      line[x] = draw_tile(lettering, style, x, y)
    end
    lines[y] = table.concat(line)
  end
  return table.concat(lines, "\n") .. "\n"
end
