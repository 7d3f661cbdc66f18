-- The doorway that joins two chunks. It is found without making either of them.
--
-- In a strip, and in a world with braid, every seam has one. Any other world is a perfect maze:
-- chunks form blocks of 3x3 around the origin, those form blocks of 9x9, and so on. Each block is a
-- perfect maze of its nine parts, with one doorway for each passage. So any two chunks share a
-- block, and are joined in one way. A seam needs only the one block that decides it.
local mazes = require "maze.rooms.maze"
local places = require "maze.level.world.places"
local world_settings = require "maze.level.world.settings"

local doorways = {}

---A seam is the left or the top wall of a chunk.
---@alias maze.SeamSide "left"|"top"

---Where a seam lies in the smallest block that has chunks on both sides of it.
---@class (private) maze.SeamInBlock
---@field level integer 1 for a block of 3x3 chunks, 2 for 9x9, and so on
---@field x integer of the block, among those of its level
---@field y integer
---@field part integer the part whose left or top border has the seam, from 0 in reading order
---@field part_size integer in chunks
---@field offset integer which of the seams along that border it is, from 0

local PARTS = 3 -- along each side of a block
local MAX_SEED = world_settings.MAX_SEED

---The block that something of the level below is in, along one axis. Block 0 has -1, 0 and 1.
---@param coordinate integer
---@return integer block
---@return integer part from 0
local function enclosing(coordinate)
  return places.divide(coordinate + 1, PARTS)
end

---@param cx integer
---@param cy integer
---@param side maze.SeamSide
---@return maze.SeamInBlock
local function find_block(cx, cy, side)
  local level = 1
  local part_size = 1
  local offset = 0
  local x, column = enclosing(cx)
  local y, row = enclosing(cy)
  -- While the seam is on the block's own border, a larger block decides.
  while (side == "left" and column or row) == 0 do
    offset = offset + (side == "left" and row or column) * part_size
    level = level + 1
    part_size = part_size * PARTS
    x, column = enclosing(x)
    y, row = enclosing(y)
  end
  local part = row * PARTS + column
  return { level = level, x = x, y = y, part = part, part_size = part_size, offset = offset }
end

---Whether a block's maze has a passage from a part to the one on its left, or above it.
---@param seed integer
---@param part integer from 0
---@param side maze.SeamSide
---@return boolean
local function has_passage(seed, part, side)
  local block = mazes.new { width = PARTS, height = PARTS, algorithm = "wilson", seed = seed }
  local room = part + 1
  local neighbor = room - (side == "top" and PARTS or 1)
  for _, linked in ipairs(block:links(room)) do
    if linked == neighbor then return true end
  end
  return false
end

---The stream that places a seam's doorway in a perfect world; nil if the seam has none.
---@param settings maze.WorldSettings
---@param cx integer
---@param cy integer
---@param side maze.SeamSide
---@return maze.Rng?
local function stream_in_block(settings, cx, cy, side)
  local seam = find_block(cx, cy, side)
  local block_rng = world_settings.stream(settings, "block " .. seam.level, seam.x, seam.y)
  local border_rng = block_rng:stream(2 * seam.part + (side == "top" and 1 or 0))
  -- Of all the seams between two parts, one may have the doorway.
  if border_rng:int(0, seam.part_size - 1) ~= seam.offset then return nil end
  if not has_passage(block_rng:int(MAX_SEED), seam.part, side) then return nil end
  return border_rng
end

---The stream that places a seam's doorway; nil if the seam has none.
---@param settings maze.WorldSettings
---@param cx integer
---@param cy integer
---@param side maze.SeamSide
---@return maze.Rng?
local function stream_of(settings, cx, cy, side)
  if settings.strip then
    if side == "top" then return nil end
    local rng = world_settings.stream(settings, "chunk", cx, cy)
    rng:int(MAX_SEED) -- This first draw is the seed of the chunk's maze.
    return rng
  end
  if settings.braid > 0 then return world_settings.stream(settings, side .. " doorway", cx, cy) end
  return stream_in_block(settings, cx, cy, side)
end

---Where a chunk's left or top wall has its doorway.
---@param settings maze.WorldSettings
---@param cx integer
---@param cy integer
---@param side maze.SeamSide
---@return integer? tile along the wall; nil if it is closed
function doorways.find(settings, cx, cy, side)
  local rng = stream_of(settings, cx, cy, side)
  local length = side == "top" and settings.width or settings.height
  return rng and 2 * rng:int(length / 2)
end

return doorways
