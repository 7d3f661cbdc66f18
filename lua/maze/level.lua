-- Levels that can always be won. A style draws a connected map with few loops; doors go where its
-- route can't be gone around; loops are added only between the same two doors; then keys and loot.
local Map = require "maze.map"
local add_loops = require "maze.level.loops"
local check = require "maze.check"
local locks = require "maze.level.locks"
local loot = require "maze.level.loot"
local native = require "maze.native"

require "maze.verify"

---@class maze
local maze = require "maze.api"

---@class maze.LevelOptions
---@field width integer in tiles
---@field height integer
---@field seed? maze.Seed
---@field style? "maze"|"dungeon"|"cave"
---@field locks? integer keys, each with its door
---@field braid? number 0 to 1: how many loops
---@field route? integer[] { min, max }: the steps of the shortest win
---@field place? maze.Rule[] your own entities
---@field enemies? integer
---@field algorithm? string for the maze style
---@field prefabs? (string|maze.Grid|maze.Map)[] for the dungeon style: halls of your own

local OPTIONS =
  check.names "width height seed style locks braid route place enemies algorithm prefabs"
local STYLE_NAMES, BOUNDS = check.names "maze dungeon cave", check.names "min max"
local MAX_TILES, MAX_LOCKS = 4194304, 16
local MAX_TRIES, MIN_TRIES, TILES_FOR_TRIES = 200, 8, 2 ^ 23

---Each gives a connected Map, or nil and what didn't fit. Later tries may be made narrower.
---@alias (private) maze.Style fun(plan: table, rng: maze.Rng, try: integer): maze.Map?, string?

---@type table<string, maze.Style>
local STYLES = {
  dungeon = require "maze.level.dungeon",
  cave = require "maze.level.cave",
  maze = function(plan, rng)
    local m = maze.new {
      width = math.floor((plan.width - 1) / 2),
      height = math.floor((plan.height - 1) / 2),
      algorithm = plan.algorithm,
      seed = rng:int(2 ^ 53),
    }
    return m:map():crop(1, 1, plan.width, plan.height)
  end,
}

---@param prefabs any
---@return maze.Map[] maps
---@return table<integer, number> costs by tile
local function check_prefabs(prefabs)
  local maps, costs, ends = {}, {}, { start = 0, exit = 0 }
  for i, prefab in ipairs(check.list(prefabs, "prefabs")) do
    local name, map, reason = ("prefabs[%d]"):format(i), nil, nil
    if type(prefab) == "string" then
      map, reason = maze.parse(prefab)
    end
    if reason then
      check.fail("%s: %s (for a legend, pass the Map from maze.parse)", name, reason)
    end
    maps[i] = map or Map._of(prefab, name):copy()
    for tile, kind in pairs(maps[i]._kinds) do
      if tile < 2 then
        check.fail("%s sets the kind of tile %d, which the whole level uses", name, tile)
      end
      -- The level is laid out in steps, and gets the costs back when it is done.
      if (costs[tile] or kind.cost) ~= kind.cost then
        check.fail("%s gives tile %d another cost than an earlier one", name, tile)
      end
      costs[tile] = kind.cost
      maps[i]:set_kind(tile, { cost = 1 })
    end
    if not maps[i]:regions()[1] then check.fail("%s must have floor, got only walls", name) end
    for _, entity in ipairs(Map._checked_entities(maps[i])) do
      local kind = entity.kind
      if kind == "key" or kind == "door" then
        check.fail("%s has a %s; ask for locks", name, kind)
      end
      if ends[kind] and not maps[i]:walkable(entity.x, entity.y) then
        check.fail("%s has its %s in a wall", name, kind)
      end
      if ends[kind] == 1 then check.fail("%s has a second %s; a level has one", name, kind) end
      ends[kind] = ends[kind] and 1
    end
  end
  return maps, costs
end

---@param route any
---@return integer min, number max
local function check_route(route)
  if route == nil then return 0, math.huge end
  if not check.is_list(route) then check.options(route, BOUNDS, "route") end
  if route[3] then check.fail "route must be { min, max }, got more" end
  local min = check.whole_or(route.min or route[1], "route's min", 0, 2 ^ 53, 0)
  return min, check.number(route.max or route[2], "route's max", min, math.huge, math.huge)
end

---@param options maze.LevelOptions
---@return table
local function plan_level(options)
  check.options(check.type(options, "options", "table"), OPTIONS)
  local plan = { seed = native.seed(options.seed), algorithm = options.algorithm }
  plan.width = check.whole(options.width, "width", 5, MAX_TILES)
  plan.height = check.whole(options.height, "height", 5, MAX_TILES)
  if plan.width * plan.height > MAX_TILES then
    check.fail("a level may have %d (2^22) tiles, got %d by %d", MAX_TILES, plan.width, plan.height)
  end
  plan.style = check.one_of(options.style == nil and "maze" or options.style, "style", STYLE_NAMES)
  for option, style in pairs { algorithm = "maze", prefabs = "dungeon" } do
    if options[option] ~= nil and plan.style ~= style then
      check.fail('%s needs style = "%s", got "%s"', option, style, plan.style)
    end
  end
  if plan.algorithm ~= nil then check.type(plan.algorithm, "algorithm", "string") end
  plan.prefabs, plan.costs = check_prefabs(options.prefabs == nil and {} or options.prefabs)
  plan.locks = check.whole_or(options.locks, "locks", 0, MAX_LOCKS, 0)
  plan.braid = check.number(options.braid, "braid", 0, 1, 0)
  plan.min, plan.max = check_route(options.route)
  plan.rules = loot.check(options.place, options.enemies)
  return plan
end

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
    local steps = bounded and #assert(maze.verify(map --[[@as maze.Map]])) - 1 or plan.min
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
function maze.level(options)
  local plan = plan_level(options)
  local rng = maze.rng(plan.seed)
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
