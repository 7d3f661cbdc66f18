-- What can be seen on a Map.
local check = require "maze.base.check"
local classes = require "maze.base.classes"
local native = require "maze.base.native"

local sight = {}

---@param map maze.Terrain
---@param a maze.AnyPoint
---@param b maze.AnyPoint
---@return boolean
function sight.sees(map, a, b)
  local x, y = check.point(a, "a")
  return native.sees(map, x, y, check.point(b, "b"))
end

---What was seen from one place at one time.
---@class maze.View
local View = classes.new "view"

---Whether a tile is seen.
---@type fun(self: maze.View, x: integer, y: integer): boolean
View.get = native.view_get

---The tiles that are seen, in reading order.
---@type fun(self: maze.View): maze.Point[]
View.points = native.view_points

---@param map maze.Terrain
---@param from maze.AnyPoint
---@param radius? number no limit if not given
---@return maze.View
function sight.fov(map, from, radius)
  local x, y = check.point(from, "from")
  radius = check.number(radius, "radius", 0, math.huge, math.huge)
  return setmetatable(native.view_new(map, x, y, radius), View)
end

return sight
