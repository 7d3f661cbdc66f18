-- The questions that a game asks of a Map: paths, distances, sight and regions.
local check = require "maze.base.check"
local classes = require "maze.base.classes"
local entities = require "maze.tiles.entities"
local native = require "maze.base.native"
local terrain = require "maze.tiles.terrain"

local search = {}

---@class maze.PathOptions
---@field diagonal? boolean also step diagonally, at the square root of 2, but past no corner
---@field nearest? boolean if `to` can't be reached, go to the nearest tile that can
---@field blocked? maze.AnyPoint[] count as solid, but for `from`

local PATH_OPTIONS = check.names "diagonal nearest blocked"
local FIELD_OPTIONS = check.names "diagonal range blocked"
local STEP_X, STEP_Y = { 0, 1, 0, -1, 1, 1, -1, -1 }, { -1, 0, 1, 0, -1, 1, 1, -1 } -- as in search.h
local BATCH = 4096

---@param points any
---@param name string
---@return integer[] flat each x and y in turn
local function flatten(points, name)
  local flat, each = {}, "each of " .. name
  for i, point in ipairs(check.list(points, name)) do
    flat[2 * i - 1], flat[2 * i] = check.point(point, each)
  end
  return flat
end

---@param map maze.Terrain
---@param x integer
---@param y integer
---@return string?
local function obstacle(map, x, y)
  if terrain.walkable(map, x, y) then return nil end
  local inside = terrain.contains(map, x, y)
  return ("(%s, %s) is %s"):format(
    check.describe(x),
    check.describe(y),
    inside and "in a wall" or "outside the map"
  )
end

---@param x integer
---@param y integer
---@param steps string a byte for each
---@return maze.Point[]
local function points_in_lua(x, y, steps)
  local points, step_x, step_y = { { x = x, y = y } }, STEP_X, STEP_Y
  for first = 1, #steps, BATCH do
    local batch = { steps:byte(first, first + BATCH - 1) }
    for i = 1, #batch do
      local step = batch[i] + 1
      x, y = x + step_x[step], y + step_y[step]
      points[first + i] = { x = x, y = y }
    end
  end
  return points
end

-- LuaJIT's compiled code makes tables faster than its C API does. An interpreter is slower.
local points_along = jit and points_in_lua or native.points_along

---@param map maze.Terrain
---@param from maze.AnyPoint
---@param to maze.AnyPoint
---@param options? maze.PathOptions
---@return maze.Point[]? points
---@return number|string cost or, without points, the reason
function search.path(map, from, to, options)
  local x, y = check.point(from, "from")
  local to_x, to_y = check.point(to, "to")
  options = check.options(options, PATH_OPTIONS)
  local diagonal = check.flag(options.diagonal, "diagonal")
  local nearest = check.flag(options.nearest, "nearest")
  local blocked = options.blocked ~= nil and flatten(options.blocked, "blocked")
  local cost, steps = native.path(map, x, y, to_x, to_y, diagonal, nearest, blocked)
  if cost then return points_along(x, y, steps), cost end
  return nil,
    obstacle(map, x, y)
      or obstacle(map, to_x, to_y)
      or ("no path leads from (%d, %d) to (%d, %d)"):format(x, y, to_x, to_y)
end

---Each tile's distance to the nearest goal. It follows changes to its Map.
---@class maze.Field
---@field package _core table
---@field package _measure fun(): table
local Field = classes.new "field"

---@param field maze.Field
---@return table
local function current(field)
  if native.field_is_stale(field._core) then field._core = field._measure() end
  return field._core
end

---The cost from a tile to the nearest goal; nil where there is no way, or none within the range.
---@param x integer
---@param y integer
---@return number?
function Field:get(x, y, ...)
  check.method(self, Field, ...)
  return native.field_get(current(self), x, y)
end

---The next tile on a shortest way to a goal; nil at a goal, and where `get` is nil.
---@param x integer
---@param y integer
---@return integer? x
---@return integer? y
function Field:next(x, y, ...)
  check.method(self, Field, ...)
  return native.field_next(current(self), x, y)
end

---A tile at the greatest distance, and that distance; nil and 0 if no goal is on the floor.
---@return maze.Point? point
---@return number distance
function Field:farthest(...)
  check.method(self, Field, ...)
  local x, y = native.field_farthest(current(self))
  return x and { x = x, y = y }, x and self:get(x, y) or 0
end

---@param map maze.Terrain
---@param goals maze.AnyPoint|maze.AnyPoint[]
---@param options? { diagonal?: boolean, range?: number, blocked?: maze.AnyPoint[] }
---@return maze.Field
function search.distances(map, goals, options)
  check.type(goals, "goals", "table")
  local flat = flatten((goals.x or type(goals[1]) == "number") and { goals } or goals, "goals")
  options = check.options(options, FIELD_OPTIONS)
  local diagonal = check.flag(options.diagonal, "diagonal")
  local range = check.number(options.range, "range", 0, math.huge, math.huge)
  local blocked = options.blocked ~= nil and flatten(options.blocked, "blocked")
  local function measure()
    return native.field_new(map, flat, diagonal, range, blocked)
  end
  return setmetatable({ _core = measure(), _measure = measure }, Field)
end

---@param map maze.Terrain
---@return { x: integer, y: integer, size: integer }[] regions
---@return fun(x: integer, y: integer): integer? region_at an index into `regions`; nil in a wall
function search.regions(map)
  local labels, regions = native.regions(map)
  return regions, function(x, y)
    return native.region_at(labels, x, y)
  end
end

---@param map maze.Terrain
---@param tile? integer what is dug becomes this; 0 if not given
---@return integer dug tiles
function search.connect(map, tile)
  local all, dug = entities.of(map), 0
  tile = check.whole_or(tile, "tile", 0, 255, 0)
  if terrain.get_kind(map, tile).solid then check.fail("tile must not be solid, got %d", tile) end
  for _, entity in ipairs(all) do
    if entities.BUILT_IN[entity.kind] and not terrain.walkable(map, entity.x, entity.y) then
      terrain.write(map, entity.x, entity.y, string.char(tile))
      dug = dug + (terrain.walkable(map, entity.x, entity.y) and 1 or 0)
    end
  end
  return dug + native.connect(map, tile)
end

return search
