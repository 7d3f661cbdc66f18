-- Places users' own entities in a level by rule.
local check = require "maze.base.check"
local data = require "maze.base.data"
local maps = require "maze.tiles.map"

local loot = {}

---@class maze.Placement
---@field kind string
---@field count? integer 1 if not given
---@field where? "anywhere"|"dead_end"|"hall"|"corridor"
---@field from_start? number the least steps from the start
---@field apart? number the least straight distance from others of its kind
---@field fields? table copied into each entity

local LEVELS_OWN = check.names "start exit key door"
local RULE = check.names "kind count where from_start apart fields"
local PLACES = check.names "anywhere dead_end hall corridor"
local MAX_RULES, MAX_COUNT, SHUFFLES = 64, 4194304, 4
local ENEMIES_FROM_START = 10
local CORRIDOR, HALL, PREFAB = 0, 1, 2 -- a prefab keeps only what it was drawn with

---@param rule any
---@param name string
---@return maze.Placement
local function check_rule(rule, name)
  check.options(check.type(rule, name, "table"), RULE, name)
  if LEVELS_OWN[check.type(rule.kind, name .. ".kind", "string")] then
    check.fail(
      '%s.kind must be a kind of your own, got "%s", which the level places',
      name,
      rule.kind
    )
  end
  return {
    kind = rule.kind,
    count = check.whole_or(rule.count, name .. ".count", 0, MAX_COUNT, 1),
    where = check.one_of(rule.where == nil and "anywhere" or rule.where, name .. ".where", PLACES),
    from_start = check.number(rule.from_start, name .. ".from_start", 0, MAX_COUNT, 0),
    apart = check.number(rule.apart, name .. ".apart", 0, MAX_COUNT, 0),
    fields = rule.fields == nil and {} or check.type(rule.fields, name .. ".fields", "table"),
  }
end

---@param place any
---@param enemies any
---@return maze.Placement[]
function loot.check(place, enemies)
  local rules = {}
  enemies = check.whole_or(enemies, "enemies", 0, MAX_COUNT, 0)
  if enemies > 0 then
    rules[1] = check_rule({ kind = "enemy", count = enemies, from_start = ENEMIES_FROM_START }, "")
  end
  for i, rule in ipairs(place == nil and {} or check.list(place, "place")) do
    if i > MAX_RULES then check.fail("place may have %d rules, got %d", MAX_RULES, #place) end
    rules[#rules + 1] = check_rule(rule, ("place[%d]"):format(i))
  end
  return rules
end

---Gives a function that tells whether a point had an entity on it at the time.
---@param map maze.Map
---@return fun(point: maze.Point): boolean?
function loot.taken(map)
  local tiles, width = {}, map.width
  for _, entity in ipairs(map.entities) do
    tiles[entity.y * width + entity.x] = true
  end
  return function(point)
    return tiles[point.y * width + point.x]
  end
end

---@param map maze.Map
---@param x integer
---@param y integer
---@return boolean
function loot.is_dead_end(map, x, y)
  if not map:walkable(x, y) then return false end
  local ways = (map:walkable(x - 1, y) and 1 or 0) + (map:walkable(x + 1, y) and 1 or 0)
  return ways + (map:walkable(x, y - 1) and 1 or 0) + (map:walkable(x, y + 1) and 1 or 0) == 1
end

---@param map maze.Map
---@return maze.Map halls whether each tile is CORRIDOR, HALL or PREFAB
local function mark_halls(map)
  local halls = maps.new(map.width, map.height, CORRIDOR)
  for _, hall in ipairs(map.halls or {}) do
    halls:fill(hall.x, hall.y, hall.width, hall.height, hall.prefab and PREFAB or HALL)
  end
  return halls
end

---@param map maze.Map
---@param rule maze.Placement
---@param halls maze.Map
---@param from_start maze.Field
---@return maze.Point[]
local function list_spots(map, rule, halls, from_start)
  local spots, taken = {}, loot.taken(map)
  for y = 2, map.height - 1 do
    for x = 2, map.width - 1 do
      local fits = (from_start:get(x, y) or -1) >= rule.from_start and halls:get(x, y) ~= PREFAB
      if fits and rule.where == "dead_end" then
        fits = loot.is_dead_end(map, x, y)
      elseif fits and rule.where ~= "anywhere" then
        fits = (halls:get(x, y) == HALL) == (rule.where == "hall")
      end
      local spot = fits and { x = x, y = y }
      if spot and not taken(spot) then spots[#spots + 1] = spot end
    end
  end
  return spots
end

---Takes spots in order while they keep their distance. Squares of that size hold those taken, so
---only nine squares need a look.
---@param spots maze.Point[]
---@param rule maze.Placement
---@param others maze.Point[] of the same kind
---@return maze.Point[]
local function spread_out(spots, rule, others)
  local picked, squares, size = {}, {}, math.max(1, rule.apart)
  local function square(spot, dx, dy)
    return (math.floor(spot.y / size) + dy) * 2 ^ 23 + math.floor(spot.x / size) + dx
  end
  local function add(spot)
    squares[square(spot, 0, 0)] = { spot = spot, next = squares[square(spot, 0, 0)] }
  end
  local function is_clear(spot)
    for around = 0, size > 1 and 8 or -1 do
      local entry = squares[square(spot, around % 3 - 1, math.floor(around / 3) - 1)]
      while entry do
        local dx, dy = entry.spot.x - spot.x, entry.spot.y - spot.y
        if dx * dx + dy * dy < size * size then return false end
        entry = entry.next
      end
    end
    return true
  end
  for _, other in ipairs(others) do
    add(other)
  end
  for _, spot in ipairs(spots) do
    if #picked == rule.count then break end
    if is_clear(spot) then
      add(spot)
      picked[#picked + 1] = spot
    end
  end
  return picked
end

---@param map maze.Map
---@param rules maze.Placement[]
---@param rng maze.Rng
---@return string? reason if a rule can't be met
function loot.place(map, rules, rng)
  if not rules[1] then return nil end
  local halls, from_start = mark_halls(map), map:distances { map:find "start" }
  for _, rule in ipairs(rules) do
    local spots, stream, best = list_spots(map, rule, halls, from_start), rng:stream(rule.kind), {}
    for _ = 1, SHUFFLES do
      local picked = spread_out(stream:shuffle(spots), rule, map:find_all(rule.kind))
      if #picked > #best then best = picked end
      if #best == rule.count then break end
    end
    if #best < rule.count then
      local format = "this level has no room for %d of %s by that rule; the closest was %d"
      return format:format(rule.count, check.describe(rule.kind), #best)
    end
    for _, spot in ipairs(best) do
      local entity = data.copy(rule.fields)
      entity.kind, entity.x, entity.y = rule.kind, spot.x, spot.y
      map.entities[#map.entities + 1] = entity
    end
  end
end

return loot
