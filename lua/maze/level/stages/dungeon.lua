-- Dungeons: halls on a lattice of rooms, and a depth-first maze that takes each hall as one room.
-- So the route leads through halls, and every corridor is a chokepoint.
local check = require "maze.base.check"
local ground = require "maze.level.ground"
local prefabs = require "maze.level.prefabs"
local stage = require "maze.level.stage"

local OPTIONS = check.names "prefabs"
local ROOMS_PER_TRY, PREFAB_TRIES, ROOMS_PER_STUB, STRAIGHT_ON = 10, 100, 30, 0.6
local OUTSIDE, FRESH, HALL, CARVED, NEEDED = 0, 1, 2, 3, 4

---Rooms by number, with a border. A hall goes by the number of its first room.
---@class (private) maze.Lattice
---@field map maze.Map
---@field rooms integer[] OUTSIDE, or FRESH or HALL until CARVED, and then NEEDED if it is to be dug
---@field parents integer[] where the search came from; 0 for its root
---@field halls table<integer, table>
---@field beside table<integer, integer[]> the halls that have a doorway to a room
---@field columns integer
---@field rows integer
---@field stride integer

---Claims a random place for a hall of so many rooms, if a corridor can still run around it.
---@param lattice maze.Lattice
---@param rng maze.Rng
---@param margin integer rooms kept free along the edge
---@return table? hall
local function claim(lattice, rng, columns, rows, margin)
  local last_x, last_y = lattice.columns - columns + 1 - margin, lattice.rows - rows + 1 - margin
  if last_x <= margin or last_y <= margin then return nil end
  local left, top = rng:int(1 + margin, last_x), rng:int(1 + margin, last_y)
  local rooms, stride = lattice.rooms, lattice.stride
  for y = top - 1, top + rows do
    for room = y * stride + left - 1, y * stride + left + columns do
      if rooms[room] == HALL then return nil end
    end
  end
  local hall =
    { x = 2 * left, y = 2 * top, right = 2 * (left + columns - 1), bottom = 2 * (top + rows - 1) }
  for y = top, top + rows - 1 do
    for room = y * stride + left, y * stride + left + columns - 1 do
      rooms[room] = HALL
    end
  end
  hall.room = top * stride + left
  lattice.halls[hall.room] = hall
  return hall
end

---Lists a hall's doorways by the room outside: the least digging from there to its floor.
---@param lattice maze.Lattice
---@param hall table
local function find_doorways(lattice, hall)
  local map, least = lattice.map, math.huge
  local function probe(x, y, dx, dy, limit)
    local room = math.floor(y / 2) * lattice.stride + math.floor(x / 2)
    if lattice.rooms[room] ~= FRESH then return end
    local depth = 2
    while hall.prefab and not map:walkable(x + dx * depth, y + dy * depth) do
      depth = depth + 1
      if depth > limit then return end
    end
    -- A prefab smaller than its place is no deeper for that.
    local dug = depth - (dx < 0 and hall.spare_x or dy < 0 and hall.spare_y or 0)
    if dug < least then
      least, hall.doorways, hall.outside = dug, {}, {}
    end
    if dug > least or hall.doorways[room] then return end
    hall.doorways[room], hall.outside[#hall.outside + 1] =
      { x = x, y = y, dx = dx, dy = dy, depth = depth }, room
  end
  hall.doorways, hall.outside = {}, {}
  for x = hall.x, hall.right, hall.prefab and 1 or 2 do
    probe(x, hall.y - 2, 0, 1, hall.bottom - hall.y + 2)
    probe(x, hall.bottom + 2, 0, -1, hall.bottom - hall.y + 2)
  end
  for y = hall.y, hall.bottom, hall.prefab and 1 or 2 do
    probe(hall.x - 2, y, 1, 0, hall.right - hall.x + 2)
    probe(hall.right + 2, y, -1, 0, hall.right - hall.x + 2)
  end
  for _, room in ipairs(hall.outside) do
    local beside = lattice.beside[room] or {}
    lattice.beside[room], beside[#beside + 1] = beside, hall.room
  end
end

---@param lattice maze.Lattice
---@param pool maze.Map[]
---@param rng maze.Rng
---@return table[]? halls
---@return string? misfit
local function place_halls(lattice, pool, rng)
  local halls, map = {}, lattice.map
  for index, prefab in ipairs(pool) do
    local columns, rows, hall =
      math.floor(prefab.width / 2) + 1, math.floor(prefab.height / 2) + 1, nil
    for try = 1, PREFAB_TRIES do
      hall = hall or claim(lattice, rng, columns, rows, try < PREFAB_TRIES / 2 and 1 or 0)
    end
    if not hall then return nil, ("prefabs[%d]"):format(index) end
    hall.prefab, hall.spare_x, hall.spare_y = index, 1 - prefab.width % 2, 1 - prefab.height % 2
    prefabs.stamp(map, prefab, index, hall.x, hall.y)
    halls[index] = hall
  end
  local widest = math.max(2, math.min(6, math.floor(lattice.columns / 3)))
  local tallest = math.max(2, math.min(4, math.floor(lattice.rows / 3)))
  local pace = stage.pacer(256)
  for _ = 1, math.ceil(lattice.columns * lattice.rows / ROOMS_PER_TRY) + 2 do
    pace()
    local hall = claim(lattice, rng, rng:int(2, widest), rng:int(2, tallest), 0)
    if hall then
      local width, height = hall.right - hall.x + 1, hall.bottom - hall.y + 1
      map:fill(hall.x, hall.y, width, height, 0)
      halls[#halls + 1] = hall
      map.halls[#map.halls + 1] = { x = hall.x, y = hall.y, width = width, height = height }
    end
  end
  return halls
end

---A depth-first search from a room. It goes straight on more often than not.
---@param lattice maze.Lattice
---@param root integer a room, of a hall or not
---@param rng maze.Rng
---@return integer[] order the corridor rooms, and each hall's first, as they were reached
local function grow_tree(lattice, root, rng)
  local rooms, halls, stride, floor = lattice.rooms, lattice.halls, lattice.stride, math.floor
  local order, count, parents, ways, at, to = {}, 0, lattice.parents, {}, 0, root
  local pace = stage.pacer(1024)
  while true do
    pace()
    if to then
      count = count + 1
      order[count], parents[to], rooms[to], at = to, at, CARVED, to
      if halls[at] then rng:shuffle(halls[at].outside) end
    else
      at = parents[at]
      if at == 0 then return order end
    end
    local hall, n = halls[at], 0
    if hall then
      repeat
        to = table.remove(hall.outside)
      until not to or rooms[to] == FRESH
    else
      if rooms[at - stride] == FRESH then
        n, ways[n + 1] = n + 1, at - stride
      end
      if rooms[at + 1] == FRESH then
        n, ways[n + 1] = n + 1, at + 1
      end
      if rooms[at + stride] == FRESH then
        n, ways[n + 1] = n + 1, at + stride
      end
      if rooms[at - 1] == FRESH then
        n, ways[n + 1] = n + 1, at - 1
      end
      local beside = lattice.beside[at]
      for i = 1, beside and #beside or 0 do
        if rooms[beside[i]] == HALL then
          n, ways[n + 1] = n + 1, beside[i]
        end
      end
      to = ways[math.min(n, 1)]
      if n > 1 then -- one draw serves both choices: its high digits and its low ones
        local draw, ahead = rng:float(), 2 * at - parents[at]
        local straight = draw < STRAIGHT_ON and rooms[ahead] == FRESH and not halls[parents[at]]
        to = straight and at ~= root and ahead or ways[floor(draw * 2 ^ 24) % n + 1]
      end
    end
  end
end

---Digs the corridors that lead to a hall, and a few that lead nowhere.
---@param lattice maze.Lattice
---@param order integer[]
---@param rng maze.Rng
---@param keep_all boolean
local function dig_tree(lattice, order, rng, keep_all)
  local map, rooms, halls, stride = lattice.map, lattice.rooms, lattice.halls, lattice.stride
  local function open_doorway(doorway)
    for depth = 0, doorway.depth - 1 do
      map:set(doorway.x + depth * doorway.dx, doorway.y + depth * doorway.dy, 0)
    end
  end
  local next_stub = #order
  local pace = stage.pacer(2048)
  for i = #order, 1, -1 do
    pace()
    local room = order[i]
    local parent = lattice.parents[room]
    if i == next_stub then
      rooms[room], next_stub = NEEDED, i - (keep_all and 1 or rng:int(2 * ROOMS_PER_STUB))
    end
    if halls[room] then
      rooms[parent] = NEEDED
      if parent > 0 then open_doorway(halls[room].doorways[parent]) end
    elseif rooms[room] == NEEDED then
      local column, step = room % stride, parent - room
      local x, y = 2 * column, 2 * (room - column) / stride
      rooms[parent] = NEEDED
      map:set(x, y, 0)
      if halls[parent] then
        open_doorway(halls[parent].doorways[room])
      elseif parent > 0 then
        local is_level = step == 1 or step == -1
        map:set(is_level and x + step or x, is_level and y or y + step / stride, 0)
      end
    end
  end
end

---@param map maze.Map
---@return maze.Lattice
local function new_lattice(map)
  local columns, rows = math.floor((map.width - 1) / 2), math.floor((map.height - 1) / 2)
  local lattice = { map = map, rooms = {}, parents = {}, halls = {}, beside = {} }
  lattice.columns, lattice.rows = columns, rows
  lattice.stride = columns + 2
  local pace = stage.pacer(32)
  for y = 0, rows + 1 do
    for x = 0, columns + 1 do
      local is_inside = x >= 1 and x <= columns and y >= 1 and y <= rows
      lattice.rooms[y * lattice.stride + x] = is_inside and FRESH or OUTSIDE
      lattice.parents[y * lattice.stride + x] = 0
    end
    pace()
  end
  return lattice
end

---@param given? { prefabs?: (string|maze.Grid|maze.Map)[] } the level's if not given
---@return maze.Stage
return function(given)
  given = check.options(given, OPTIONS)
  local own = given.prefabs ~= nil and prefabs.check(given.prefabs, "prefabs") or nil
  local facts = { name = "dungeon", stream = "walls", takes = not own and "prefabs" or nil }
  return stage.new(facts, function(map, rng, options)
    if not ground.is_blank(map) then
      return false, "a dungeon must come first, on a Map of walls", true
    end
    map.halls = {}
    local pool = prefabs.claim(own, options)
    local lattice = new_lattice(map)
    local halls, crowded_out = place_halls(lattice, pool, rng)
    if not halls then return false, "no room for " .. crowded_out end
    local pace = stage.pacer(64)
    for _, hall in ipairs(halls) do
      find_doorways(lattice, hall)
      pace()
    end
    local order = grow_tree(lattice, halls[1] and halls[#halls].room or lattice.stride + 1, rng)
    dig_tree(lattice, order, rng, #halls < 2 or options.try > 8)
    if pool[1] then map:connect() end -- for what a prefab keeps apart, or walls in
  end)
end
