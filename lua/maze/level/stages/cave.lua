-- Caves: noise smoothed by a cellular automaton. Veins of rock that the smoothing must keep part it
-- into chambers, and the short tunnels that then join those are its chokepoints.
local maps = require "maze.tiles.map"

local ROCK_SHARE, SMOOTHINGS, LEAST_CHAMBER = 0.38, 3, 6
local WIDEST, NARROWEST = 16, 5

---Marks wandering lines that cross the cave about `spacing` apart.
---@param mark fun(along: integer, across: integer)
---@param length integer
---@param breadth integer
---@param spacing number
---@param rng maze.Rng
local function lay_veins(mark, length, breadth, spacing, rng)
  local parts = math.floor(breadth / spacing + 0.5)
  local sway = math.floor(spacing / 3)
  for part = 1, parts - 1 do
    local middle, offset, drift = math.floor(breadth * part / parts), rng:int(-sway, sway), 0
    for along = 1, length do
      if rng:int(3) == 1 then drift = rng:int(-1, 1) end
      if math.abs(offset + drift) > sway then drift = -drift end
      mark(along, middle + offset)
      offset = offset + drift
      mark(along, middle + offset)
    end
  end
end

---Each tile that isn't fixed becomes what most of the nine around it are.
---@param rock integer[][]
---@param fixed table<integer, true>[]
---@return integer[][]
local function smooth(rock, fixed)
  local smoothed = { rock[1] }
  for y = 2, #rock - 1 do
    local above, row, below, keep, new = rock[y - 1], rock[y], rock[y + 1], fixed[y], { 1 }
    local left, middle = 3, above[2] + row[2] + below[2]
    for x = 2, #row - 1 do
      local right = above[x + 1] + row[x + 1] + below[x + 1]
      new[x] = (keep[x] or left + middle + right >= 5) and 1 or 0
      left, middle = middle, right
    end
    new[#row] = 1
    smoothed[y] = new
  end
  smoothed[#rock] = rock[#rock]
  return smoothed
end

---@param map maze.Map
local function fill_pockets(map)
  local regions, region_at = map:regions()
  for y = 2, map.height - 1 do
    for x = 2, map.width - 1 do
      local region = regions[region_at(x, y)]
      if region and region.size < LEAST_CHAMBER then map:set(x, y, 1) end
    end
  end
end

---@type maze.Style
return function(plan, rng, try)
  local width, height = plan.width, plan.height
  local spacing =
    math.max(NARROWEST, math.min(WIDEST, math.max(width, height) / 2) - (try - 1) % 16)
  local rock, fixed = {}, {}
  for y = 1, height do
    rock[y], fixed[y] = {}, {}
    for x = 1, width do
      local is_edge = x == 1 or y == 1 or x == width or y == height
      rock[y][x] = (is_edge or rng:float() < ROCK_SHARE * (spacing - 4) / (WIDEST - 4)) and 1 or 0
    end
  end
  local function mark(x, y)
    if rock[y] and rock[y][x] then
      rock[y][x], fixed[y][x] = 1, true
    end
  end
  lay_veins(mark, width, height, spacing, rng)
  lay_veins(function(y, x)
    mark(x, y)
  end, height, width, spacing, rng)
  for _ = 1, spacing > 2 * NARROWEST and SMOOTHINGS or spacing > NARROWEST and 1 or 0 do
    rock = smooth(rock, fixed)
  end
  local map = maps.of(rock, "cave")
  fill_pockets(map)
  map:connect()
  if map:regions()[1] then return map end
  return nil, "a chamber"
end
