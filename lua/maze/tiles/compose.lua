-- Making Maps out of Maps. Rows move as strings of bytes, and all else follows its tiles.
local check = require "maze.base.check"
local contents = require "maze.tiles.contents"
local definitions = require "maze.tiles.definitions"
local native = require "maze.base.native"
local terrain = require "maze.tiles.terrain"
local transforms = require "maze.tiles.transforms"

local compose = {}

---@class maze.StampOptions
---@field transparent? integer a tile of the source that leaves what is under it

local FLIPS = check.names "horizontal vertical"
local STAMP_OPTIONS = check.names "transparent"
local MAX_FACTOR = 16384 -- which makes one tile the largest Map

local shift = transforms.shift

---Gives new tiles all else that `source` has.
---@param source maze.Terrain
---@param target maze.Terrain
---@param transform maze.Transform
---@param wrap? maze.Wrap as much of the source's as the target can have; the rest becomes links
---@return maze.Terrain target
local function inherit(source, target, transform, wrap)
  target.wrap = wrap
  target.seed = source.seed
  target.halls = source.halls and {}
  terrain.take_kinds(target, source)
  contents.add(target, contents.moved(source, target, transform, wrap))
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
  local wrap = terrain.wrap_of(map)
  if wrap and (y ~= 1 or height ~= map.height) then wrap = "cylinder" end
  if x ~= 1 or width ~= map.width then wrap = nil end
  return inherit(map, part, shift(1 - x, 1 - y), wrap)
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
  local function transform(x, y, width, height)
    if orientation.transpose then
      x, y, width, height = y, x, height, width
    end
    if orientation.mirror_x then x = columns + 2 - x - width end
    if orientation.mirror_y then y = rows + 2 - y - height end
    return x, y, width, height
  end
  local wrap = terrain.wrap_of(map)
  -- No wrap joins only the top and the bottom.
  if wrap == "cylinder" and orientation.transpose then wrap = nil end
  return inherit(map, turned, transform, wrap)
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
  local function transform(x, y, width, height)
    return (x - 1) * factor + 1, (y - 1) * factor + 1, width * factor, height * factor
  end
  return inherit(map, terrain.stretched(map, factor, factor), transform, terrain.wrap_of(map))
end

---@param map maze.Terrain
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param tile integer
function compose.fill(map, x, y, width, height, tile)
  x, y, width, height = terrain.check_rectangle(x, y, width, height)
  native.fill(map, x, y, width, height, tile)
end

---Copies a map onto another, whose kinds are known to agree with its own.
---@param map maze.Terrain
---@param source maze.Terrain another map
---@param x integer where its top left tile goes
---@param y integer
---@param transparent? integer a tile that is not written
---@param kept_wrap? maze.Wrap the rest of the source's wrap becomes links
function compose.overlay(map, source, x, y, transparent, kept_wrap)
  -- The contents go first, since they alone can be refused.
  contents.add(map, contents.moved(source, map, shift(x - 1, y - 1), kept_wrap))
  copy_tiles(map, source, x - 1, y - 1, transparent)
  terrain.take_kinds(map, source)
end

---@param map maze.Terrain
---@param source maze.Terrain
---@param has_kinds boolean false if the source was bare tiles, which mean what the map says
---@param x integer where its top left tile goes
---@param y integer
---@param options? maze.StampOptions
function compose.stamp(map, source, has_kinds, x, y, options)
  check.type(map.entities, "entities", "table")
  x, y = terrain.check_rectangle(x, y, 1, 1)
  local transparent = check.options(options, STAMP_OPTIONS).transparent
  if transparent ~= nil then transparent = terrain.check_tile(transparent, "transparent") end
  local clash = terrain.clashing_tile(map, source)
  if has_kinds and not clash then clash = terrain.clashing_tile(source, map, transparent) end
  if clash then
    local format = "tile %d is of another kind in source than on this map; %s"
    check.fail(format, clash, "set_kind can make them agree")
  end
  local kind = definitions.clashing_kind(map, source) or definitions.clashing_kind(source, map)
  if kind then
    local format = "%s has another rule in source than on this map; define can make them agree"
    check.fail(format, check.describe(kind))
  end
  if rawequal(source, map) then source = compose.copy(map) end
  compose.overlay(map, source, x, y, transparent)
end

return compose
