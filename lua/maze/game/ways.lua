-- Directions, and the moves that they stand for.
local check = require "maze.base.check"
local native = require "maze.base.native"

local ways = {}

---@alias maze.Direction "up"|"right"|"down"|"left"|"up_right"|"down_right"|"down_left"|"up_left"

---A direction, or a tile that is one move away.
---@alias maze.Heading maze.Direction|maze.AnyPoint

-- In the order of the steps in src/core/touch.h.
local STRAIGHT = check.names "up right down left"
local ALL = check.names "up right down left up_right down_right down_left up_left"

---One move that a mover can make, as far as the tiles go.
---@class (private) maze.Move: maze.Point
---@field corners? maze.Point[] the two places that a diagonal step passes

---The tile that a way leads to, and the direction if it lies in one.
---@param map maze.Map
---@param from maze.Point
---@param way any
---@param diagonal boolean?
---@param name string
---@return maze.Point to
---@return maze.Direction? direction
function ways.target(map, from, way, diagonal, name)
  local directions = diagonal and ALL or STRAIGHT
  if type(way) ~= "table" then
    local x, y = native.step(map, from.x, from.y, directions[check.one_of(way, name, directions)])
    return { x = x, y = y }, way
  end
  local x, y = check.point(way, name)
  for step, direction in ipairs(directions) do
    local step_x, step_y = native.step(map, from.x, from.y, step)
    if step_x == x and step_y == y then return { x = x, y = y }, direction end
  end
  return { x = x, y = y }
end

---The direction of a move, or its tile where it has none.
---@param map maze.Map
---@param from maze.Point
---@param to maze.Point
---@param diagonal boolean?
---@return maze.Heading
function ways.between(map, from, to, diagonal)
  local tile, direction = ways.target(map, from, to, diagonal, "to")
  return direction or tile
end

---The move from one tile to another; nil if there is none. A link is better than a diagonal step to the
---same tile, as it passes no corner.
---@param map maze.Map
---@param from maze.Point
---@param to maze.Point
---@param mover maze.Mover
---@return maze.Move?
function ways.move(map, from, to, mover)
  local exists, is_diagonal = native.move(map, from, to, mover)
  if not exists then return nil end
  local corners = is_diagonal and { { x = from.x, y = to.y }, { x = to.x, y = from.y } } or nil
  return { x = to.x, y = to.y, corners = corners }
end

---@param direction maze.Direction?
---@return boolean
function ways.is_straight(direction)
  return STRAIGHT[direction] ~= nil
end

return ways
