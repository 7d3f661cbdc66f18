-- What the `solution` and `heat` options mean for a Map.
local Maze = require "maze.maze"
local check = require "maze.check"

require "maze.solve"

local overlays = {}

---The tiles along a list of a square Maze's rooms, on one floor and out through its entrances.
---@param m maze.Maze
---@param rooms integer[]
---@param floor integer
---@return maze.Point[]
local function tiles_along(m, rooms, floor)
  local points = {}
  local function add(x, y)
    points[#points + 1] = { x = x, y = y }
  end
  local function leave(room, other) -- the tile beside `room`, towards `other`
    local x, y, level = m:position(room)
    local to_x, to_y, to_level = m:position(other)
    local dx, dy = to_x - x, to_y - y
    if level ~= floor or to_level ~= floor then return end
    local toward = (dx + dy > 0 and 1 or -1) * (math.abs(dx + dy) > 1 and -1 or 1)
    local last = points[#points]
    x, y = 2 * x + (dx ~= 0 and toward or 0), 2 * y + (dy ~= 0 and toward or 0)
    if not (last and last.x == x and last.y == y) then add(x, y) end
  end
  for i, room in ipairs(rooms) do
    local x, y, level = m:position(room)
    if i > 1 then leave(room, rooms[i - 1]) end
    if level == floor then add(2 * x, 2 * y) end
    if rooms[i + 1] then leave(room, rooms[i + 1]) end
  end
  return points
end

---@param m maze.Maze
---@param request any
---@return integer[]? rooms
---@return string? reason
function overlays.rooms(m, request)
  if not request then return {} end
  if request == true then return m:solve() end
  for _, room in ipairs(check.list(request, "solution")) do
    m:position(check.whole(room, "each room of solution"))
  end
  return request
end

---@param thing any what `map` was made from
---@param map maze.Map
---@param options table
---@return maze.Point[]? points
---@return string? reason
function overlays.points(thing, map, options)
  local request, points = options.solution, {}
  if not request then return points end
  if getmetatable(thing) == Maze and (request ~= true or thing.floors > 1 or thing.wrap) then
    local rooms, reason = overlays.rooms(thing, request)
    return rooms and tiles_along(thing, rooms, options.floor or 1), reason
  end
  if request == true then
    local solved, reason = map:solve()
    return solved, not solved and reason --[[@as string]] or nil
  end
  for i, point in ipairs(check.list(request, "solution")) do
    local x, y = check.point(point, "each of solution")
    points[i] = {
      x = check.whole(x, "solution's x", 1, map.width),
      y = check.whole(y, "solution's y", 1, map.height),
    }
  end
  return points
end

---@param thing any what `map` was made from
---@param map maze.Map
---@param request any
---@return maze.Field
function overlays.field(thing, map, request)
  if request == true then return map:distances { map:find "start" or map:regions()[1] } end
  if getmetatable(thing) ~= Maze then return map:distances { { check.point(request, "heat") } } end
  local x, y = thing:position(check.whole(request, "heat"))
  return map:distances { 2 * x, 2 * y }
end

return overlays
