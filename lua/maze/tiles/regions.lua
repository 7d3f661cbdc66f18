-- The parts of a Map that can't reach each other, and digging to join them.
local check = require "maze.base.check"
local definitions = require "maze.tiles.definitions"
local entities = require "maze.tiles.entities"
local native = require "maze.base.native"
local paths = require "maze.tiles.paths"
local terrain = require "maze.tiles.terrain"

local regions = {}

---A region, by its first tile in reading order.
---@class maze.Region: maze.Point
---@field size integer in tiles

---The index of a tile's region; nil where the mover can't stand.
---@alias maze.RegionAt fun(x: integer, y: integer): integer?

local OPTIONS = check.names(paths.MOVER_OPTIONS)

---@param map maze.Terrain
---@param options? maze.Mover
---@return maze.Region[]
---@return maze.RegionAt
function regions.find(map, options)
  check.options(options, OPTIONS)
  local labels, list = native.regions(map, options)
  return list, function(x, y)
    return native.region_at(labels, x, y)
  end
end

---@param map maze.Terrain
---@param kind string
---@return boolean
local function must_be_reached(map, kind)
  local rule = definitions.get(map, kind)
  return kind == "start"
    or kind == "exit"
    or (rule ~= nil and definitions.is_whole(rule) and not rule.solid)
end

---@param map maze.Terrain
---@param tile? integer
---@return integer dug
function regions.connect(map, tile)
  tile = tile == nil and terrain.FLOOR or terrain.check_tile(tile, "tile")
  if terrain.get_kind(map, tile).solid then check.fail("tile must not be solid, got %d", tile) end
  local dug = 0
  for _, entity in ipairs(entities.of(map)) do
    local x, y = entity.x, entity.y
    local is_buried = terrain.contains(map, x, y) and not terrain.walkable(map, x, y)
    if is_buried and must_be_reached(map, entity.kind) then
      terrain.write(map, x, y, string.char(tile))
      dug = dug + 1
    end
  end
  return dug + native.connect(map, tile)
end

return regions
