-- Making Maps out of Maps. Rows move as strings of bytes, and all else follows its tiles.
local check = require "maze.base.check"
local contents = require "maze.tiles.contents"
local terrain = require "maze.tiles.terrain"

local compose = {}

---@class maze.StampOptions
---@field transparent? integer a tile of the source that leaves what is under it

local FLIPS = check.names "horizontal vertical"
local STAMP_OPTIONS = check.names "transparent"
local MAX_FACTOR = 16384 -- which makes one tile the largest Map

---@param dx integer
---@param dy integer
---@return maze.Transform
local function shift(dx, dy)
  return function(x, y, width, height)
    return x + dx, y + dy, width, height
  end
end

---Gives new tiles all else that `source` has.
---@param source maze.Terrain
---@param target maze.Terrain
---@param transform maze.Transform
---@return maze.Terrain target
local function inherit(source, target, transform)
  target.seed = source.seed
  target.halls = source.halls and {}
  terrain.take_kinds(target, source)
  contents.add(target, contents.moved(source, target, transform))
  return target
end

---Writes the tiles of `source` that fall on `target` when they are shifted by `dx` and `dy`.
---@param target maze.Terrain
---@param source maze.Terrain
---@param dx integer
---@param dy integer
---@param transparent? integer a tile that is not written
local function copy_tiles(target, source, dx, dy, transparent)
  local first = math.max(1, 1 - dx)
  local last = math.min(source.width, target.width - dx)
  if first > last then return end
  local shown = transparent and terrain.all_but(transparent)
  for y = math.max(1, 1 - dy), math.min(source.height, target.height - dy) do
    local row = terrain.row(source, y, first, last)
    if shown then
      for offset, run in row:gmatch(shown) do
        terrain.write(target, first + offset - 1 + dx, y + dy, run)
      end
    else
      terrain.write(target, first + dx, y + dy, row)
    end
  end
end

---@param map maze.Terrain
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@return maze.Terrain
function compose.crop(map, x, y, width, height)
  x, y, width, height = terrain.check_rectangle(x, y, width, height)
  local part = terrain.new(width, height, terrain.WALL)
  copy_tiles(part, map, 1 - x, 1 - y)
  return inherit(map, part, shift(1 - x, 1 - y))
end

---@param map maze.Terrain
---@return maze.Terrain
function compose.copy(map)
  return compose.crop(map, 1, 1, map.width, map.height)
end

---One of the eight ways to lay a map down.
---@class (private) maze.Orientation
---@field transpose? boolean columns become rows, before the mirroring
---@field mirror_x? boolean
---@field mirror_y? boolean

---@type table<integer, maze.Orientation> by quarter turns clockwise
local TURNS = {
  [0] = {},
  { transpose = true, mirror_x = true },
  { mirror_x = true, mirror_y = true },
  { transpose = true, mirror_y = true },
}

---@param map maze.Terrain
---@param orientation maze.Orientation
---@return maze.Terrain
local function reoriented(map, orientation)
  local columns, rows = map.width, map.height
  local line_of = terrain.row
  if orientation.transpose then
    columns, rows = rows, columns
    line_of = terrain.column
  end
  local turned = terrain.new(columns, rows, terrain.FLOOR)
  for y = 1, rows do
    local tiles = line_of(map, orientation.mirror_y and rows + 1 - y or y)
    terrain.write(turned, 1, y, orientation.mirror_x and tiles:reverse() or tiles)
  end
  return inherit(map, turned, function(x, y, width, height)
    if orientation.transpose then
      x, y, width, height = y, x, height, width
    end
    if orientation.mirror_x then x = columns + 2 - x - width end
    if orientation.mirror_y then y = rows + 2 - y - height end
    return x, y, width, height
  end)
end

---@param map maze.Terrain
---@param turns? integer
---@return maze.Terrain
function compose.rotate(map, turns)
  return reoriented(map, TURNS[check.whole_or(turns, "turns (in quarters)", -4, 4, 1) % 4])
end

---@param map maze.Terrain
---@param direction? "horizontal"|"vertical"
---@return maze.Terrain
function compose.flip(map, direction)
  local vertical = direction ~= nil and check.one_of(direction, "direction", FLIPS) == "vertical"
  return reoriented(map, { mirror_x = not vertical, mirror_y = vertical })
end

---@param map maze.Terrain
---@param factor integer
---@return maze.Terrain
function compose.scale(map, factor)
  factor = check.whole(factor, "factor", 1, MAX_FACTOR)
  return inherit(map, terrain.stretched(map, factor, factor), function(x, y, width, height)
    return (x - 1) * factor + 1, (y - 1) * factor + 1, width * factor, height * factor
  end)
end

---@param map maze.Terrain
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param tile integer
function compose.fill(map, x, y, width, height, tile)
  x, y, width, height = terrain.check_rectangle(x, y, width, height)
  local first = math.max(x, 1)
  local last = math.min(x + width - 1, map.width)
  local tiles = string.char(terrain.check_tile(tile, "tile")):rep(last - first + 1)
  for row = math.max(y, 1), math.min(y + height - 1, map.height) do
    terrain.write(map, first, row, tiles)
  end
end

---@param map maze.Terrain
---@param source maze.Terrain
---@param x integer where its top left tile goes
---@param y integer
---@param options? maze.StampOptions
function compose.stamp(map, source, x, y, options)
  check.type(map.entities, "entities", "table")
  x, y = terrain.check_rectangle(x, y, 1, 1)
  local transparent = check.options(options, STAMP_OPTIONS).transparent
  if transparent ~= nil then transparent = terrain.check_tile(transparent, "transparent") end
  local clash = terrain.clashing_tile(map, source)
  if clash then
    local format = "tile %d is of another kind in source than on this map; %s"
    check.fail(format, clash, "set_kind can make them agree")
  end
  if rawequal(source, map) then source = compose.copy(map) end
  local moved = contents.moved(source, map, shift(x - 1, y - 1))
  copy_tiles(map, source, x - 1, y - 1, transparent)
  terrain.take_kinds(map, source)
  contents.add(map, moved)
end

return compose
