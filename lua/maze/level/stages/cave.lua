-- Caves: noise smoothed by a cellular automaton. Veins of rock that the smoothing must keep part it
-- into chambers, and the short tunnels that then join those are its chokepoints.
local check = require "maze.base.check"
local connect = require "maze.level.stages.connect"()
local ground = require "maze.level.ground"
local maps = require "maze.tiles.map"
local stage = require "maze.level.stage"
local terrain = require "maze.tiles.terrain"

---@class maze.CaveOptions
---@field rock? number the share of the noise that is rock, where the veins are widest apart; 0.38 if not given
---@field spacing? integer the most tiles between two veins; 16 if not given

local OPTIONS = check.names "rock spacing"
local USUAL_ROCK = 0.38
local USUAL_SPACING = 16
local NARROWEST = 5
local MAX_SPACING = 4096
local SMOOTHINGS = 3
local LEAST_CHAMBER = 6
local TILES_A_STEP = 4096

---Gives a function to call for each row, which pauses after enough tiles.
---@param width integer
---@return fun(share?: number)
local function row_pacer(width)
  return stage.pacer(math.ceil(TILES_A_STEP / width))
end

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
    stage.pause()
  end
end

---Each tile that isn't fixed becomes what most of the nine around it are.
---@param rock integer[][]
---@param fixed table<integer, true>[]
---@return integer[][]
local function smooth(rock, fixed)
  local smoothed = { rock[1] }
  local pace = row_pacer(#rock[1])
  for y = 2, #rock - 1 do
    local above, row, below = rock[y - 1], rock[y], rock[y + 1]
    local keep = fixed[y]
    local new = { 1 }
    -- These are the sums of three columns, which slide along the row.
    local left, middle = 3, above[2] + row[2] + below[2]
    for x = 2, #row - 1 do
      local right = above[x + 1] + row[x + 1] + below[x + 1]
      new[x] = (keep[x] or left + middle + right >= 5) and 1 or 0
      left, middle = middle, right
    end
    new[#row] = 1
    smoothed[y] = new
    pace()
  end
  smoothed[#rock] = rock[#rock]
  return smoothed
end

---@param map maze.Map
local function fill_pockets(map)
  local regions, region_at = map:regions()
  local pace = row_pacer(map.width)
  for y = 2, map.height - 1 do
    pace()
    for x = 2, map.width - 1 do
      local region = regions[region_at(x, y)]
      if region and region.size < LEAST_CHAMBER then map:set(x, y, 1) end
    end
  end
end

---@param width integer
---@param height integer
---@param share number of the noise that is rock
---@param spacing number
---@param rng maze.Rng
---@return maze.Map
local function make_cave(width, height, share, spacing, rng)
  local rock = {}
  local fixed = {}
  local pace = row_pacer(width)
  for y = 1, height do
    rock[y] = {}
    fixed[y] = {}
    for x = 1, width do
      local is_edge = x == 1 or y == 1 or x == width or y == height
      rock[y][x] = (is_edge or rng:float() < share) and 1 or 0
    end
    pace(y / height / 2)
  end
  local function mark(x, y)
    if not (rock[y] and rock[y][x]) then return end
    rock[y][x] = 1
    fixed[y][x] = true
  end
  lay_veins(mark, width, height, spacing, rng)
  lay_veins(function(y, x)
    mark(x, y)
  end, height, width, spacing, rng)
  -- Smoothing would close the small chambers between narrow veins.
  local smoothings = SMOOTHINGS
  if spacing <= 2 * NARROWEST then smoothings = spacing > NARROWEST and 1 or 0 end
  for _ = 1, smoothings do
    rock = smooth(rock, fixed)
  end
  stage.pause()
  local cave = maps.of(rock, "cave")
  stage.pause()
  fill_pockets(cave)
  return cave
end

---@param given? maze.CaveOptions
---@return maze.Stage
return function(given)
  given = check.options(given, OPTIONS)
  local rock = check.number(given.rock, "rock", 0, 1, USUAL_ROCK)
  local widest = check.whole_or(given.spacing, "spacing", NARROWEST, MAX_SPACING, USUAL_SPACING)
  return stage.new({ name = "cave", stream = "walls" }, function(map, rng, options)
    -- Later tries have narrower veins, and so more chokepoints, and less rock between them.
    local spacing = math.min(widest, math.max(map.width, map.height) / 2) - (options.try - 1) % 16
    spacing = math.max(NARROWEST, spacing)
    local share = rock * (math.min(spacing, USUAL_SPACING) - 4) / (USUAL_SPACING - 4)
    local cave = make_cave(map.width, map.height, share, spacing, rng)
    if terrain.census(cave)[1] ~= terrain.FLOOR then return false, "no room for a chamber" end
    ground.dig_like(map, cave)
    stage.pause()
    return connect(map, rng, options)
  end)
end
