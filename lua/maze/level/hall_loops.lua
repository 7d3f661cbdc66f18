-- Loops between halls: tunnels that each join two halls which aren't neighbours yet.
local STEPS = require "maze.base.steps"
local data = require "maze.base.data"
local stage = require "maze.level.stage"
local tunnels = require "maze.level.tunnels"

local RIGHT, DOWN = STEPS[2], STEPS[3]

---Tunnels run right or down, so they end on a hall's left or top edge.
---@param map maze.Map
---@return table<integer, integer> halls by the places of those edges
local function index_edges(map)
  local edges = {}
  local pace = stage.pacer(256)
  for index, hall in ipairs(map.halls) do
    for x = hall.x, math.min(hall.x + hall.width - 1, map.width) do
      edges[hall.y * map.width + x] = index
    end
    for y = hall.y, math.min(hall.y + hall.height - 1, map.height) do
      edges[y * map.width + hall.x] = index
    end
    pace()
  end
  return edges
end

---Digs one tunnel from a hall's bottom or right edge, trying their tiles in turn from a random one.
---@param map maze.Map
---@param digger maze.Digger
---@param edges table<integer, integer>
---@param hall maze.Hall
---@param rng maze.Rng
---@return boolean has_dug
local function dig_from(map, digger, edges, hall, rng)
  local is_neighbor = data.set_of(hall.neighbors)
  local places = hall.width + hall.height
  local first = rng:int(places)
  for turn = first, first + places - 1 do
    local along = turn % places
    local tunnel
    if along < hall.width then
      tunnel = digger.find(hall.x + along, hall.y + hall.height - 1, DOWN, tunnels.LONGEST)
    else
      tunnel =
        digger.find(hall.x + hall.width - 1, hall.y + along - hall.width, RIGHT, tunnels.LONGEST)
    end
    if tunnel then
      local stride = tunnel.step[2] * map.width + tunnel.step[1]
      local other = edges[tunnel.y * map.width + tunnel.x + (tunnel.length + 1) * stride]
      if other and not is_neighbor[other] then
        digger.dig(tunnel)
        table.insert(hall.neighbors, other)
        return true
      end
    end
  end
  return false
end

---Digs up to so many. The halls take turns, so that the loops are spread over the level.
---@param map maze.Map whose halls have been surveyed
---@param digger maze.Digger
---@param rng maze.Rng
---@param count integer
---@return integer dug
return function(map, digger, rng, count)
  local edges = index_edges(map)
  local waiting = {}
  for i, hall in ipairs(map.halls) do
    waiting[i] = hall
  end
  local dug = 0
  local pace = stage.pacer(32)
  for _, hall in ipairs(rng:shuffle(waiting)) do
    if dug == count then break end
    if dig_from(map, digger, edges, hall, rng) then
      dug = dug + 1
      waiting[#waiting + 1] = hall
    end
    pace()
  end
  return dug
end
