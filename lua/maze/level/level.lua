-- Levels that can always be won. A style draws a connected map with few loops; doors go where its
-- route can't be gone around; loops are added only between the same two doors; then keys and loot.
local add_loops = require "maze.level.stages.loops"
local check = require "maze.base.check"
local locks = require "maze.level.chokepoints"
local loot = require "maze.level.stages.place"
local mazes = require "maze.rooms.maze"
local plan_level = require "maze.level.options"
local rngs = require "maze.base.rng"
local verify = require "maze.rules.verify"

local MAX_TRIES, MIN_TRIES, TILES_FOR_TRIES = 200, 8, 2 ^ 23

---Each gives a connected Map, or nil and what didn't fit. Later tries may be made narrower.
---@alias (private) maze.Style fun(plan: table, rng: maze.Rng, try: integer): maze.Map?, string?

---@type table<string, maze.Style>
local STYLES = {
  dungeon = require "maze.level.stages.dungeon",
  cave = require "maze.level.stages.cave",
  maze = function(plan, rng)
    local m = mazes.new {
      width = math.floor((plan.width - 1) / 2),
      height = math.floor((plan.height - 1) / 2),
      algorithm = plan.algorithm,
      seed = rng:int(2 ^ 53),
    }
    local map = m:map():crop(1, 1, plan.width, plan.height)
    return map
  end,
}

---The tile farthest from a point; or the middle of a hall, if one is nearly as far.
---@param map maze.Map
---@param from maze.Point
---@return maze.Point
local function far_from(map, from)
  local field = map:distances { from }
  local farthest, least = field:farthest()
  least = least * 0.75
  for _, hall in ipairs(map.halls or {}) do
    local middle =
      { x = hall.x + math.floor(hall.width / 2), y = hall.y + math.floor(hall.height / 2) }
    local distance = not hall.prefab and field:get(middle.x, middle.y)
    if distance and distance > least then
      farthest, least = middle, distance
    end
  end
  return assert(farthest)
end

---Adds the start and the exit, unless a prefab brought them.
---@param map maze.Map
---@param reach number the share of the longest route that is wanted
---@return maze.Point[]? route
local function lay_route(map, reach)
  local start, exit, taken = map:find "start", map:find "exit", loot.taken(map)
  local from = start or far_from(map, exit or map:regions()[1])
  local route = assert(map:path(from, exit or far_from(map, from)))
  local first, last, length = 1, #route, math.max(2, math.ceil(#route * reach))
  if not exit then
    last = math.min(length, last)
  elseif not start then
    first = math.max(last - length + 1, 1)
  end
  while not start and first < last and taken(route[first]) do
    first = first + 1
  end
  while not exit and first < last and taken(route[last]) do
    last = last - 1
  end
  if first == last then return nil end
  local kept = {}
  for i = first, last do
    kept[#kept + 1] = route[i]
  end
  if not exit then
    table.insert(map.entities, 1, { kind = "exit", x = route[last].x, y = route[last].y })
  end
  if not start then
    table.insert(map.entities, 1, { kind = "start", x = kept[1].x, y = kept[1].y })
  end
  return kept
end

---One try. What it fell short in goes in `closest`.
---@param plan table
---@param rng maze.Rng
---@param try integer
---@param reach number
---@param closest table
---@return maze.Map? level
---@return boolean? keys_on_route
local function attempt(plan, rng, try, reach, closest)
  local map, misfit = STYLES[plan.style](plan, rng:stream "walls", try)
  local route = map and lay_route(map, reach)
  closest.misfit = closest.misfit or misfit
  if not (map and route) then return nil end
  local doors, room_for = locks.choose_doors(map, route, plan.locks)
  closest.locks = math.max(closest.locks or 0, room_for)
  if not doors then return nil end
  if plan.braid > 0 then
    add_loops(map, route[1], doors, plan, rng:stream "loops")
    route = assert(map:path(route[1], route[#route]))
  end
  local placed, on_route = locks.place(map, route, doors, reach)
  return placed and map or nil, on_route
end

---@param plan table
---@param closest table
---@param tries integer
---@return string
local function why_not(plan, closest, tries)
  local level = ("no %dx%d %s in %d tries"):format(plan.width, plan.height, plan.style, tries)
  if closest.steps then
    local max = plan.max == math.huge and "or more" or "to " .. check.describe(plan.max)
    local format = "%s was won in %s %s steps; the closest took %d"
    return format:format(level, check.describe(plan.min), max, closest.steps)
  end
  if not closest.locks then
    return ("%s had room for %s"):format(level, closest.misfit or "a route")
  end
  local most = math.min(closest.locks, plan.locks - 1)
  return ("%s had room for %d locks; the closest had room for %d"):format(level, plan.locks, most)
end

---Tries until a level has the locks and the length of route, shortening or lengthening as it goes.
---@param plan table
---@param rng maze.Rng
---@return maze.Map? level
---@return string? reason
local function search(plan, rng)
  local tries = math.floor(TILES_FOR_TRIES / (plan.width * plan.height))
  tries = math.max(MIN_TRIES, math.min(MAX_TRIES, tries))
  local reach, closest, cramped = 1, {}, nil
  for try = 1, tries do
    local map, keys_on_route = attempt(plan, rng:stream(try), try, reach, closest)
    local bounded = map and (plan.min > 0 or plan.max < math.huge)
    local steps = bounded and #assert(verify(map --[[@as maze.Map]])) - 1 or plan.min
    local miss = math.max(plan.min - steps, steps - plan.max, 0)
    if not map then
      reach = math.min(1, reach * 1.25)
    elseif miss > 0 then
      if miss < (closest.miss or math.huge) then
        closest.miss, closest.steps = miss, steps
      end
      local target = math.max(1, (plan.min + plan.max) / 2)
      reach = math.min(1, reach * math.min(2, target / steps))
    elseif keys_on_route then -- it will do, if no try has room for them beside it
      cramped = cramped or map
    else
      return map
    end
  end
  if cramped then return cramped end
  return nil, why_not(plan, closest, tries)
end

---A connected level with a start and a distant exit, which can always be won.
---@param options maze.LevelOptions
---@return maze.Map? level
---@return string? reason why the request can't be met, with the closest that was found
return function(options)
  local plan = plan_level(options)
  local rng = rngs.new(plan.seed)
  local map, reason = search(plan, rng:stream "level")
  if not map then return nil, reason end
  map.seed = plan.seed
  reason = loot.place(map, plan.rules, rng:stream "loot")
  if reason then return nil, reason end
  for tile, cost in pairs(plan.costs) do
    map:set_kind(tile, { cost = cost })
  end
  return map
end
