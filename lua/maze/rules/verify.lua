-- The shortest winning walk through a Map with keys and doors.
--
-- The tiles that matter are landmarks, and the ways between them are measured once. Then each set
-- of keys that can be held gets a search of that small graph, smaller sets first.
local STEPS = require "maze.base.steps"
local check = require "maze.base.check"
local maps = require "maze.tiles.map"

local MAX_IDS, MAX_LANDMARKS, MAX_WORK = 16, 1024, 2 ^ 28
local NO_ID = {}

---@class (private) maze.Landmark: maze.Point
---@field needs any[] the ids of its doors
---@field gives any[] the ids of its keys
---@field exit? boolean
---@field ways table<integer, number> the cost to each landmark with no other in between

---A set of keys is a sum of powers of two, as Lua 5.1 has no bit operators.
---@param keys integer
---@param bit integer? nil for an id that has no key
---@return boolean
local function holds(keys, bit)
  return bit ~= nil and keys % (2 * bit) >= bit
end

---@param entity maze.Entity
local function id_of(entity)
  return entity.id == entity.id and entity.id or NO_ID
end

---@param map maze.Map
---@param start maze.Entity
---@return maze.Landmark[] the start is first
---@return table<any, integer> bits for the ids that have both a key and a door
local function list_landmarks(map, start)
  local landmarks, by_tile, locked, bits, count = {}, {}, {}, {}, 0
  local function at(entity)
    local tile = entity.y * map.width + entity.x
    if not by_tile[tile] then
      local x, y = check.point(entity, "entity")
      by_tile[tile] = { x = x, y = y, needs = {}, gives = {}, ways = {} }
      landmarks[#landmarks + 1] = by_tile[tile]
    end
    return by_tile[tile]
  end
  at(start)
  for _, door in ipairs(map:find_all "door") do
    locked[id_of(door)] = true
  end
  for _, entity in ipairs(map.entities) do
    local id, kind = id_of(entity), entity.kind
    local matters = kind == "exit"
      or kind == "key" and locked[id]
      or kind == "door" and not entity.open
    if matters and map:walkable(entity.x, entity.y) then
      local landmark = at(entity)
      landmark.exit = landmark.exit or kind == "exit"
      if kind ~= "exit" then
        table.insert(kind == "key" and landmark.gives or landmark.needs, id)
      end
      if kind == "key" and not bits[id] then
        if count == MAX_IDS then check.fail("verify takes %d key ids, got more", MAX_IDS) end
        bits[id], count = math.floor(2 ^ count), count + 1
      end
    end
  end
  if #landmarks > MAX_LANDMARKS then
    check.fail(
      "verify takes %d tiles with keys, doors and exits, got %d",
      MAX_LANDMARKS,
      #landmarks
    )
  end
  return landmarks, bits
end

---@param map maze.Map
---@param landmarks maze.Landmark[]
local function measure_ways(map, landmarks)
  for to, goal in ipairs(landmarks) do
    local field = map:distances({ goal }, { blocked = landmarks })
    for from, landmark in ipairs(landmarks) do
      for _, step in ipairs(from ~= to and STEPS or {}) do
        local x, y = landmark.x + step[1], landmark.y + step[2]
        local rest = field:get(x, y)
        if rest then
          local cost = rest + map:get_kind(map:get(x, y)).cost
          landmark.ways[to] = math.min(cost, landmark.ways[to] or cost)
        end
      end
    end
  end
end

---The set of keys after entering a landmark, and its size; nil if a door there stays shut.
---@param landmark { needs: any[], gives: any[] }
---@param bits table<any, integer>
---@param keys integer
---@param size integer
---@return integer? keys, integer size
local function enter(landmark, bits, keys, size)
  local needs, gives = landmark.needs, landmark.gives
  for i = 1, #needs do
    local bit = bits[needs[i]]
    if not holds(keys, bit) then return nil, size end
  end
  for i = 1, #gives do
    local bit = bits[gives[i]]
    if not holds(keys, bit) then
      keys, size = keys + bit, size + 1
    end
  end
  return keys, size
end

---@param id any
---@return string
local function name_of(id)
  return id == NO_ID and "without an id" or check.describe(id)
end

---Takes every key that can be got, in any order.
---@param landmarks maze.Landmark[]
---@param bits table<any, integer>
---@param keys integer held at the start
---@return integer keys, boolean won
local function explore(landmarks, bits, keys)
  local reached, order, won = { true }, { 1 }, false
  repeat
    local before, next_one = keys, 1
    while order[next_one] do
      won = won or landmarks[order[next_one]].exit or false
      for to in pairs(landmarks[order[next_one]].ways) do
        local after = not reached[to] and enter(landmarks[to], bits, keys, 0)
        if after then
          keys, reached[to], order[#order + 1] = after, true, to
        end
      end
      next_one = next_one + 1
    end
  until keys == before
  return keys, won
end

---@param map maze.Map
---@param landmarks maze.Landmark[]
---@param bits table<any, integer>
---@param keys integer all that can be got
---@return string
local function why_not(map, landmarks, bits, keys)
  local exits, shut = map:find_all "exit", {}
  local function door_on(path)
    for _, point in ipairs(path or {}) do
      local id = shut[point.y * map.width + point.x]
      if id ~= nil then return id, point end
    end
  end
  for _, landmark in ipairs(landmarks) do
    for _, id in ipairs(landmark.needs) do
      if not holds(keys, bits[id]) then shut[landmark.y * map.width + landmark.x] = id end
    end
  end
  local start = landmarks[1]
  shut[start.y * map.width + start.x] = nil
  local way = map:distances(exits):get(start.x, start.y)
  if not way then
    return "no exit can be reached from the start"
      .. (map:find "door" and ", even with every door open" or "")
  end
  local id, door
  for _, exit in ipairs(exits) do
    if id == nil then
      id, door = door_on((map:path(start, exit)))
    end
  end
  local place = ("door %s at (%d, %d) stays shut: "):format(name_of(id), door.x, door.y)
  for _, key in ipairs(map:find_all "key") do
    if id_of(key) == id then
      local other = door_on((map:path(start, key)))
      local where = other == nil and "can't be reached"
        or other == id and "lies behind its own door"
        or ("lies behind door %s, which stays shut too"):format(name_of(other))
      return ("%skey %s at (%d, %d) %s"):format(place, name_of(id), key.x, key.y, where)
    end
  end
  return ("%sthere is no key %s"):format(place, name_of(id))
end

---Dijkstra's search among the landmarks with one set of keys. Where it finds a new key, it offers
---that arrival to the larger set. `search.sets` holds each set's offers by landmark.
---@param search table
---@param keys integer
---@param size integer
local function search_set(search, keys, size)
  local landmarks, sets, stops, settled = search.landmarks, search.sets, search.sets[keys], {}
  local entered, sizes = {}, {}
  while true do
    local stop
    for at, candidate in pairs(stops) do
      local nearer = not stop
        or candidate.cost < stop.cost
        or candidate.cost == stop.cost and at < stop.at
      if nearer then stop = candidate end
    end
    if not stop or search.best and stop.cost >= search.best.cost then break end
    stops[stop.at], settled[stop.at] = nil, true
    if landmarks[stop.at].exit then search.best = stop end
    for to, length in pairs(landmarks[stop.at].ways) do
      if entered[to] == nil then
        local after, after_size = enter(landmarks[to], search.bits, keys, size)
        entered[to], sizes[to] = after or false, after_size
      end
      local after, cost = entered[to], stop.cost + length
      if after and not settled[to] then
        if not sets[after] then
          sets[after] = {}
          table.insert(search.by_size[sizes[to]], after)
        end
        local known = sets[after][to]
        if not known or cost < known.cost then
          sets[after][to] = { cost = cost, at = to, before = stop }
        end
      end
    end
    search.work = search.work + #landmarks
  end
  sets[keys] = nil
end

---@param landmarks maze.Landmark[]
---@param bits table<any, integer>
---@param keys integer held at the start
---@param size integer
---@return table? stop at an exit; nil if that is too much work
local function find_best(landmarks, bits, keys, size)
  local search = { landmarks = landmarks, bits = bits, work = 0, by_size = {} }
  search.sets = { [keys] = { { cost = 0, at = 1 } } }
  for count = size, MAX_IDS do
    search.by_size[count] = { count == size and keys or nil }
  end
  for count = size, MAX_IDS do
    table.sort(search.by_size[count]) -- ties must not depend on the order of `pairs`
    for _, set in ipairs(search.by_size[count]) do
      search_set(search, set, count)
      if search.work > MAX_WORK then return nil end
    end
  end
  return search.best
end

---@param map maze.Map
---@param landmarks maze.Landmark[]
---@param stop table
---@return maze.Point[] walk, number cost
local function walk_to(map, landmarks, stop)
  local visits, walk, total = {}, { { x = landmarks[1].x, y = landmarks[1].y } }, 0
  while stop do
    visits[#visits + 1], stop = stop.at, stop.before
  end
  for i = #visits, 2, -1 do
    local to, others = visits[i - 1], {}
    for index, landmark in ipairs(landmarks) do
      others[#others + 1] = index ~= to and landmark or nil
    end
    local leg, cost = assert(map:path(landmarks[visits[i]], landmarks[to], { blocked = others }))
    total = total + cost
    for step = 2, #leg do
      walk[#walk + 1] = leg[step]
    end
  end
  return walk, total
end

---The shortest walk from the start to an exit that fetches the keys it needs, and its cost.
---@param map maze.Map
---@return maze.Point[]? walk both ends included
---@return number|string cost or, without a walk, why the map can't be won
return function(map)
  maps.check(map, "map")
  local start = map:find "start"
  if not start then return nil, "the map has no start" end
  if not map:find "exit" then return nil, "the map has no exit" end
  if not map:walkable(start.x, start.y) then return nil, "the start is in a wall" end
  local landmarks, bits = list_landmarks(map, start)
  measure_ways(map, landmarks)
  -- Whoever starts in a doorway may leave it, and takes the keys that lie there.
  local keys, size = enter({ needs = {}, gives = landmarks[1].gives }, bits, 0, 0)
  ---@cast keys integer
  local all_keys, won = explore(landmarks, bits, keys)
  if not won then return nil, why_not(map, landmarks, bits, all_keys) end
  local best = find_best(landmarks, bits, keys, size)
  if not best then return nil, "the map can be won, but in too many orders to find the shortest" end
  return walk_to(map, landmarks, best)
end
