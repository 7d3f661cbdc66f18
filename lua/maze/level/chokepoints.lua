-- Doors at the chokepoints of a level's route, and a key before each.
local STEPS = require "maze.base.steps"
local loot = require "maze.level.stages.place"

local locks = {}

---With the route taken out, the floor falls into side regions. One that touches the route at two
---places is a way around every tile between them.
---@param map maze.Map
---@param route maze.Point[]
---@return table[] chokepoints each with its `index` in the route and the `floor` that lies before it
---@return integer floor in all
local function find_chokepoints(map, route)
  local sides = map:copy()
  for _, point in ipairs(route) do
    sides:set(point.x, point.y, 1)
  end
  local regions, region_at = sides:regions()
  local touched, last_touch = {}, {}
  for index, point in ipairs(route) do
    local before, after = route[index - 1] or point, route[index + 1] or point
    for way = 1, 4 do
      local x, y = point.x + STEPS[way][1], point.y + STEPS[way][2]
      local on_route = x == before.x and y == before.y or x == after.x and y == after.y
      local region = not on_route and region_at(x, y)
      if region then
        touched[index] = { region = region, next = touched[index] }
        last_touch[region] = index
      end
    end
  end
  local taken, chokepoints, floor, bypassed_to, last = loot.taken(map), {}, 0, 0, 1
  for index, point in ipairs(route) do
    local before, after = route[index - 1], route[index + 1]
    local is_straight = before and after and (before.x == after.x or before.y == after.y)
    -- A tile is left between doors, so that there is always one for a key.
    if is_straight and not touched[index] and bypassed_to < index and index > last + 1 then
      if not taken(point) then
        chokepoints[#chokepoints + 1], last = { index = index, floor = floor }, index
      end
    end
    floor = floor + 1
    local touch = touched[index]
    while touch do
      local region = regions[touch.region]
      floor, region.size = floor + region.size, 0
      bypassed_to, touch = math.max(bypassed_to, last_touch[touch.region]), touch.next
    end
  end
  return chokepoints, floor
end

---Picks doors that part the floor about evenly.
---@param map maze.Map
---@param route maze.Point[]
---@param count integer
---@return maze.Point[]? doors nil if there is no room for so many
---@return integer room for how many
function locks.choose_doors(map, route, count)
  if count == 0 then return {}, 0 end
  local chokepoints, floor = find_chokepoints(map, route)
  if #chokepoints < count then return nil, #chokepoints end
  local doors, at, behind = {}, 0, 0
  for i = 1, count do
    local wanted = behind + (floor - behind) / (count - i + 2)
    at = at + 1
    while at < #chokepoints - (count - i) and chokepoints[at + 1].floor <= wanted do
      at = at + 1
    end
    doors[i], behind = route[chokepoints[at].index], chokepoints[at].floor
  end
  return doors, count
end

---The free tile that is farthest from `near`, or `reach` of the way there.
---@param map maze.Map
---@param near maze.Point[] this may grow
---@param blocked maze.Point[]
---@param reach number
---@return maze.Point?
local function hiding_place(map, near, blocked, reach)
  local taken = loot.taken(map)
  while true do
    local field = map:distances(near, { blocked = blocked })
    local place, distance = field:farthest()
    if distance == 0 then return nil end
    for _ = 1, distance - math.ceil(distance * reach) do
      ---@cast place table
      place.x, place.y = field:next(place.x, place.y)
    end
    near[#near + 1] = place
    if not taken(near[#near]) then return near[#near] end
  end
end

---Adds the doors, and hides each key between its door and the one before, or else anywhere earlier.
---@param map maze.Map
---@param route maze.Point[]
---@param doors maze.Point[]
---@param reach number the share of the longest detour that is wanted
---@return boolean placed
---@return boolean on_route some key had to lie on it
function locks.place(map, route, doors, reach)
  local passed, index, on_route = {}, 1, false
  for id, door in ipairs(doors) do
    local stretch = {}
    while route[index].x ~= door.x or route[index].y ~= door.y do
      stretch[#stretch + 1], passed[#passed + 1], index = route[index], route[index], index + 1
    end
    local last = stretch[#stretch]
    local key = hiding_place(map, stretch, doors, reach) or hiding_place(map, passed, doors, reach)
    if not key then
      if loot.taken(map)(last) then return false, false end
      key, on_route = last, true
    end
    map.entities[#map.entities + 1] = { kind = "key", id = id, x = key.x, y = key.y }
    map.entities[#map.entities + 1] = { kind = "door", id = id, x = door.x, y = door.y }
    index = index + 1
  end
  return true, on_route
end

return locks
