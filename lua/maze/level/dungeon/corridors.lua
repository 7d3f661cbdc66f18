-- A dungeon's corridors: the tree of a depth-first search that takes each hall as one room, pruned to the
-- branches that lead somewhere.
local lattices = require "maze.level.dungeon.lattice"
local stage = require "maze.level.stage"
local terrain = require "maze.tiles.terrain"

local corridors = {}

local FRESH = lattices.FRESH
local HALL = lattices.HALL
local CARVED = lattices.CARVED
local NEEDED = lattices.NEEDED
local NO_ROOM = lattices.NO_ROOM

local STRAIGHT_ON = 0.6 -- the chance of that, where there is a choice
local LOW_DIGITS = 2 ^ 24 -- times this, a draw's low digits are those of a whole number
local ROOMS_A_STUB = 30 -- about one in so many rooms ends a corridor that leads nowhere
local ROOMS_A_STEP = 1024

---Lists what the search could go on to from a room of a corridor: rooms, clockwise, and then halls.
---@param lattice maze.DungeonLattice
---@param room integer
---@param ways integer[] this is written over, which saves a table for each room
---@return integer count
local function list_ways(lattice, room, ways)
  local rooms = lattice.rooms
  local stride = lattice.stride
  local count = 0
  if rooms[room - stride] == FRESH then
    count = count + 1
    ways[count] = room - stride
  end
  if rooms[room + 1] == FRESH then
    count = count + 1
    ways[count] = room + 1
  end
  if rooms[room + stride] == FRESH then
    count = count + 1
    ways[count] = room + stride
  end
  if rooms[room - 1] == FRESH then
    count = count + 1
    ways[count] = room - 1
  end
  local beside = lattice.beside
  for nth = 1, #beside do
    local hall = beside[nth][room]
    if not hall then break end
    if rooms[hall] == HALL then
      count = count + 1
      ways[count] = hall
    end
  end
  return count
end

---One draw serves two choices: its high digits say whether to go straight on, and its low ones where else.
---@param lattice maze.DungeonLattice
---@param room integer
---@param ways integer[] for list_ways
---@param rng maze.Rng
---@return integer? next_room
local function go_on_from_room(lattice, room, ways, rng)
  local count = list_ways(lattice, room, ways)
  if count == 0 then return nil end
  if count == 1 then return ways[1] end
  local draw = rng:float()
  local parent = lattice.parents[room]
  local has_heading = parent ~= NO_ROOM and not lattice.halls[parent]
  local ahead = room + (room - parent)
  if draw < STRAIGHT_ON and has_heading and lattice.rooms[ahead] == FRESH then return ahead end
  return ways[math.floor(draw * LOW_DIGITS) % count + 1]
end

---@param lattice maze.DungeonLattice
---@param hall maze.LatticeHall
---@return integer? next_room
local function go_on_from_hall(lattice, hall)
  while hall.outside[1] do
    local room = table.remove(hall.outside)
    if lattice.rooms[room] == FRESH then return room end
  end
end

---Searches the lattice depth first, and notes the parent of each room and hall.
---@param lattice maze.DungeonLattice
---@param root integer a room of a corridor, or a hall's first
---@param rng maze.Rng
---@return integer[] order the corridors' rooms, and each hall's first, as they were reached
function corridors.grow(lattice, root, rng)
  local parents = lattice.parents
  local halls = lattice.halls
  local order = {}
  local ways = {}
  local room = NO_ROOM
  local next_room = root ---@type integer?
  local pace = stage.pacer(ROOMS_A_STEP)
  while true do
    if next_room then
      order[#order + 1] = next_room
      parents[next_room] = room
      room = next_room
      lattice.rooms[room] = CARVED
      if halls[room] then rng:shuffle(halls[room].outside) end
    else
      room = parents[room]
      if room == NO_ROOM then return order end
    end
    if halls[room] then
      next_room = go_on_from_hall(lattice, halls[room])
    else
      next_room = go_on_from_room(lattice, room, ways, rng)
    end
    pace()
  end
end

---@param lattice maze.DungeonLattice
---@param room integer
---@return integer x, integer y
local function tile_of(lattice, room)
  return 2 * (room % lattice.stride), 2 * math.floor(room / lattice.stride)
end

---Digs the way into a hall from a room beside it. The room is dug in its own turn.
---@param lattice maze.DungeonLattice
---@param hall maze.LatticeHall
---@param room integer
local function dig_doorway(lattice, hall, room)
  local map = lattice.map
  if hall.doorways then
    local doorway = hall.doorways[room]
    for depth = 0, doorway.depth - 1 do
      map:set(doorway.x + depth * doorway.dx, doorway.y + depth * doorway.dy, terrain.FLOOR)
    end
    return
  end
  -- Only a wall lies between, which is the tile of the hall's rim that is nearest to the room.
  local x, y = tile_of(lattice, room)
  x = math.max(hall.x - 1, math.min(x, hall.right + 1))
  y = math.max(hall.y - 1, math.min(y, hall.bottom + 1))
  map:set(x, y, terrain.FLOOR)
end

---Digs a room of a corridor, and the way to its parent.
---@param lattice maze.DungeonLattice
---@param room integer
local function dig_room(lattice, room)
  local map = lattice.map
  local parent = lattice.parents[room]
  local x, y = tile_of(lattice, room)
  map:set(x, y, terrain.FLOOR)
  if parent == NO_ROOM then return end
  local step = parent - room
  if lattice.halls[parent] then
    dig_doorway(lattice, lattice.halls[parent], room)
  elseif step == 1 or step == -1 then
    map:set(x + step, y, terrain.FLOOR)
  else
    map:set(x, step > 0 and y + 1 or y - 1, terrain.FLOOR)
  end
end

---Digs the corridors that lead to a hall, and a few that lead nowhere. It goes through the rooms from
---the last to the first, so each hears that it is needed before its turn comes.
---@param lattice maze.DungeonLattice
---@param order integer[] from `grow`
---@param rng maze.Rng
---@param keeps_all boolean every corridor is dug
function corridors.dig(lattice, order, rng, keeps_all)
  local rooms = lattice.rooms
  local next_stub = #order
  local pace = stage.pacer(ROOMS_A_STEP)
  for i = #order, 1, -1 do
    local room = order[i]
    local parent = lattice.parents[room]
    local hall = lattice.halls[room]
    if i == next_stub then
      rooms[room] = NEEDED
      next_stub = i - (keeps_all and 1 or rng:int(2 * ROOMS_A_STUB))
    end
    if hall then
      rooms[parent] = NEEDED
      if parent ~= NO_ROOM then dig_doorway(lattice, hall, parent) end
    elseif rooms[room] == NEEDED then
      rooms[parent] = NEEDED
      dig_room(lattice, room)
    end
    pace()
  end
end

return corridors
