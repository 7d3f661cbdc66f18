-- Fields: each tile's cost to the nearest goal, or from it.
local check = require "maze.base.check"
local classes = require "maze.base.classes"
local native = require "maze.base.native"
local paths = require "maze.tiles.paths"

local fields = {}

---@class maze.FieldOptions: maze.Mover
---@field range? number measure only up to this cost, which also bounds the time

local OPTIONS = check.names(paths.MOVER_OPTIONS .. " range")

---A cost for each tile, by which any number of movers can steer. It follows changes to its Map.
---@class maze.Field
---@field package _flight? maze.Field what `flee` gives
---@field package _is_flight? boolean
local Field = classes.new "field"

---The cost at a tile; nil where there is no way, or none within the range.
---@type fun(self: maze.Field, x: integer, y: integer): number?
Field.get = native.field_get

---The x and y of the next tile on a cheapest way to a goal; nil at a goal, and where `get` is nil.
---@type fun(self: maze.Field, x: integer, y: integer): integer?, integer?
Field.next = native.field_next

---The tiles that have a cost, row by row.
---@type fun(self: maze.Field): maze.Point[]
Field.points = native.field_points

---A tile of the greatest cost, and that cost; nil and 0 if no goal is on the floor.
---@return maze.Point? point
---@return number cost
function Field:farthest(...)
  check.method(self, Field, ...)
  local x, y = native.field_farthest(self)
  if not x then return nil, 0 end
  return { x = x, y = y }, self:get(x, y) or 0
end

---Makes this the same field for other goals, in the memory that it has.
---@param goals maze.AnyPoint|maze.AnyPoint[]
---@return maze.Field self
function Field:retarget(goals, ...)
  check.method(self, Field, ...)
  native.field_retarget(self, goals, "goals")
  return self
end

---A field whose `next` leads away from this one's goals: past them, if that is the way out, rather
---than into a corner. It is the same field each time, and follows this one.
---@return maze.Field
function Field:flee(...)
  check.method(self, Field, ...)
  if self._is_flight then check.fail "this field already flees; flee the one that it came from" end
  if not self._flight then
    local flight = setmetatable(native.field_flight(self), Field)
    flight._is_flight = true
    self._flight = flight
  end
  return self._flight
end

---@param map maze.Terrain
---@param options maze.FieldOptions?
---@param is_from_goals boolean
---@return maze.Field
local function new_field(map, options, is_from_goals)
  local range = check.options(options, OPTIONS).range
  range = check.number(range, "range", 0, math.huge, math.huge)
  return setmetatable(native.field_new(map, options, range, is_from_goals), Field)
end

---@param map maze.Terrain
---@param goals maze.AnyPoint|maze.AnyPoint[]
---@param options? maze.FieldOptions
---@return maze.Field
function fields.to(map, goals, options)
  return new_field(map, options, false):retarget(goals)
end

---@param map maze.Terrain
---@param from maze.AnyPoint|maze.AnyPoint[]
---@param options? maze.FieldOptions
---@return maze.Field
function fields.from(map, from, options)
  local field = new_field(map, options, true)
  native.field_retarget(field, from, "from")
  return field
end

return fields
