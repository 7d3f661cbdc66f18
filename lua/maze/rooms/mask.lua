-- Masks: which rooms of a maze are off.
local Map = require "maze.tiles.map"
local check = require "maze.base.check"
local native = require "maze.base.native"
local maze = require "maze.api"

local masks = {}

---Rooms are off where the text, grid or Map has a wall, or where the function returns false.
---@alias maze.Mask string|maze.Grid|maze.Map|fun(x: integer, y: integer): boolean?

---@param mask any
---@return fun(x: integer, y: integer): any is_on
---@return integer? width, integer? height if the mask has a size
function masks.read(mask)
  if native.is_callable(mask) then return mask end
  local map = mask
  if type(mask) == "string" then
    local reason
    map, reason = maze.parse(mask)
    if not map then
      check.fail(
        "mask: %s (for a file or a legend, pass the Map from maze.load or maze.parse)",
        reason
      )
    end
  elseif type(mask) ~= "table" then
    check.fail("mask must be text, a grid, a Map or a function, got %s", check.describe(mask))
  else -- a copy, which m:replay() may need after the user has changed the original
    map = getmetatable(mask) == Map and mask:copy() or Map._from_grid(mask, "mask")
  end
  return function(x, y)
    return native.walkable(map, x, y)
  end, map.width, map.height
end

---@param m maze.Maze
---@param is_on fun(x: integer, y: integer): any
function masks.apply(m, is_on)
  for y = 1, m.height do
    for x = 1, native.row_size(m, y) do
      if not is_on(x, y) then native.mask_room(m, x, y) end
    end
  end
  if native.room_count(m) == 0 then check.fail "mask must leave at least one room on, got none" end
end

return masks
