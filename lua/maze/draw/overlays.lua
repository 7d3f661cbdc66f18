-- What the `solution` and `heat` options mean for a Map.
local check = require "maze.base.check"
local data = require "maze.base.data"
local entrances = require "maze.rooms.entrances"
local mazes = require "maze.rooms.maze"
local palette = require "maze.draw.palette"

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
  local function gap(room, entrance) -- the tiles from the route's end out through its entrance
    local tiles = {}
    if entrance and entrance.room == room and select(3, m:position(room)) == floor then
      entrances.each_tile(m, entrance, function(x, y)
        tiles[#tiles + 1] = { x = x, y = y }
      end)
    end
    return tiles
  end
  local way_in = gap(rooms[1], m.entrances[1])
  for i = #way_in, 1, -1 do
    points[#points + 1] = way_in[i]
  end
  for i, room in ipairs(rooms) do
    local x, y, level = m:position(room)
    if i > 1 then leave(room, rooms[i - 1]) end
    if level == floor then add(2 * x, 2 * y) end
    if rooms[i + 1] then leave(room, rooms[i + 1]) end
  end
  for _, point in ipairs(gap(rooms[#rooms], m.entrances[#m.entrances])) do
    points[#points + 1] = point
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
  for i, room in ipairs(check.list(request, "solution")) do
    local links = data.set_of(m:links(check.whole(room, "each room of solution")))
    if i > 1 and not links[request[i - 1]] then
      check.fail(
        "solution must be a route, but no passage joins rooms %d and %d",
        request[i - 1],
        room
      )
    end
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
  if mazes.is(thing) then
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

---@param m maze.Maze
---@param request any
---@return table<integer, integer> distances by room
---@return integer farthest
function overlays.room_distances(m, request)
  local first = m.entrances[1] and m.entrances[1].room or mazes.first_room(m)
  local distances, farthest =
    m:distances(request == true and first or check.whole(request, "heat")), 0
  for _, distance in pairs(distances) do
    farthest = math.max(farthest, distance)
  end
  return distances, farthest
end

---A tile's step of heat; nil where it has none.
---@alias (private) maze.Heat fun(x: integer, y: integer): integer?

---A Maze is measured by its rooms, as its tiles know nothing of stairs and wrapping.
---@param thing any what `map` was made from
---@param map maze.Map
---@param options table
---@return maze.Heat
function overlays.heat(thing, map, options)
  if mazes.is(thing) then
    local distances, farthest = overlays.room_distances(thing, options.heat)
    local function at(x, y, round)
      return distances[thing:room(round(x / 2), round(y / 2), options.floor)]
    end
    return function(x, y)
      local distance = map:walkable(x, y) and (at(x, y, math.floor) or at(x, y, math.ceil))
      return distance and palette.heat_step(distance, farthest) or nil
    end
  end
  local source = options.heat == true and (map:find "start" or map:regions()[1]) or options.heat
  if source == true or not map:walkable(check.point(source, "heat")) then
    check.fail "heat must start on a walkable tile, got a wall"
  end
  local field = map:distances { check.point(source, "heat") }
  local _, farthest = field:farthest()
  return function(x, y)
    local distance = field:get(x, y)
    return distance and palette.heat_step(distance, farthest)
  end
end

return overlays
