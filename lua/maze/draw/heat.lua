-- What the `heat` option means: how far each room or tile is from a source.
local check = require "maze.base.check"
local mazes = require "maze.rooms.maze"
local palette = require "maze.draw.palette"

local heat = {}

---A tile's step of heat; nil where it has none.
---@alias (private) maze.Heat fun(x: integer, y: integer): integer?

---@param m maze.Maze
---@param request any a room, or true for the first entrance or else the first room
---@return table<integer, integer> distances by room
---@return integer farthest
function heat.of_rooms(m, request)
  local source
  if request ~= true then
    source = check.whole(request, "heat")
  elseif m.entrances[1] then
    source = m.entrances[1].room
  else
    source = mazes.first_room(m)
  end
  local distances = m:distances(source)
  local farthest = 0
  for _, distance in pairs(distances) do
    farthest = math.max(farthest, distance)
  end
  return distances, farthest
end

---A Maze is measured by its rooms, as its tiles know nothing of stairs. A passage takes the heat
---of the room before it or, on the top and left rim, of the one after.
---@param m maze.Maze
---@param map maze.Map its tiles
---@param options maze.PictureOptions
---@return maze.Heat
local function of_maze_tiles(m, map, options)
  local distances, farthest = heat.of_rooms(m, options.heat)
  local function distance_near(x, y, round)
    return distances[m:room(round(x / 2), round(y / 2), options.floor)]
  end
  return function(x, y)
    if not map:walkable(x, y) then return nil end
    local distance = distance_near(x, y, math.floor) or distance_near(x, y, math.ceil)
    return distance and palette.heat_step(distance, farthest)
  end
end

---@param map maze.Map
---@param request any a point, or true for the start or else the first floor
---@return maze.Heat
local function of_map(map, request)
  local source = request
  if request == true then source = map:find "start" or map:regions()[1] end
  if not source or not map:walkable(check.point(source, "heat")) then
    check.fail "heat must start on a walkable tile, got a wall"
  end
  local field = map:reach { check.point(source, "heat") }
  local _, farthest = field:farthest()
  return function(x, y)
    local distance = field:get(x, y)
    return distance and palette.heat_step(distance, farthest)
  end
end

---@param thing any what `map` was made from
---@param map maze.Map
---@param options maze.PictureOptions
---@return maze.Heat
function heat.of_tiles(thing, map, options)
  if mazes.is(thing) then return of_maze_tiles(thing, map, options) end
  return of_map(map, options.heat)
end

return heat
