-- Making Maps out of Maps. Rows move as strings of bytes, and entities follow their tiles.
local check = require "maze.base.check"
local data = require "maze.base.data"
local native = require "maze.base.native"

---@class maze.Map
local Map = require "maze.tiles.map"

local FLIPS = check.names "horizontal vertical"
local STAMP_OPTIONS = check.names "transparent"
local FAR = Map._MAX_TILES

---@alias (private) maze.Move fun(x: integer, y: integer): integer, integer

---@return integer x, integer y, integer width, integer height
local function check_rectangle(x, y, width, height)
  x, y = check.whole(x, "x", -FAR, FAR), check.whole(y, "y", -FAR, FAR)
  return x, y, check.whole(width, "width", 1, FAR), check.whole(height, "height", 1, FAR)
end

---Copies of the entities and halls that land on `target` when they are moved.
---@param source maze.Map
---@param target maze.Map
---@param move maze.Move
---@return maze.Entity[] entities, maze.Hall[] halls
local function moved_contents(source, target, move)
  local on = Map._contains
  local entities, halls, copies = {}, {}, data.copies(Map._checked_entities(source))
  for _, entity in ipairs(source.entities) do
    local x, y = move(check.point(entity, "entity"))
    -- One that was off the map has no tile to be cut away with.
    if on(target, x, y) or not on(source, entity.x, entity.y) then
      local copy = copies[entity]
      copy.x, copy.y = x, y
      entities[#entities + 1] = copy
    end
  end
  for i, hall in ipairs(check.list(source.halls or {}, "halls")) do
    check.type(hall, ("halls[%d]"):format(i), "table")
    check_rectangle(hall.x, hall.y, hall.width, hall.height)
    local x1, y1 = move(hall.x, hall.y)
    local x2, y2 = move(hall.x + hall.width - 1, hall.y + hall.height - 1)
    if on(target, x1, y1) and on(target, x2, y2) then
      local copy = data.copy(hall)
      copy.x, copy.width = math.min(x1, x2), math.abs(x2 - x1) + 1
      copy.y, copy.height = math.min(y1, y2), math.abs(y2 - y1) + 1
      halls[#halls + 1] = copy
    end
  end
  return entities, halls
end

---Gives new tiles all else that `source` has.
---@param source maze.Map
---@param target maze.Map
---@param move maze.Move
---@return maze.Map target
local function inherit(source, target, move)
  local entities, halls = moved_contents(source, target, move)
  target.entities, target.halls, target.seed = entities, source.halls and halls, source.seed
  for tile, kind in pairs(source._kinds) do
    target:set_kind(tile, kind)
  end
  return target
end

---Writes the part of `source` that falls on `target` when its corner is at (x, y).
---@param target maze.Map
---@param source maze.Map
---@param x integer
---@param y integer
---@param transparent? integer
local function blit(target, source, x, y, transparent)
  local first, last = math.max(1, 2 - x), math.min(source.width, target.width + 1 - x)
  if first > last then return end
  local shape = transparent and ("#"):rep(transparent) .. " " .. ("#"):rep(255 - transparent)
  for row = math.max(1, 2 - y), math.min(source.height, target.height + 1 - y) do
    local tiles, left = native.row(source, row, first, last), x + first - 1
    if shape then
      for from, after in native.translate(tiles, shape):gmatch "()#+()" do
        local run = tiles:sub(from --[[@as integer]], after - 1)
        native.write(target, left + from - 1, y + row - 1, run)
      end
    else
      native.write(target, left, y + row - 1, tiles)
    end
  end
end

---A new Map of a rectangle. What lies outside this one is wall.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@return maze.Map
function Map:crop(x, y, width, height)
  check.instance(self, Map)
  x, y, width, height = check_rectangle(x, y, width, height)
  local part = Map._new(width, height, 1)
  blit(part, self, 2 - x, 2 - y)
  return inherit(self, part, function(old_x, old_y)
    return old_x - x + 1, old_y - y + 1
  end)
end

---@return maze.Map
function Map:copy()
  check.instance(self, Map)
  return self:crop(1, 1, self.width, self.height)
end

---@param map maze.Map
---@param transpose boolean columns become rows, before the mirroring
---@param mirror_x boolean
---@param mirror_y boolean
---@return maze.Map
local function reoriented(map, transpose, mirror_x, mirror_y)
  local width, height = transpose and map.height or map.width, transpose and map.width or map.height
  local turned, line = Map._new(width, height, 0), transpose and native.column or native.row
  for y = 1, height do
    local tiles = line(map, mirror_y and height + 1 - y or y)
    native.write(turned, 1, y, mirror_x and tiles:reverse() or tiles)
  end
  return inherit(map, turned, function(x, y)
    if transpose then
      x, y = y, x
    end
    return mirror_x and width + 1 - x or x, mirror_y and height + 1 - y or y
  end)
end

---A new Map, turned clockwise.
---@param turns? integer quarter turns from -4 to 4; 1 if not given
---@return maze.Map
function Map:rotate(turns)
  check.instance(self, Map)
  turns = check.whole_or(turns, "turns (in quarters)", -4, 4, 1) % 4
  return reoriented(self, turns % 2 == 1, turns == 1 or turns == 2, turns >= 2)
end

---A new Map, mirrored.
---@param direction? "horizontal"|"vertical" horizontal, the default, swaps left and right
---@return maze.Map
function Map:flip(direction)
  check.instance(self, Map)
  local vertical = direction ~= nil and check.one_of(direction, "direction", FLIPS) == "vertical"
  return reoriented(self, false, not vertical, vertical)
end

---A new Map in which each tile is `factor` tiles square, with its entities in the middle.
---@param factor integer
---@return maze.Map
function Map:scale(factor)
  check.instance(self, Map)
  factor = check.whole(factor, "factor", 1, 16384)
  local before = math.floor(factor / 2)
  local scaled = inherit(self, Map._stretch(self, factor, factor), function(x, y)
    return x * factor - before, y * factor - before
  end)
  for _, hall in ipairs(scaled.halls or {}) do
    hall.x, hall.width = hall.x + before + 1 - factor, hall.width + factor - 1
    hall.y, hall.height = hall.y + before + 1 - factor, hall.height + factor - 1
  end
  return scaled
end

---Sets the tiles of a rectangle, as far as it is on the map. Entities stay.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param tile integer
---@return maze.Map self
function Map:fill(x, y, width, height, tile)
  check.instance(self, Map)
  x, y, width, height = check_rectangle(x, y, width, height)
  local first, last = math.max(x, 1), math.min(x + width - 1, self.width)
  local tiles = string.char(check.whole(tile, "tile", 0, 255)):rep(last - first + 1)
  for row = math.max(y, 1), math.min(y + height - 1, self.height) do
    native.write(self, first, row, tiles)
  end
  return self
end

---A tile whose meaning on `target` would change if that took on the kinds of `source`.
---@param target maze.Map
---@param source maze.Map
---@return integer?
function Map._clashing_kind(target, source)
  local in_use
  for _, tile in ipairs(data.sorted_keys(source._kinds)) do
    local ours, theirs = target:get_kind(tile), source._kinds[tile]
    if ours.cost ~= theirs.cost or ours.solid ~= theirs.solid or ours.opaque ~= theirs.opaque then
      in_use = in_use or data.set_of(native.census(target))
      if target._kinds[tile] or in_use[tile] then return tile end
    end
  end
end

---Copies another map onto this one, with its entities and kinds, as far as it fits.
---@param source maze.Map|maze.Maze|maze.Grid
---@param x integer where its top left tile goes
---@param y integer
---@param options? { transparent?: integer } a tile of `source` that leaves what is under it
---@return maze.Map self
function Map:stamp(source, x, y, options)
  check.instance(self, Map)
  local own = check.type(self.entities, "entities", "table")
  source = Map._of(source, "source")
  x, y = check_rectangle(x, y, 1, 1)
  local transparent = check.options(options, STAMP_OPTIONS).transparent
  if transparent ~= nil then transparent = check.whole(transparent, "transparent", 0, 255) end
  local clash = Map._clashing_kind(self, source)
  if clash then
    check.fail(
      "tile %d is of another kind in source than on this map; set_kind can make them agree",
      clash
    )
  end
  if rawequal(source, self) then source = self:copy() end
  local entities, halls = moved_contents(source, self, function(old_x, old_y)
    return old_x + x - 1, old_y + y - 1
  end)
  blit(self, source, x, y, transparent)
  for tile, kind in pairs(source._kinds) do
    self:set_kind(tile, kind)
  end
  for _, entity in ipairs(entities) do
    own[#own + 1] = entity
  end
  for _, hall in ipairs(halls) do
    self.halls = self.halls or {}
    self.halls[#self.halls + 1] = hall
  end
  return self
end
