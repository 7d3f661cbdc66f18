-- Works out the halls' doorways, neighbours and depths from the tiles, so they are right whatever the
-- stages have done.
local STEPS = require "maze.base.steps"
local ground = require "maze.level.ground"
local halls_of = require "maze.tiles.halls"
local stage = require "maze.level.stage"
local terrain = require "maze.tiles.terrain"

-- On a corridor with more doorways, such as a maze between the halls, all pairs would be too many.
local MOST_DOORWAYS = 64

---A doorway, with the index of its hall.
---@class (private) maze.Mouth: maze.Point
---@field hall integer

---Calls a function with each floor tile just outside a hall that touches the hall's floor.
---@param map maze.Map
---@param hall maze.Hall
---@param visit fun(x: integer, y: integer)
local function each_opening(map, hall, visit)
  local walkable = terrain.walkable
  local right = hall.x + hall.width - 1
  local bottom = hall.y + hall.height - 1
  for x = math.max(1, hall.x), math.min(right, map.width) do
    if walkable(map, x, hall.y - 1) and walkable(map, x, hall.y) then visit(x, hall.y - 1) end
    if walkable(map, x, bottom + 1) and walkable(map, x, bottom) then visit(x, bottom + 1) end
  end
  for y = math.max(1, hall.y), math.min(bottom, map.height) do
    if walkable(map, hall.x - 1, y) and walkable(map, hall.x, y) then visit(hall.x - 1, y) end
    if walkable(map, right + 1, y) and walkable(map, right, y) then visit(right + 1, y) end
  end
end

---@param halls maze.Hall[]
---@param a integer?
---@param b integer?
local function join(halls, a, b)
  if not a or not b or a == b then return end
  for _, neighbor in ipairs(halls[a].neighbors) do
    if neighbor == b then return end
  end
  table.insert(halls[a].neighbors, b)
  table.insert(halls[b].neighbors, a)
end

---Each tile of a corridor goes to the hall with the nearest doorway, and halls whose tiles touch are joined.
---@param halls maze.Hall[]
---@param corridors maze.Map
---@param mouths maze.Mouth[]
local function join_nearest(halls, corridors, mouths)
  local owners = {}
  local queue = {}
  local function claim(x, y, hall)
    local place = y * corridors.width + x
    join(halls, owners[place], hall)
    if owners[place] then return end
    owners[place] = hall
    queue[#queue + 1] = { x = x, y = y, hall = hall }
  end
  for _, mouth in ipairs(mouths) do
    claim(mouth.x, mouth.y, mouth.hall)
  end
  local pace = stage.pacer(512)
  for _, tile in ipairs(queue) do
    for _, step in ipairs(STEPS) do
      local x, y = tile.x + step[1], tile.y + step[2]
      if corridors:walkable(x, y) then claim(x, y, tile.hall) end
    end
    pace()
  end
end

---@param halls maze.Hall[]
---@param mouths maze.Mouth[]
local function join_all(halls, mouths)
  for i = 2, #mouths do
    for j = 1, i - 1 do
      join(halls, mouths[i].hall, mouths[j].hall)
    end
  end
end

---A breadth-first search. Halls that can't be reached yet count from the first of them.
---@param halls maze.Hall[]
---@param firsts integer[] those of depth 0
local function set_depths(halls, firsts)
  local function spread(queue)
    for _, index in ipairs(queue) do
      halls[index].depth = 0
    end
    for _, index in ipairs(queue) do
      for _, neighbor in ipairs(halls[index].neighbors) do
        if not halls[neighbor].depth then
          halls[neighbor].depth = halls[index].depth + 1
          queue[#queue + 1] = neighbor
        end
      end
    end
  end
  spread(firsts)
  for index, hall in ipairs(halls) do
    if not hall.depth then spread { index } end
  end
end

---The start's hall; or if that is in a corridor, those that it leads to first.
---@param map maze.Map
---@param mouths maze.Mouth[] of the start's corridor
---@param start maze.Point
---@return integer[]
local function first_halls(map, mouths, start)
  local firsts = { (select(2, halls_of.at(map, start.x, start.y))) }
  if #mouths <= MOST_DOORWAYS then
    for _, mouth in ipairs(mouths) do
      firsts[#firsts + 1] = mouth.hall
    end
    return firsts
  end
  local field = map:distances(mouths)
  local x, y = start.x, start.y
  while field:next(x, y) do
    x, y = field:next(x, y)
  end
  for _, mouth in ipairs(mouths) do
    if mouth.x == x and mouth.y == y then return { mouth.hall } end
  end
  return firsts
end

---@param map maze.Map
return function(map)
  local halls = halls_of.check(map)
  if not halls[1] then return end
  local corridors = ground.mark_halls(ground.sketch(map), map, terrain.WALL)
  stage.pause()
  local regions, corridor_at = corridors:regions()
  local mouths = {} ---@type maze.Mouth[][] by corridor
  for i = 1, #regions do
    mouths[i] = {}
  end
  for _, hall in ipairs(halls) do
    hall.doorways = {}
    hall.neighbors = {}
    hall.depth = nil
  end
  local pace = stage.pacer(128)
  for index, hall in ipairs(halls) do
    pace()
    each_opening(map, hall, function(x, y)
      local corridor = corridor_at(x, y)
      if not corridor then return join(halls, index, select(2, halls_of.at(map, x, y))) end
      table.insert(hall.doorways, { x = x, y = y })
      table.insert(mouths[corridor], { x = x, y = y, hall = index })
    end)
  end
  for _, list in ipairs(mouths) do
    pace()
    if #list <= MOST_DOORWAYS then
      join_all(halls, list)
    else
      join_nearest(halls, corridors, list)
    end
  end
  for _, link in ipairs(map.links) do
    local _, from = halls_of.at(map, link.from.x, link.from.y)
    join(halls, from, select(2, halls_of.at(map, link.to.x, link.to.y)))
  end
  for _, hall in ipairs(halls) do
    table.sort(hall.neighbors)
  end
  local start = map:find "start"
  set_depths(
    halls,
    start and first_halls(map, mouths[corridor_at(start.x, start.y)] or {}, start) or {}
  )
end
