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
    hall.neighbors = {}
    hall.depth = nil
    pace()
  end
end

---Whether a hall's list has just those doorways that lie between two indices of the numbers.
---@param list any
---@param numbers integer[]
---@param first integer
---@param past integer
---@return boolean
local function is_up_to_date(list, numbers, first, past)
  if type(list) ~= "table" or #list * NUMBERS_A_DOORWAY ~= past - first then return false end
  for i = 1, #list do
    local point = list[i]
    local at = first + (i - 1) * NUMBERS_A_DOORWAY
    if type(point) ~= "table" or point.x ~= numbers[at] or point.y ~= numbers[at + 1] then
      return false
    end
  end
  return true
end

---A list that is still right stays, as most are, so the collector has few to free.
---@param halls maze.Hall[]
---@param numbers integer[] the x, y, hall and corridor of each doorway
local function set_doorways(halls, numbers)
  local past = 1
  local pace = stage.pacer(TABLES_A_STEP / 2)
  for index, hall in ipairs(halls) do
    local first = past
    while numbers[past + 2] == index do
      past = past + NUMBERS_A_DOORWAY
    end
    if not is_up_to_date(hall.doorways, numbers, first, past) then
      hall.doorways = {}
      for at = first, past - 1, NUMBERS_A_DOORWAY do
        table.insert(hall.doorways, { x = numbers[at], y = numbers[at + 1] })
      end
    end
    pace()
  end
end

---@param numbers integer[] the x, y, hall and corridor of each doorway
---@param corridor integer
---@return maze.Mouth[]
local function mouths_of(numbers, corridor)
  local mouths = {}
  for at = 1, #numbers, NUMBERS_A_DOORWAY do
    if numbers[at + 3] == corridor then
      mouths[#mouths + 1] = { x = numbers[at], y = numbers[at + 1], hall = numbers[at + 2] }
    end
  end
  return mouths
end

---@param map maze.Map
---@param joins integer[] pairs of halls
local function set_neighbors(map, joins)
  local halls = assert(map.halls)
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
  local next_x, next_y = field:next(x, y)
  while next_x and next_y do
    x, y = next_x, next_y
    next_x, next_y = field:next(x, y)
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
  set_doorways(halls, doorways)
  set_neighbors(map, joins)
  local mouths = mouths_of(doorways, start_corridor)
  set_depths(halls, start and first_halls(map, mouths, start) or {})
end
