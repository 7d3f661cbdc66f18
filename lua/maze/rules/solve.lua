-- The way through a Map, for whoever doesn't say from where to where.
local native = require "maze.base.native"

require "maze.rules.verify"

---@class maze
local maze = require "maze.api"

---@class maze.Map
local Map = require "maze.tiles.map"

---@param map maze.Map
---@return maze.Point? first, maze.Point? last of the walkable tiles
local function floor_ends(map)
  local solidity, first, last = Map._by_solidity(map, "#", "."), nil, nil
  for y = 1, map.height do
    local row = native.translate(native.row(map, y), solidity)
    local x = row:find(".", 1, true)
    if x then
      first, last =
        first or { x = x, y = y }, { x = #row + 1 - row:reverse():find(".", 1, true), y = y }
    end
  end
  return first, last
end

---The way through a Map: from its start to an exit, or else from its first floor to its last.
---@return maze.Point[]? points
---@return number|string cost or the reason
function Map:solve()
  local start, exit = Map.find(self, "start"), self:find "exit"
  if start and exit then return maze.verify(self) end
  local first, last = floor_ends(self)
  if not (first and last) then return nil, "the map has no floor" end
  return self:path(start or first, exit or last)
end
