-- Halls that grow by accretion, as in Brogue: each new one is set beside one that is there, and joined to
-- it by a doorway or a short corridor. So they form a tree, and every doorway is a place for a door.
local STEPS = require "maze.base.steps"
local check = require "maze.base.check"
local ground = require "maze.level.ground"
local halls_of = require "maze.tiles.halls"
local prefabs = require "maze.level.prefabs"
local shapes = require "maze.level.shapes"
local stage = require "maze.level.stage"
local terrain = require "maze.tiles.terrain"

---@class maze.HallsOptions
---@field count? integer exactly so many, prefabs among them; as many as fit if not given
---@field size? integer|integer[] { min, max }: the width and height of each
---@field shapes? string[]
---@field prefabs? (string|maze.Grid|maze.Map)[] the level's if not given

---@class (private) maze.HallSettings
---@field count? integer
---@field least? integer
---@field most? integer
---@field shapes string[] each as often as it is to be picked

---A hall that has no place yet.
---@class (private) maze.Draft
---@field width integer
---@field height integer
---@field has_floor fun(x: integer, y: integer): boolean
---@field shape? string
---@field prefab? maze.Map
---@field index? integer of the prefab

---@class (private) maze.Growth
---@field map maze.Map
---@field rock maze.Map wall where nothing has been claimed
---@field rng maze.Rng
---@field settings maze.HallSettings
---@field corridor integer
---@field placed integer
---@field open { hall: maze.Hall, failures: integer }[] the halls that may still get a neighbour
---@field pace fun()

local OPTIONS = check.names "count size shapes prefabs"
local MAX_COUNT = 1000000
local MAX_SIZE = 256
local MOST_FAILURES = 14 -- after which a hall gets no more neighbours
local LARGE_UNTIL, MIDDLING_UNTIL = 2, 9 -- failures, after which smaller halls are tried beside it
local LENGTHS = { 1, 1, 1, 1, 1, 2, 3, 3, 4, 5 } -- of the way between two halls
local PREFAB_TURNS, PREFAB_PLACES = 8, 16
local TRIES_FOR_ALL_PREFABS = 20

---The least and most width, and the least and most height.
local LARGE, MIDDLING, SMALL = { 11, 16, 7, 11 }, { 6, 11, 5, 8 }, { 4, 7, 3, 5 }

---@param growth maze.Growth
---@param failures integer
---@return integer width, integer height
local function draw_size(growth, failures)
  local rng, settings, map = growth.rng, growth.settings, growth.map
  if settings.least then
    local most = settings.most --[[@as integer]]
    if failures > MIDDLING_UNTIL then most = math.floor((settings.least + most) / 2) end
    return rng:int(settings.least, most), rng:int(settings.least, most)
  end
  local range = failures > MIDDLING_UNTIL and SMALL or MIDDLING
  if failures <= LARGE_UNTIL and rng:int(4) == 1 then range = LARGE end
  -- A small map should still have several halls, and they should be wider than their corridors.
  local function fitted(size, room)
    return math.max(growth.corridor + 2, math.min(size + growth.corridor - 1, math.floor(room / 3)))
  end
  return fitted(rng:int(range[1], range[2]), map.width),
    fitted(rng:int(range[3], range[4]), map.height)
end

---@param growth maze.Growth
---@param width integer
---@param height integer
---@return maze.Draft
local function draft_of_size(growth, width, height)
  local names = growth.settings.shapes
  local name = names[growth.rng:int(#names)]
  local has_floor, shape =
    shapes.floor_of(name, width, height, growth.rng:int(0, shapes.LAST_VARIANT))
  return { width = width, height = height, has_floor = has_floor, shape = shape }
end

---@param prefab maze.Map
---@param index integer
---@param rng maze.Rng
---@return maze.Draft
local function draft_of_prefab(prefab, index, rng)
  local turned = prefabs.turned(prefab, rng)
  local function has_floor(x, y)
    return turned:walkable(x, y)
  end
  return {
    width = turned.width,
    height = turned.height,
    has_floor = has_floor,
    prefab = turned,
    index = index,
  }
end

---@param growth maze.Growth
---@param draft maze.Draft
---@param left integer
---@param top integer
local function build(growth, draft, left, top)
  local map = growth.map
  local hall
  if draft.prefab then
    hall = prefabs.stamp(map, draft.prefab, draft.index, left, top)
  else
    hall = { x = left, y = top, width = draft.width, height = draft.height, shape = draft.shape }
    table.insert(map.halls, hall)
    for y = 1, draft.height do
      for x = 1, draft.width do
        if draft.has_floor(x, y) then map:set(left + x - 1, top + y - 1, terrain.FLOOR) end
      end
    end
  end
  growth.rock:fill(left, top, draft.width, draft.height, terrain.FLOOR)
  growth.placed = growth.placed + 1
  table.insert(growth.open, { hall = hall, failures = 0 })
end

---@param growth maze.Growth
---@param draft maze.Draft
---@param x integer
---@param y integer
---@return boolean
local function has_room(growth, draft, x, y)
  return ground.is_rock(growth.rock, x - 1, y - 1, draft.width + 2, draft.height + 2)
end

---A random place on a side of a rectangle where so many tiles in a row are floor.
---@param size { width: integer, height: integer }
---@param has_floor fun(x: integer, y: integer): boolean counting from 1
---@param dx integer the direction in which that side faces
---@param dy integer
---@param breadth integer
---@param rng maze.Rng
---@return integer? offset along the side, from 0
local function find_opening(size, has_floor, dx, dy, breadth, rng)
  local places = (dx == 0 and size.width or size.height) - breadth + 1
  if places < 1 then return nil end
  local edge = 1
  if dx + dy > 0 then edge = dx == 0 and size.height or size.width end
  -- The mean of two draws keeps most doorways away from the corners.
  local first = math.floor((rng:int(0, places - 1) + rng:int(1, places)) / 2)
  for turn = first, first + places - 1 do
    local offset = turn % places
    local is_open = true
    for along = offset + 1, offset + breadth do
      is_open = is_open and has_floor(dx == 0 and along or edge, dx == 0 and edge or along)
    end
    if is_open then return offset end
  end
end

---The rectangle that lies so far beyond a side of another, and so far along it.
---@param hall maze.Rectangle
---@param step integer[] the direction in which that side faces
---@param gap integer
---@param offset integer
---@param width integer
---@param height integer
---@return integer x, integer y
local function beside(hall, step, gap, offset, width, height)
  if step[1] > 0 then return hall.x + hall.width + gap, hall.y + offset end
  if step[1] < 0 then return hall.x - gap - width, hall.y + offset end
  if step[2] > 0 then return hall.x + offset, hall.y + hall.height + gap end
  return hall.x + offset, hall.y - gap - height
end

---Tries once to set a hall beside another.
---@param growth maze.Growth
---@param parent maze.Hall
---@param draft maze.Draft
---@param breadth integer of the way between them
---@return boolean
local function attach(growth, parent, draft, breadth)
  local rng, map = growth.rng, growth.map
  growth.pace()
  local step = STEPS[rng:int(#STEPS)]
  local dx, dy = step[1], step[2]
  local length = LENGTHS[rng:int(#LENGTHS)]
  local function parent_has_floor(x, y)
    return terrain.walkable(map, parent.x + x - 1, parent.y + y - 1)
  end
  local exit = find_opening(parent, parent_has_floor, dx, dy, breadth, rng)
  local entry = exit and find_opening(draft, draft.has_floor, -dx, -dy, breadth, rng)
  if not (exit and entry) then return false end
  local x, y = beside(parent, step, length, exit - entry, draft.width, draft.height)
  if not has_room(growth, draft, x, y) then return false end
  local width, height = dx == 0 and breadth or length, dx == 0 and length or breadth
  local way_x, way_y = beside(parent, step, 0, exit, width, height)
  local margin_x, margin_y = math.abs(dy), math.abs(dx)
  if
    not ground.is_rock(
      growth.rock,
      way_x - margin_x,
      way_y - margin_y,
      width + 2 * margin_x,
      height + 2 * margin_y
    )
  then
    return false
  end
  map:fill(way_x, way_y, width, height, terrain.FLOOR)
  growth.rock:fill(way_x, way_y, width, height, terrain.FLOOR)
  build(growth, draft, x, y)
  return true
end

---Adds a hall beside any other, if there is room.
---@param growth maze.Growth
---@return boolean
local function grow(growth)
  local open, rng = growth.open, growth.rng
  while open[1] do
    -- Going on from the newest hall makes long ways, and going on from any makes side branches.
    local index = rng:int(3) == 1 and rng:int(#open) or #open
    local parent = open[index]
    local draft = draft_of_size(growth, draw_size(growth, parent.failures))
    if attach(growth, parent.hall, draft, growth.corridor) then return true end
    parent.failures = parent.failures + 1
    if parent.failures == MOST_FAILURES then
      open[index] = open[#open]
      open[#open] = nil
    end
  end
  return false
end

---Sets a hall anywhere, or around a tile.
---@param growth maze.Growth
---@param draft maze.Draft
---@param around? maze.Point
---@return boolean
local function found(growth, draft, around)
  local last_x, last_y = growth.map.width - draft.width, growth.map.height - draft.height
  growth.pace()
  if last_x < 2 or last_y < 2 then return false end
  local x, y = growth.rng:int(2, last_x), growth.rng:int(2, last_y)
  if around then
    x = math.max(2, math.min(last_x, around.x - math.floor(draft.width / 2)))
    y = math.max(2, math.min(last_y, around.y - math.floor(draft.height / 2)))
    local is_inside = around.x >= x
      and around.x < x + draft.width
      and around.y >= y
      and around.y < y + draft.height
    if is_inside and not draft.has_floor(around.x - x + 1, around.y - y + 1) then return false end
  end
  if not has_room(growth, draft, x, y) then return false end
  build(growth, draft, x, y)
  return true
end

---Begins a new tree of halls.
---@param growth maze.Growth
---@param around? maze.Point
---@return boolean
local function found_hall(growth, around)
  for failures = 0, 4 * MOST_FAILURES do
    local draft = draft_of_size(growth, draw_size(growth, failures))
    if found(growth, draft, failures < 2 * MOST_FAILURES and around or nil) then return true end
  end
  return false
end

---@param growth maze.Growth
---@param prefab maze.Map
---@param index integer
---@return boolean
local function add_prefab(growth, prefab, index)
  local halls, rng = growth.map.halls, growth.rng
  for turn = 1, PREFAB_TURNS do
    local draft = draft_of_prefab(prefab, index, rng)
    -- Its gaps may be narrower than the level's corridors.
    local breadth = turn <= PREFAB_TURNS / 2 and growth.corridor or 1
    for _ = 1, PREFAB_PLACES do
      if not halls[1] and found(growth, draft) then return true end
      if halls[1] and attach(growth, halls[rng:int(#halls)], draft, breadth) then return true end
    end
  end
  return false
end

---Whether a prefab brings something that the level can't do without.
---@param prefab maze.Map
---@return boolean
local function is_essential(prefab)
  for _, entity in ipairs(prefab.entities) do
    if entity.kind == "start" or entity.kind == "exit" or prefab:get_rule(entity.kind) then
      return true
    end
  end
  return false
end

---Places each prefab once, while there is still room, with other halls between them. If the first tries
---find no room for all, later ones make do with those that fit.
---@param growth maze.Growth
---@param pool maze.Map[]
---@param try integer
---@return integer? index of one that there was no room for
local function add_prefabs(growth, pool, try)
  local order = {}
  for index = 1, #pool do
    order[index] = index
  end
  local count = growth.settings.count or math.huge
  local placed = 0
  for position, index in ipairs(growth.rng:shuffle(order)) do
    if growth.placed < count and add_prefab(growth, pool[index], index) then
      placed = placed + 1
    elseif try <= TRIES_FOR_ALL_PREFABS or is_essential(pool[index]) then
      return index
    end
    if growth.placed + #pool - position < count then grow(growth) end
  end
  return placed == 0 and order[1] or nil
end

---@param map maze.Map
---@param rng maze.Rng
---@param settings maze.HallSettings
---@param pool maze.Map[]
---@param options maze.StageOptions
---@return boolean
---@return string? reason
---@return number? miss
local function add_halls(map, rng, settings, pool, options)
  map.halls = map.halls or {}
  local growth = {
    map = map,
    rock = ground.free_rock(map),
    rng = rng,
    settings = settings,
    placed = 0,
    open = {},
  }
  growth.corridor = stage.corridor(options)
  growth.pace = stage.pacer(64)
  for i, hall in ipairs(halls_of.check(map)) do
    growth.open[i] = { hall = hall, failures = 0 }
  end
  local count = settings.count or math.huge
  -- On every other try a prefab comes first, in case it fits only into an empty map.
  local is_prefab_first = pool[1] and (options.try % 2 == 0 or count <= #pool) and not options.start
  if not (map.halls[1] or is_prefab_first) and count > 0 then
    local around = options.start and {}
    if around then
      around.x, around.y = check.point(options.start, "start")
    end
    found_hall(growth, around)
  end
  local left_out = add_prefabs(growth, pool, options.try)
  if left_out then return false, ("no room for prefabs[%d]"):format(left_out), math.huge end
  local has_room_left = true
  while growth.placed < count and has_room_left do
    has_room_left = grow(growth) or found_hall(growth)
  end
  if not settings.count or growth.placed == count then return true end
  local format = "no room for %d halls; the closest had %d"
  return false, format:format(count, growth.placed), count - growth.placed
end

---@param given any
---@return string[]
local function check_shapes(given)
  local names = {}
  if given == nil then
    for _, name in ipairs(shapes.NAMES) do
      for _ = 1, shapes.ALL[name].weight do
        names[#names + 1] = name
      end
    end
    return names
  end
  for i, name in ipairs(check.list(given, "shapes")) do
    names[i] = check.one_of(name, ("shapes[%d]"):format(i), shapes.NAMES)
  end
  if not names[1] then check.fail "shapes must name a shape, got an empty list" end
  return names
end

---@param size any
---@return integer? least, integer? most
local function check_size(size)
  if size == nil then return nil, nil end
  if type(size) ~= "table" then size = { size, size } end
  local least = check.whole(size.min or size[1], "size's min", 2, MAX_SIZE)
  return least, check.whole(size.max or size[2], "size's max", least, MAX_SIZE)
end

---@param given? maze.HallsOptions
---@return maze.Stage
return function(given)
  given = check.options(given, OPTIONS)
  local settings = { shapes = check_shapes(given.shapes) }
  settings.count = given.count ~= nil and check.whole(given.count, "count", 1, MAX_COUNT) or nil
  settings.least, settings.most = check_size(given.size)
  local own = given.prefabs ~= nil and prefabs.check(given.prefabs, "prefabs") or nil
  local facts = { name = "halls", takes = own and "corridor" or "corridor prefabs" }
  function facts.check(options)
    prefabs.check_gaps(own or options.prefabs or {}, "prefabs")
  end
  facts.check {}
  return stage.new(facts, function(map, rng, options)
    return add_halls(map, rng, settings, prefabs.claim(own, options), options)
  end)
end
