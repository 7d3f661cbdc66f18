-- Ways in through the outer wall.
local STEPS = require "maze.base.steps"
local check = require "maze.base.check"
local native = require "maze.base.native"

local entrances = {}

---@alias maze.Side "top"|"right"|"bottom"|"left"

local SIDES = check.names "top right bottom left"

entrances.STEPS = { top = STEPS[1], right = STEPS[2], bottom = STEPS[3], left = STEPS[4] }

---@param request any
---@param wrap string?
---@return maze.Side[]|"longest"
function entrances.check(request, wrap)
  if request == nil or request == false then return {} end
  if wrap == "torus" then check.fail 'entrances need an outer wall; try wrap = "cylinder"' end
  if request == "longest" then return request end
  if request == true then return { "top", "bottom" } end
  if not check.is_list(request) then
    local format = 'entrances must be true, "longest" or a list of sides, got %s'
    check.fail(format, check.describe(request))
  end
  local sides, taken = {}, {}
  for i, side in ipairs(request) do
    sides[i] = check.one_of(side, "each of entrances", SIDES)
    if taken[side] then check.fail('entrances names "%s" twice', side) end
    if wrap and (side == "left" or side == "right") then
      check.fail('a cylinder has no %s side for entrances; it has "top" and "bottom"', side)
    end
    taken[side] = true
  end
  return sides
end

---@param bits integer a bit for each side
---@param avoid? maze.Side
---@return maze.Side
local function side_of(bits, avoid)
  for index, side in ipairs(SIDES) do
    if bits % 2 ^ index >= 2 ^ (index - 1) and side ~= avoid then return side end
  end
  return avoid --[[@as maze.Side]]
end

---@param m maze.Maze
---@param request maze.Side[]|"longest"
---@return maze.Entrance[]
function entrances.place(m, request)
  if type(request) == "string" then
    local a, b, a_sides, b_sides = native.farthest_pair(m, true)
    if not a then check.fail "the mask leaves no room on the outer wall for entrances" end
    local side = side_of(a_sides)
    return { { room = a, side = side }, { room = b, side = side_of(b_sides, side) } }
  end
  local placed = {}
  for i, side in ipairs(request) do
    local room = native.rim_room(m, SIDES[side], i == 1 and 1 or m.floors)
    if not room then check.fail('no room lies on the %s side; try entrances = "longest"', side) end
    placed[i] = { room = room, side = side }
  end
  return placed
end

---Calls `visit` for each tile from an entrance's room out to the edge of the grid.
---@param m maze.Maze
---@param entrance maze.Entrance
---@param visit fun(x: integer, y: integer)
function entrances.each_tile(m, entrance, visit)
  local x, y = m:position(entrance.room)
  local step = entrances.STEPS[entrance.side]
  x, y = 2 * x, 2 * y
  while x > 1 and x <= 2 * m.width and y > 1 and y <= 2 * m.height do
    x, y = x + step[1], y + step[2]
    visit(x, y)
  end
end

return entrances
