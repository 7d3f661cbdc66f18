-- The things on a Map. Their list is the user's to edit, so it is checked before each use.
local check = require "maze.base.check"
local native = require "maze.base.native"
local terrain = require "maze.tiles.terrain"

local entities = {}

---@class maze.Entity: maze.Point
---@field kind string "start", "exit", "key", "door" or your own
---@field id? any a key opens the doors with its id
---@field open? boolean it has been entered, and needs nothing more
---@field span? maze.Span the tiles that it covers, from its top left one
---@field [any] any

---@class maze.Span
---@field width integer
---@field height integer

local MAX_COVERED = 4194304

---Whether a value has a kind and a place.
---@param entity any
---@return boolean
function entities.is_sound(entity)
  if type(entity) ~= "table" or type(entity.kind) ~= "string" then return false end
  return native.to_whole(entity.x) ~= nil and native.to_whole(entity.y) ~= nil
end

---A map's entities, once it is sure that each has a kind and a place.
---@param map maze.Terrain
---@return maze.Entity[]
function entities.of(map)
  for i, entity in ipairs(check.list(map.entities, "entities")) do
    if not entities.is_sound(entity) then
      local name = ("entities[%d]"):format(i)
      check.type(entity, name, "table")
      check.type(entity.kind, name .. ".kind", "string")
      check.whole(entity.x, name .. ".x")
      check.whole(entity.y, name .. ".y")
    end
  end
  return map.entities
end

---@param map maze.Terrain
---@param kind string
---@return maze.Entity[]
function entities.of_kind(map, kind)
  check.type(kind, "kind", "string")
  local found = {}
  for _, entity in ipairs(entities.of(map)) do
    if entity.kind == kind then found[#found + 1] = entity end
  end
  return found
end

---The size of an entity in tiles. A `span` that is no size is a script's own field.
---@param entity maze.Entity
---@return integer width, integer height
function entities.span_of(entity)
  local span = entity.span
  if type(span) ~= "table" then return 1, 1 end
  local width = native.to_whole(span.width or span[1])
  local height = native.to_whole(span.height or span[2])
  if not (width and height) or math.min(width, height) < 1 then return 1, 1 end
  return math.min(width, terrain.MAX_TILES), math.min(height, terrain.MAX_TILES)
end

---Whether any entity covers several tiles. What is no entity covers none.
---@param map maze.Terrain
---@return boolean
function entities.any_span(map)
  for _, entity in ipairs(check.list(map.entities, "entities")) do
    if type(entity) == "table" and math.max(entities.span_of(entity)) > 1 then return true end
  end
  return false
end

---The stretch of an axis that is on the map; across a wrap it runs on past the side.
---@param first integer
---@param length integer
---@param size integer
---@param wraps boolean
---@return integer first, integer last
local function clip(first, length, size, wraps)
  if wraps then return first, first + math.min(length, size) - 1 end
  return math.max(first, 1), math.min(first + length - 1, size)
end

---The tiles of the map under a rectangle, which may lie across a wrap.
---@param map maze.Terrain
---@param at maze.Point its top left
---@param width integer
---@param height integer
---@return maze.Point[]
function entities.tiles_under(map, at, width, height)
  local wrap = terrain.wrap_of(map)
  local left, right = clip(at.x, width, map.width, wrap ~= nil)
  local top, bottom = clip(at.y, height, map.height, wrap == "torus")
  if (right - left + 1) * (bottom - top + 1) > MAX_COVERED and right >= left then
    check.fail("an entity may cover %d (2^22) tiles, got %d by %d", MAX_COVERED, width, height)
  end
  local tiles = {}
  for y = top, bottom do
    for x = left, right do
      tiles[#tiles + 1] = { x = (x - 1) % map.width + 1, y = (y - 1) % map.height + 1 }
    end
  end
  return tiles
end

---Whether a tile is under such a rectangle.
---@param map maze.Terrain
---@param at maze.Point
---@param width integer
---@param height integer
---@param x integer
---@param y integer
---@return boolean
function entities.lies_under(map, at, width, height, x, y)
  local dx, dy = x - at.x, y - at.y
  if map.wrap then dx = dx % map.width end
  if map.wrap == "torus" then dy = dy % map.height end
  return dx >= 0 and dx < width and dy >= 0 and dy < height
end

---@param map maze.Terrain
---@param entity maze.Entity
---@return maze.Point[]
function entities.tiles_of(map, entity)
  return entities.tiles_under(map, entity, entities.span_of(entity))
end

---The tiles on which an entity is drawn. One of a single tile that is off the map has none.
---@param map maze.Terrain
---@param entity maze.Entity
---@return maze.Point[]
function entities.shown_tiles(map, entity)
  if math.max(entities.span_of(entity)) > 1 then return entities.tiles_of(map, entity) end
  return terrain.contains(map, entity.x, entity.y) and { entity } or {}
end

---@param map maze.Terrain
---@param entity maze.Entity
---@param x integer
---@param y integer
---@return boolean
function entities.covers(map, entity, x, y)
  if not entity.span then return entity.x == x and entity.y == y end
  local width, height = entities.span_of(entity)
  return entities.lies_under(map, entity, width, height, x, y)
end

---Those of some entities that are on a tile.
---@param map maze.Terrain
---@param list maze.Entity[]
---@param x integer
---@param y integer
---@return maze.Entity[]
function entities.at(map, list, x, y)
  local found = {}
  for _, entity in ipairs(list) do
    if entities.covers(map, entity, x, y) then found[#found + 1] = entity end
  end
  return found
end

return entities
