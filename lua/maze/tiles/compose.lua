-- Making Maps out of Maps. Rows move as strings of bytes, and entities follow their tiles.
local check = require "maze.base.check"
local data = require "maze.base.data"
local entities = require "maze.tiles.entities"
local native = require "maze.base.native"
local terrain = require "maze.tiles.terrain"

local compose = {}

---@class maze.StampOptions
---@field transparent? integer a tile of the source that leaves what is under it

local FLIPS = check.names "horizontal vertical"
local STAMP_OPTIONS = check.names "transparent"
local FAR = terrain.MAX_TILES

---@alias (private) maze.Move fun(x: integer, y: integer): integer, integer

---@return integer x, integer y, integer width, integer height
local function check_rectangle(x, y, width, height)
  x, y = check.whole(x, "x", -FAR, FAR), check.whole(y, "y", -FAR, FAR)
  return x, y, check.whole(width, "width", 1, FAR), check.whole(height, "height", 1, FAR)
end

---Copies of the entities and halls that land on `target` when they are moved.
---@param source maze.Terrain
---@param target maze.Terrain
---@param move maze.Move
---@return maze.Entity[] moved, maze.Hall[] halls
local function moved_contents(source, target, move)
  local on = terrain.contains
  local moved, halls, copies = {}, {}, data.copies(entities.of(source))
  for _, entity in ipairs(source.entities) do
    local x, y = move(check.point(entity, "entity"))
    -- One that was off the map has no tile to be cut away with.
    if on(target, x, y) or not on(source, entity.x, entity.y) then
      local copy = copies[entity]
      copy.x, copy.y = x, y
      moved[#moved + 1] = copy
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
  return moved, halls
end

---Gives new tiles all else that `source` has.
---@param source maze.Terrain
---@param target maze.Terrain
---@param move maze.Move
---@return maze.Terrain target
local function inherit(source, target, move)
  local moved, halls = moved_contents(source, target, move)
  target.entities, target.halls, target.seed = moved, source.halls and halls, source.seed
  terrain.take_kinds(target, source)
  return target
end

---Writes the part of `source` that falls on `target` when its corner is at (x, y).
---@param target maze.Terrain
---@param source maze.Terrain
---@param x integer
---@param y integer
---@param transparent? integer
local function blit(target, source, x, y, transparent)
  local first, last = math.max(1, 2 - x), math.min(source.width, target.width + 1 - x)
  if first > last then return end
  local shape = transparent and ("#"):rep(transparent) .. " " .. ("#"):rep(255 - transparent)
  for row = math.max(1, 2 - y), math.min(source.height, target.height + 1 - y) do
    local tiles, left = terrain.row(source, row, first, last), x + first - 1
    if shape then
      for from, after in native.translate(tiles, shape):gmatch "()#+()" do
        local run = tiles:sub(from --[[@as integer]], after - 1)
        terrain.write(target, left + from - 1, y + row - 1, run)
      end
    else
      terrain.write(target, left, y + row - 1, tiles)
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
  x, y, width, height = check_rectangle(x, y, width, height)
  local part = terrain.new(width, height, 1)
  blit(part, map, 2 - x, 2 - y)
  return inherit(map, part, function(old_x, old_y)
    return old_x - x + 1, old_y - y + 1
  end)
end

---@param map maze.Terrain
---@return maze.Terrain
function compose.copy(map)
  return compose.crop(map, 1, 1, map.width, map.height)
end

---@param map maze.Terrain
---@param transpose boolean columns become rows, before the mirroring
---@param mirror_x boolean
---@param mirror_y boolean
---@return maze.Terrain
local function reoriented(map, transpose, mirror_x, mirror_y)
  local width, height = transpose and map.height or map.width, transpose and map.width or map.height
  local turned, line = terrain.new(width, height, 0), transpose and terrain.column or terrain.row
  for y = 1, height do
    local tiles = line(map, mirror_y and height + 1 - y or y)
    terrain.write(turned, 1, y, mirror_x and tiles:reverse() or tiles)
  end
  return inherit(map, turned, function(x, y)
    if transpose then
      x, y = y, x
    end
    return mirror_x and width + 1 - x or x, mirror_y and height + 1 - y or y
  end)
end

---@param map maze.Terrain
---@param turns? integer quarter turns from -4 to 4; 1 if not given
---@return maze.Terrain
function compose.rotate(map, turns)
  turns = check.whole_or(turns, "turns (in quarters)", -4, 4, 1) % 4
  return reoriented(map, turns % 2 == 1, turns == 1 or turns == 2, turns >= 2)
end

---@param map maze.Terrain
---@param direction? "horizontal"|"vertical" horizontal, the default, swaps left and right
---@return maze.Terrain
function compose.flip(map, direction)
  local vertical = direction ~= nil and check.one_of(direction, "direction", FLIPS) == "vertical"
  return reoriented(map, false, not vertical, vertical)
end

---@param map maze.Terrain
---@param factor integer
---@return maze.Terrain
function compose.scale(map, factor)
  factor = check.whole(factor, "factor", 1, 16384)
  local before = math.floor(factor / 2)
  local scaled = inherit(map, terrain.stretched(map, factor, factor), function(x, y)
    return x * factor - before, y * factor - before
  end)
  for _, hall in ipairs(scaled.halls or {}) do
    hall.x, hall.width = hall.x + before + 1 - factor, hall.width + factor - 1
    hall.y, hall.height = hall.y + before + 1 - factor, hall.height + factor - 1
  end
  return scaled
end

---@param map maze.Terrain
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param tile integer
function compose.fill(map, x, y, width, height, tile)
  x, y, width, height = check_rectangle(x, y, width, height)
  local first, last = math.max(x, 1), math.min(x + width - 1, map.width)
  local tiles = string.char(check.whole(tile, "tile", 0, 255)):rep(last - first + 1)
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
  local own = check.type(map.entities, "entities", "table")
  x, y = check_rectangle(x, y, 1, 1)
  local transparent = check.options(options, STAMP_OPTIONS).transparent
  if transparent ~= nil then transparent = check.whole(transparent, "transparent", 0, 255) end
  local clash = terrain.clashing_tile(map, source)
  if clash then
    check.fail(
      "tile %d is of another kind in source than on this map; set_kind can make them agree",
      clash
    )
  end
  if rawequal(source, map) then source = compose.copy(map) end
  local moved, halls = moved_contents(source, map, function(old_x, old_y)
    return old_x + x - 1, old_y + y - 1
  end)
  blit(map, source, x, y, transparent)
  terrain.take_kinds(map, source)
  for _, entity in ipairs(moved) do
    own[#own + 1] = entity
  end
  for _, hall in ipairs(halls) do
    map.halls = map.halls or {}
    map.halls[#map.halls + 1] = hall
  end
end

return compose
