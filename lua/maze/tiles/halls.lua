-- A Map's halls. Each is a rectangle, and all floor within that is the hall's.
local check = require "maze.base.check"
local data = require "maze.base.data"
local terrain = require "maze.tiles.terrain"

local halls = {}

---@class maze.Hall: maze.Rectangle
---@field name? string in a graph
---@field shape? string
---@field prefab? integer its index among the level's prefabs
---@field doorways? maze.Point[] the floor tiles just outside it that lead in
---@field neighbors? integer[] the halls that its corridors lead to
---@field depth? integer how many halls lie before it on the way from the start

local NONE = {}

---A Map's list of halls, which scripts may have changed.
---@param map maze.Terrain
---@return maze.Hall[]
function halls.check(map)
  for i, hall in ipairs(check.list(map.halls or NONE, "halls")) do
    if type(hall) ~= "table" then check.type(hall, ("halls[%d]"):format(i), "table") end
    terrain.check_rectangle(hall.x, hall.y, hall.width, hall.height)
  end
  return map.halls or NONE
end

---@param list maze.Hall[]
---@param x integer
---@param y integer
---@return integer?
local function index_at(list, x, y)
  for index = 1, #list do
    local hall = list[index]
    local dx = x - hall.x
    if dx >= 0 and dx < hall.width and y >= hall.y and y < hall.y + hall.height then
      return index
    end
  end
end

---@param map maze.Terrain
---@param x integer
---@param y integer
---@return maze.Hall? hall
---@return integer? index
function halls.at(map, x, y)
  if not terrain.walkable(map, x, y) then return nil, nil end
  -- To check every hall first would take ten times as long as the search, so that waits for an error.
  local is_sound, index = pcall(index_at, map.halls or NONE, x, y)
  if not is_sound then halls.check(map) end
  if not (is_sound and index) then return nil, nil end
  return map.halls[index], index
end

---A doorway that is scaled becomes several tiles, of which those that touch the hall are its doorways.
---@param points any
---@param hall maze.Hall at its new place
---@param target maze.Terrain
---@param transform maze.Transform
---@return maze.Point[]
local function moved_doorways(points, hall, target, transform)
  local moved = {}
  for _, point in ipairs(check.list(points, "a hall's doorways")) do
    local from_x, from_y = check.point(point, "a hall's doorway")
    local left, top, width, height = transform(from_x, from_y, 1, 1)
    for y = math.max(top, hall.y - 1), math.min(top + height - 1, hall.y + hall.height) do
      for x = math.max(left, hall.x - 1), math.min(left + width - 1, hall.x + hall.width) do
        if terrain.contains(target, x, y) then moved[#moved + 1] = { x = x, y = y } end
      end
    end
  end
  return moved
end

---Copies of the halls that land wholly on `target`, with their neighbours numbered as they will be there.
---@param source maze.Terrain
---@param target maze.Terrain
---@param transform maze.Transform
---@return maze.Hall[]
function halls.moved(source, target, transform)
  local moved = {}
  local indices = {}
  for i, hall in ipairs(halls.check(source)) do
    local x, y, width, height =
      transform(terrain.check_rectangle(hall.x, hall.y, hall.width, hall.height))
    if
      terrain.contains(target, x, y) and terrain.contains(target, x + width - 1, y + height - 1)
    then
      local copy = data.copy(hall)
      copy.x, copy.y, copy.width, copy.height = x, y, width, height
      copy.doorways = hall.doorways and moved_doorways(hall.doorways, copy, target, transform)
      moved[#moved + 1] = copy
      indices[i] = #check.type(target.halls or NONE, "halls", "table") + #moved
    end
  end
  for _, hall in ipairs(moved) do
    if hall.neighbors then
      local neighbors = {}
      for _, neighbor in ipairs(check.list(hall.neighbors, "a hall's neighbors")) do
        neighbors[#neighbors + 1] = indices[neighbor]
      end
      hall.neighbors = neighbors
    end
  end
  return moved
end

return halls
