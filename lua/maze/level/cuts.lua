-- Whether making a floor tile solid would cut some floor off.
--
-- Floor is joined by straight steps, so walls count as joined where they touch at a corner too. A new
-- wall cuts the floor just if it closes a ring: that is, if it touches one group of walls twice.
local new_sets = require "maze.base.sets"
local stage = require "maze.level.stage"
local terrain = require "maze.tiles.terrain"

local cuts = {}

-- Clockwise from the top, so the odd ones are the straight neighbours.
local AROUND =
  { { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { -1, -1 } }

---One tile of each stretch of wall that parts two of a tile's straight neighbours.
---@param map maze.Map
---@param x integer
---@param y integer
---@return maze.Point[]
function cuts.walls_around(map, x, y)
  local is_open = {}
  local first_open
  for i, step in ipairs(AROUND) do
    is_open[i] = terrain.walkable(map, x + step[1], y + step[2])
    if is_open[i] and i % 2 == 1 then first_open = first_open or i end
  end
  local walls = {}
  if not first_open then return walls end
  local is_in_wall = false
  for turn = first_open, first_open + #AROUND - 1 do
    local i = (turn - 1) % #AROUND + 1
    if not (is_open[i] or is_in_wall) then
      walls[#walls + 1] = { x = x + AROUND[i][1], y = y + AROUND[i][2] }
      is_in_wall = true
    elseif is_open[i] and i % 2 == 1 then
      is_in_wall = false
    end
  end
  return walls
end

---Gives a function that walls up a tile of a Map unless that would cut floor off, and says whether it did.
---@param map maze.Map a sketch, which nothing else changes
---@return fun(x: integer, y: integer): boolean
function cuts.builder(map)
  local stride = map.width + 2
  local groups ---@type maze.Sets? of walls, the outside among them; made when they are first needed

  local function join_walls(x, y, last_way)
    for way = 1, last_way do
      local beside_x, beside_y = x + AROUND[way][1], y + AROUND[way][2]
      if not terrain.walkable(map, beside_x, beside_y) then
        groups:unite(y * stride + x, beside_y * stride + beside_x)
      end
    end
  end

  local function group_walls()
    groups = new_sets()
    local pace = stage.pacer(1024)
    for y = 0, map.height + 1 do
      for x = 0, map.width + 1 do
        if not terrain.walkable(map, x, y) then join_walls(x, y, #AROUND / 2) end
        pace()
      end
    end
  end

  local function closes_ring(walls)
    if not groups then group_walls() end
    local seen = {}
    for _, wall in ipairs(walls) do
      local group = groups:find(wall.y * stride + wall.x)
      if seen[group] then return true end
      seen[group] = true
    end
    return false
  end

  return function(x, y)
    local walls = cuts.walls_around(map, x, y)
    if #walls > 1 and closes_ring(walls) then return false end
    map:set(x, y, terrain.WALL)
    if groups then join_walls(x, y, #AROUND) end
    return true
  end
end

return cuts
