-- What the `solution` and `heat` options mean for a Map.
local Maze = require "maze.maze"
local check = require "maze.check"
local entrances = require "maze.entrances"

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
  if getmetatable(thing) == Maze then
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
---@param options table
---@return maze.Field
function overlays.field(thing, map, options)
  if options.heat == true then return map:distances { map:find "start" or map:regions()[1] } end
  local x, y
  if getmetatable(thing) == Maze then
    local column, row, floor = thing:position(check.whole(options.heat, "heat"))
    x, y = floor == (options.floor or 1) and 2 * column or 0, 2 * row
  else
    x, y = check.point(options.heat, "heat")
  end
  if not map:walkable(x, y) then
    check.fail "heat must start on the floor that is drawn, got a place off it"
  end
  return map:distances { x, y }
end

return overlays
