-- Makes the rim of a chunk look like its middle.
--
-- A maze that is carved in a box has long corridors along its sides. Beside an open seam they show
-- as a lane with a dashed line in it. So some passages along the rim are closed, and Kruskal's
-- algorithm joins the parts that this makes, through walls farther in where it can. The chunk stays
-- connected in itself, and gets no new dead end.
local terrain = require "maze.tiles.terrain"

---A side of the chunk. Places are told by how far along it they are, and how deep into the chunk.
---@class (private) maze.Rim
---@field is_row boolean it is the top or the bottom
---@field edge integer the row or column of its outermost rooms
---@field inward 1|-1
---@field length integer in tiles
---@field breadth integer of the chunk, across it

local FLOOR = terrain.FLOOR
local WALL = terrain.WALL
local DEEPEST = 6 -- tiles from the outermost rooms, to which walls may be opened

---@param rim maze.Rim
---@param along integer
---@param depth integer 0 for the outermost rooms
---@return integer x, integer y
local function place_of(rim, along, depth)
  local across = rim.edge + rim.inward * depth
  if rim.is_row then return along, across end
  return across, along
end

---@param map maze.Map
---@return maze.Rim[]
local function rims_of(map)
  local width = map.width - 1
  local height = map.height - 1
  local function rim(is_row, edge, inward)
    return {
      is_row = is_row,
      edge = edge,
      inward = inward,
      length = is_row and width or height,
      breadth = is_row and height or width,
    }
  end
  return { rim(true, 2, 1), rim(true, height, -1), rim(false, 2, 1), rim(false, width, -1) }
end

---@param map maze.Map
---@param x integer of a room
---@param y integer
---@return integer
local function count_exits(map, x, y)
  -- A bare chunk has only floor, which is 0, and wall, which is 1.
  local walls = map:get(x - 1, y) + map:get(x + 1, y) + map:get(x, y - 1) + map:get(x, y + 1)
  return 4 - walls
end

---The two rooms on either side of a wall.
---@param wall maze.Point
---@return integer x, integer y, integer other_x, integer other_y
local function rooms_at(wall)
  if wall.x % 2 == 1 then return wall.x - 1, wall.y, wall.x + 1, wall.y end
  return wall.x, wall.y - 1, wall.x, wall.y + 1
end

---Closes each passage along a rim whose rooms can both do without it.
---@param map maze.Map
---@param rim maze.Rim
---@param rng maze.Rng
---@param closed maze.Point[] is added to
local function thin_out(map, rim, rng, closed)
  local passages = {}
  for along = 3, rim.length - 1, 2 do
    local x, y = place_of(rim, along, 0)
    if map:get(x, y) == FLOOR then passages[#passages + 1] = { x = x, y = y } end
  end
  for _, passage in ipairs(rng:shuffle(passages)) do
    local x, y, other_x, other_y = rooms_at(passage)
    local leaves_no_dead_end = count_exits(map, x, y) > 2 and count_exits(map, other_x, other_y) > 2
    if leaves_no_dead_end then
      map:set(passage.x, passage.y, WALL)
      closed[#closed + 1] = passage
    end
  end
end

---Lists the closed walls near a rim, but for those between its outermost rooms.
---@param map maze.Map
---@param rim maze.Rim
---@param walls maze.Point[] is added to
local function list_walls(map, rim, walls)
  for depth = 1, math.min(DEEPEST, rim.breadth - 3) do
    -- Walls lie between posts, and so alternate like the dark squares of a chessboard.
    for along = 3 + depth % 2, rim.length - 1, 2 do
      local x, y = place_of(rim, along, depth)
      if map:get(x, y) == WALL then walls[#walls + 1] = { x = x, y = y } end
    end
  end
end

---Kruskal's algorithm: opens each of some walls, in order, that has a different part on either side.
---@param map maze.Map
---@param walls maze.Point[]
local function join_parts(map, walls)
  local _, region_at = map:regions()
  local parents = {}
  local function root_at(x, y)
    local part = region_at(x, y) --[[@as integer]]
    while parents[part] do
      parents[part] = parents[parents[part]] or parents[part] -- path halving
      part = parents[part]
    end
    return part
  end
  for _, wall in ipairs(walls) do
    local x, y, other_x, other_y = rooms_at(wall)
    local root = root_at(x, y)
    local other_root = root_at(other_x, other_y)
    if root ~= other_root then
      parents[root] = other_root
      map:set(wall.x, wall.y, FLOOR)
    end
  end
end

---@param map maze.Map of a connected maze, with all four outer walls and the openings in them
---@param rng maze.Rng
return function(map, rng)
  local rims = rims_of(map)
  local walls = {}
  local closed = {}
  for _, rim in ipairs(rims) do
    list_walls(map, rim, walls)
  end
  for _, rim in ipairs(rims) do
    thin_out(map, rim, rng, closed)
  end
  rng:shuffle(walls)
  -- What was closed comes last, and is sure to join whatever is still apart.
  for _, passage in ipairs(closed) do
    walls[#walls + 1] = passage
  end
  join_parts(map, walls)
end
