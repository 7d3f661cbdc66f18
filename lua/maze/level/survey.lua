-- Works out the halls' doorways, neighbours and depths from the tiles, so they are right whatever the
-- stages have done. The search of the corridors is src/layout/survey.c.
local check = require "maze.base.check"
local halls_of = require "maze.tiles.halls"
local native = require "maze.base.native"
local stage = require "maze.level.stage"

-- A corridor with more doorways, such as a maze between the halls, leads only to the nearest.
local MOST_DOORWAYS = 64
local NUMBERS_A_DOORWAY = 4
local TABLES_A_STEP = 1024

---A doorway, with the index of its hall.
---@class (private) maze.Mouth: maze.Point
---@field hall integer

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

---@param halls maze.Hall[]
local function clear(halls)
  local pace = stage.pacer(TABLES_A_STEP)
  for _, hall in ipairs(halls) do
    hall.doorways = {}
    hall.neighbors = {}
    hall.depth = nil
    pace()
  end
end

---@param halls maze.Hall[]
---@param numbers integer[] the x, y, hall and corridor of each doorway
---@param start_corridor integer
---@return maze.Mouth[] mouths of the start's corridor
local function set_doorways(halls, numbers, start_corridor)
  local mouths = {}
  local pace = stage.pacer(TABLES_A_STEP)
  for i = 1, #numbers, NUMBERS_A_DOORWAY do
    local x, y = numbers[i], numbers[i + 1]
    local hall = numbers[i + 2]
    local doorways = halls[hall].doorways
    doorways[#doorways + 1] = { x = x, y = y }
    if numbers[i + 3] == start_corridor then mouths[#mouths + 1] = { x = x, y = y, hall = hall } end
    pace()
  end
  return mouths
end

---@param map maze.Map
---@param joins integer[] pairs of halls
local function set_neighbors(map, joins)
  local halls = map.halls
  local pace = stage.pacer(TABLES_A_STEP)
  for i = 1, #joins, 2 do
    table.insert(halls[joins[i]].neighbors, joins[i + 1])
    table.insert(halls[joins[i + 1]].neighbors, joins[i])
    pace()
  end
  for _, link in ipairs(map.links) do
    local _, from = halls_of.at(map, link.from.x, link.from.y)
    local _, to = halls_of.at(map, link.to.x, link.to.y)
    join(halls, from, to)
  end
  for _, hall in ipairs(halls) do
    table.sort(hall.neighbors)
    pace()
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
  local halls = check.list(map.halls or {}, "halls")
  if not halls[1] then return end
  local start = map:find "start"
  stage.pause()
  local doorways, joins, start_corridor = native.survey(map, halls, start)
  stage.pause()
  clear(halls)
  local mouths = set_doorways(halls, doorways, start_corridor)
  set_neighbors(map, joins)
  set_depths(halls, start and first_halls(map, mouths, start) or {})
end
