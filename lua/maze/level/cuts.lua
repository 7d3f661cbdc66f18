-- Whether making a floor tile solid would cut some floor off. The groups of walls that tell are in
-- src/layout/walls.c.
local native = require "maze.base.native"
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
  local walls = native.walls_new(map)
  repeat
    stage.pause()
  until not native.walls_group(walls)
  return function(x, y)
    if not native.walls_add(walls, x, y) then return false end
    map:set(x, y, terrain.WALL)
    return true
  end
end

return cuts
