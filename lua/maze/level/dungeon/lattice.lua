-- The lattice on which a dungeon is laid out. Its rooms are the tiles whose x and y are both even.
local stage = require "maze.level.stage"

local lattices = {}

-- What a room is. It is FRESH or a HALL until the search has CARVED it, and then NEEDED if it is to be dug.
lattices.OUTSIDE = 0
lattices.FRESH = 1
lattices.HALL = 2
lattices.CARVED = 3
lattices.NEEDED = 4

lattices.NO_ROOM = 0 -- a corner of the border, which no search comes to

---A straight way from a room into a hall.
---@class (private) maze.LatticeDoorway: maze.Point the room's tile
---@field dx integer
---@field dy integer
---@field depth integer the tiles to dig, the room's among them

---A rectangle of rooms.
---@class (private) maze.LatticeHall: maze.Point its first tile
---@field right integer its last column of tiles
---@field bottom integer
---@field room integer its first, by whose number it goes
---@field prefab? maze.Map
---@field doorways? table<integer, maze.LatticeDoorway> a prefab's, by the room outside
---@field outside integer[] the rooms that it has doorways to, as long as the search hasn't tried them

---Rooms are numbered row by row, with a border all round.
---@class (private) maze.DungeonLattice
---@field map maze.Map
---@field columns integer
---@field rows integer
---@field stride integer what a room's number grows by in a row
---@field rooms integer[] what each is
---@field parents integer[] the room that the search came to each from
---@field halls table<integer, maze.LatticeHall> by their first rooms
---@field beside table<integer, integer>[] by room: the first hall that has a doorway to it, the second, and so on

local ROOMS_A_STEP = 8192

---@param map maze.Map
---@return maze.DungeonLattice
function lattices.new(map)
  local columns = math.floor((map.width - 1) / 2)
  local rows = math.floor((map.height - 1) / 2)
  local stride = columns + 2
  local rooms = {}
  local parents = {}
  local pace = stage.pacer(math.ceil(ROOMS_A_STEP / stride))
  for y = 0, rows + 1 do
    local first = y * stride
    local state = (y >= 1 and y <= rows) and lattices.FRESH or lattices.OUTSIDE
    for room = first, first + stride - 1 do
      rooms[room] = state
      parents[room] = lattices.NO_ROOM
    end
    rooms[first] = lattices.OUTSIDE
    rooms[first + stride - 1] = lattices.OUTSIDE
    pace()
  end
  return {
    map = map,
    columns = columns,
    rows = rows,
    stride = stride,
    rooms = rooms,
    parents = parents,
    halls = {},
    beside = { {}, {}, {}, {} }, -- a list for each room would keep the collector busy
  }
end

return lattices
