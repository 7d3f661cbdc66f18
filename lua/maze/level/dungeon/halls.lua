-- Scatters a dungeon's halls over its lattice, and finds the doorways by which each may be entered.
local lattices = require "maze.level.dungeon.lattice"
local prefabs = require "maze.level.prefabs"
local stage = require "maze.level.stage"
local terrain = require "maze.tiles.terrain"

local halls = {}

local FRESH = lattices.FRESH
local HALL = lattices.HALL

local ROOMS_A_TRY = 10 -- a place for a hall is tried once for so many rooms
local TRIES_A_PREFAB = 100
local FEWEST_ROOMS = 2 -- on a hall's side
local MOST_COLUMNS = 6
local MOST_ROWS = 4
local TO_HALL = 2 -- the tiles from a room to a hall beside it

---Whether there is no hall in a rectangle of rooms, nor in the ring around it.
---@param lattice maze.DungeonLattice
---@param first integer
---@param columns integer
---@param rows integer
---@return boolean
local function is_clear(lattice, first, columns, rows)
  local rooms = lattice.rooms
  local stride = lattice.stride
  for left = first - stride, first + rows * stride, stride do
    for room = left - 1, left + columns do
      if rooms[room] == HALL then return false end
    end
  end
  return true
end

---Claims a random place for a hall of so many rooms, if a corridor can still run around it.
---@param lattice maze.DungeonLattice
---@param rng maze.Rng
---@param columns integer
---@param rows integer
---@param margin integer rooms kept free along the edge
---@return maze.LatticeHall?
local function claim(lattice, rng, columns, rows, margin)
  local last_left = lattice.columns - columns + 1 - margin
  local last_top = lattice.rows - rows + 1 - margin
  if last_left <= margin or last_top <= margin then return nil end
  local left = rng:int(1 + margin, last_left)
  local top = rng:int(1 + margin, last_top)
  local first = top * lattice.stride + left
  if not is_clear(lattice, first, columns, rows) then return nil end
  for row = 0, rows - 1 do
    for column = 0, columns - 1 do
      lattice.rooms[first + row * lattice.stride + column] = HALL
    end
  end
  lattice.halls[first] = {
    x = 2 * left,
    y = 2 * top,
    right = 2 * (left + columns - 1),
    bottom = 2 * (top + rows - 1),
    room = first,
    outside = {},
  }
  return lattice.halls[first]
end

---The first half of its tries keep a prefab off the edge, where it could be entered from fewer sides.
---@param lattice maze.DungeonLattice
---@param prefab maze.Map
---@param rng maze.Rng
---@return maze.LatticeHall?
local function claim_for_prefab(lattice, prefab, rng)
  local columns = math.floor(prefab.width / 2) + 1
  local rows = math.floor(prefab.height / 2) + 1
  for try = 1, TRIES_A_PREFAB do
    local margin = try < TRIES_A_PREFAB / 2 and 1 or 0
    local hall = claim(lattice, rng, columns, rows, margin)
    if hall then return hall end
  end
end

---Digs plain halls wherever a try finds room.
---@param lattice maze.DungeonLattice
---@param placed maze.LatticeHall[] they are added to this
---@param rng maze.Rng
local function add_plain_halls(lattice, placed, rng)
  local map = lattice.map
  local widest = math.max(FEWEST_ROOMS, math.min(MOST_COLUMNS, math.floor(lattice.columns / 3)))
  local tallest = math.max(FEWEST_ROOMS, math.min(MOST_ROWS, math.floor(lattice.rows / 3)))
  local pace = stage.pacer(256)
  for _ = 1, math.ceil(lattice.columns * lattice.rows / ROOMS_A_TRY) + 2 do
    local columns = rng:int(FEWEST_ROOMS, widest)
    local rows = rng:int(FEWEST_ROOMS, tallest)
    local hall = claim(lattice, rng, columns, rows, 0)
    if hall then
      local width, height = hall.right - hall.x + 1, hall.bottom - hall.y + 1
      map:fill(hall.x, hall.y, width, height, terrain.FLOOR)
      table.insert(placed, hall)
      table.insert(map.halls, { x = hall.x, y = hall.y, width = width, height = height })
    end
    pace()
  end
end

---The tiles from a room to a prefab's floor, in a straight line; nil if that meets none.
---@param map maze.Map
---@param hall maze.LatticeHall
---@param doorway maze.LatticeDoorway
---@return integer?
local function depth_of_floor(map, hall, doorway)
  local across = doorway.dx == 0 and hall.bottom - hall.y or hall.right - hall.x
  for depth = TO_HALL, TO_HALL + across do
    if map:walkable(doorway.x + depth * doorway.dx, doorway.y + depth * doorway.dy) then
      return depth
    end
  end
end

---A prefab of an even size leaves a tile to spare on the right or below, and is no deeper for that.
---@param prefab maze.Map
---@param doorway maze.LatticeDoorway
---@return integer
local function spare_tiles(prefab, doorway)
  if doorway.dx < 0 then return 1 - prefab.width % 2 end
  if doorway.dy < 0 then return 1 - prefab.height % 2 end
  return 0
end

---Calls a function with each tile that is TO_HALL from a hall's sides, and the direction to the hall.
---@param lattice maze.DungeonLattice
---@param hall maze.LatticeHall
---@param pitch integer only every so many tiles count
---@param visit fun(room: integer, x: integer, y: integer, dx: integer, dy: integer) for those of fresh rooms
local function each_approach(lattice, hall, pitch, visit)
  local function try(x, y, dx, dy)
    local room = math.floor(y / 2) * lattice.stride + math.floor(x / 2)
    if lattice.rooms[room] == FRESH then visit(room, x, y, dx, dy) end
  end
  for x = hall.x, hall.right, pitch do
    try(x, hall.y - TO_HALL, 0, 1)
    try(x, hall.bottom + TO_HALL, 0, -1)
  end
  for y = hall.y, hall.bottom, pitch do
    try(hall.x - TO_HALL, y, 1, 0)
    try(hall.right + TO_HALL, y, -1, 0)
  end
end

---Lists the doorways that dig least, one for each room outside. A gap may lie between two rooms.
---@param lattice maze.DungeonLattice
---@param hall maze.LatticeHall
---@param prefab maze.Map
local function find_prefab_doorways(lattice, hall, prefab)
  local least_dug = math.huge
  each_approach(lattice, hall, 1, function(room, x, y, dx, dy)
    local doorway = { x = x, y = y, dx = dx, dy = dy, depth = TO_HALL }
    local depth = depth_of_floor(lattice.map, hall, doorway)
    if not depth then return end
    doorway.depth = depth
    local dug = depth - spare_tiles(prefab, doorway)
    if dug < least_dug then
      least_dug = dug
      hall.doorways = {}
      hall.outside = {}
    end
    if dug > least_dug or hall.doorways[room] then return end
    hall.doorways[room] = doorway
    table.insert(hall.outside, room)
  end)
end

---Notes the rooms that a hall can be entered from, both on the hall and on those rooms.
---@param lattice maze.DungeonLattice
---@param hall maze.LatticeHall
local function find_doorways(lattice, hall)
  if hall.prefab then
    find_prefab_doorways(lattice, hall, hall.prefab)
  else
    each_approach(lattice, hall, 2, function(room)
      hall.outside[#hall.outside + 1] = room
    end)
  end
  local beside = lattice.beside
  for _, room in ipairs(hall.outside) do
    local nth = 1
    while beside[nth][room] do
      nth = nth + 1
    end
    beside[nth][room] = hall.room
  end
end

---Places the prefabs and then plain halls, on the lattice and on its Map.
---@param lattice maze.DungeonLattice
---@param pool maze.Map[]
---@param rng maze.Rng
---@return maze.LatticeHall[]? halls
---@return string? reason
function halls.place(lattice, pool, rng)
  local placed = {}
  for index, prefab in ipairs(pool) do
    local hall = claim_for_prefab(lattice, prefab, rng)
    if not hall then return nil, ("no room for prefabs[%d]"):format(index) end
    hall.prefab = prefab
    prefabs.stamp(lattice.map, prefab, index, hall.x, hall.y)
    placed[index] = hall
  end
  add_plain_halls(lattice, placed, rng)
  local pace = stage.pacer(32)
  for _, hall in ipairs(placed) do
    find_doorways(lattice, hall)
    pace()
  end
  return placed
end

return halls
