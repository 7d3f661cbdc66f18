-- The route of a level: a shortest walk from its start to its exit, with every door open.
--
-- Through a hall many are as short, and which one is taken decides where doors and keys go. Stored seeds
-- depend on that, so the stages of a try keep to one route for as long as it stays a shortest.
local ground = require "maze.level.ground"
local stage = require "maze.level.stage"

local routes = {}

local known = setmetatable({}, { __mode = "k" }) ---@type table<maze.Map, maze.Point[]?>

---@param map maze.Map
---@param route maze.Point[]? nil to have it found anew
function routes.keep(map, route)
  known[map] = route
end

---@param a maze.Point
---@param b maze.Point
---@return boolean
local function is_same(a, b)
  return a.x == b.x and a.y == b.y
end

---@param map maze.Map
---@param route maze.Point[]
---@param start maze.Point
---@param exit maze.Point
---@return boolean
local function still_holds(map, route, start, exit)
  if not (is_same(route[1], start) and is_same(route[#route], exit)) then return false end
  local walker = ground.walker(map)
  if walker.blocked[1] or map.links[1] then return false end
  local pace = stage.pacer(4096)
  for _, point in ipairs(route) do
    if not map:walkable(point.x, point.y) then return false end
    pace()
  end
  return select(3, map:toward(start, exit, walker)) == #route - 1
end

---@param map maze.Map which has a start and an exit
---@return maze.Point[]? route nil if there is none
function routes.of(map)
  local start = assert(map:find "start")
  local exit = assert(map:find "exit")
  local route = known[map]
  if not (route and still_holds(map, route, start, exit)) then
    known[map] = map:path(start, exit, ground.walker(map))
  end
  stage.pause()
  return known[map]
end

return routes
