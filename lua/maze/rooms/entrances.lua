-- Ways in through the outer wall.
local STEPS = require "maze.base.steps"
local check = require "maze.base.check"
local native = require "maze.base.native"

local entrances = {}

---@alias maze.Side "top"|"right"|"bottom"|"left"

local SIDES = check.names "top right bottom left" -- in the order of Side in entrances.h

---The step, as { dx, dy }, that leads out through each side.
---@type table<maze.Side, integer[]>
entrances.STEPS = { top = STEPS[1], right = STEPS[2], bottom = STEPS[3], left = STEPS[4] }

---Checks the option `entrances`, and gives it in its long form.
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
  local sides = {}
  local taken = {}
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

---The first of a room's outer sides that isn't `avoid`, or else that one.
---@param bits integer a bit for each side, of which at least one is set
---@param avoid? maze.Side
---@return maze.Side
local function side_of(bits, avoid)
  for _, side in ipairs(SIDES) do
    if bits % 2 == 1 and side ~= avoid then return side end
    bits = math.floor(bits / 2)
  end
  return avoid --[[@as maze.Side]]
end

---Two entrances, at the rooms on the outer wall that are farthest apart.
---@param m maze.Maze
---@return maze.Entrance[]
local function place_farthest_apart(m)
  local a, b, a_sides, b_sides = native.farthest_pair(m, true)
  if not a then check.fail "the mask leaves no room on the outer wall for entrances" end
  local a_side = side_of(a_sides)
  local b_side = side_of(b_sides, a_side)
  return { { room = a, side = a_side }, { room = b, side = b_side } }
end

---Chooses the room of each entrance of a carved Maze. Of a list of sides, the first is on the first
---floor and the others are on the last.
---@param m maze.Maze
---@param request maze.Side[]|"longest"
---@return maze.Entrance[]
function entrances.place(m, request)
  if type(request) == "string" then return place_farthest_apart(m) end
  local placed = {}
  for i, side in ipairs(request) do
    local floor = i == 1 and 1 or m.floors
    local room = native.rim_room(m, SIDES[side], floor)
    if not room then check.fail('no room lies on the %s side; try entrances = "longest"', side) end
    placed[i] = { room = room, side = side }
  end
  return placed
end

---Whether a tile of a Maze's grid lies within the outer wall.
---@param m maze.Maze
---@param x integer
---@param y integer
---@return boolean
local function is_inside(m, x, y)
  return x > 1 and x <= 2 * m.width and y > 1 and y <= 2 * m.height
end

---Calls `visit` for each tile from an entrance's room out to the edge of the grid.
---@param m maze.Maze
---@param entrance maze.Entrance
---@param visit fun(x: integer, y: integer)
function entrances.each_tile(m, entrance, visit)
  local x, y = m:position(entrance.room)
  local step = entrances.STEPS[entrance.side]
  x, y = 2 * x, 2 * y
  while is_inside(m, x, y) do
    x, y = x + step[1], y + step[2]
    visit(x, y)
  end
end

return entrances
