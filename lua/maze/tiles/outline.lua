-- The shape of a Map's walls, for drawing and for physics.
local check = require "maze.base.check"
local terrain = require "maze.tiles.terrain"

local outline = {}

-- Clockwise from north, so that each corner lies between its two sides.
local AROUND =
  { { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { -1, -1 } }

---By the eight neighbours as bits: the index among 16 tiles, and among 47.
local INDICES = { [16] = {}, [47] = {} }
do
  local count = 0
  for bits = 0, 255 do
    local function has(place)
      return math.floor(bits / 2 ^ (place % 8)) % 2 == 1
    end
    local sides, kept = 0, 0
    for side = 6, 0, -2 do
      -- A corner shows only between two sides.
      local corner = has(side) and has(side + 1) and has(side + 2)
      sides = sides * 2 + (has(side) and 1 or 0)
      kept = kept * 4 + (has(side) and 1 or 0) + (corner and 2 or 0)
    end
    INDICES[16][bits], INDICES[47][bits] = sides, INDICES[47][kept] or count
    if kept == bits then count = count + 1 end
  end
end

---@param map maze.Terrain
---@param x integer
---@param y integer
---@param tiles? 16|47 the size of the tileset; 16 if not given
---@return integer?
function outline.autotile(map, x, y, tiles)
  local indices = INDICES[tiles == nil and 16 or tiles]
  if not indices then check.fail("tiles must be 16 or 47, got %s", check.describe(tiles)) end
  if terrain.walkable(map, x, y) then return nil end
  local bits = 0
  for i = 8, 1, -1 do
    bits = bits * 2 + (terrain.walkable(map, x + AROUND[i][1], y + AROUND[i][2]) and 0 or 1)
  end
  return indices[bits]
end

---@param map maze.Terrain
---@return maze.Rectangle[]
function outline.rectangles(map)
  local solidity, rectangles, growing = terrain.solidity(map, "#", "."), {}, {}
  for y = 1, map.height do
    local row, still_growing = solidity(y), {}
    local above = 1
    local function start(x, after)
      if x == after then return end
      rectangles[#rectangles + 1] = { x = x, y = y, width = after - x, height = 1 }
      still_growing[#still_growing + 1] = rectangles[#rectangles]
    end
    for run_start, after in row:gmatch "()#+()" do
      local first = run_start
      while growing[above] and growing[above].x < first do
        above = above + 1
      end
      -- A rectangle grows down through a run only at its ends: in the middle it would cut it in two.
      local ending
      while growing[above] and growing[above].x + growing[above].width <= after do
        local rectangle = growing[above]
        if rectangle.x == first then
          rectangle.height, first = rectangle.height + 1, first + rectangle.width
          still_growing[#still_growing + 1] = rectangle
        elseif rectangle.x + rectangle.width == after then
          rectangle.height, ending = rectangle.height + 1, rectangle
        end
        above = above + 1
      end
      start(first, ending and ending.x or after)
      still_growing[#still_growing + 1] = ending
    end
    growing = still_growing
  end
  return rectangles
end

return outline
