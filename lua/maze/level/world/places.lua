-- The coordinates of a world's tiles and chunks.
local check = require "maze.base.check"
local world_settings = require "maze.level.world.settings"

local places = {}

local FARTHEST_CHUNK = world_settings.FARTHEST_CHUNK

---@param number integer
---@param divisor integer
---@return integer quotient rounded down
---@return integer remainder from 0
function places.divide(number, divisor)
  local remainder = number % divisor
  return math.floor((number - remainder) / divisor), remainder
end

---Where a tile is, along one axis.
---@param tile integer in the world
---@param size integer of a chunk
---@return integer chunk
---@return integer tile in that chunk, from 1
function places.locate(tile, size)
  local chunk, offset = places.divide(tile - 1, size)
  return chunk, offset + 1
end

---@param value any
---@param name string
---@return integer
function places.check_chunk(value, name)
  return check.whole(value, name, -FARTHEST_CHUNK, FARTHEST_CHUNK)
end

---@param value any
---@param name string
---@param size integer of a chunk
---@return integer
function places.check_tile(value, name, size)
  return check.whole(value, name, -FARTHEST_CHUNK * size, FARTHEST_CHUNK * size)
end

---@param x integer
---@param y integer
---@return string
function places.spell(x, y)
  return ("(%s, %s)"):format(check.describe(x), check.describe(y))
end

return places
