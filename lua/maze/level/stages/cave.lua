-- Caves: noise smoothed by a cellular automaton. Veins of rock that the smoothing must keep part it
-- into chambers, and the short tunnels that then join those are its chokepoints.
local check = require "maze.base.check"
local connect = require "maze.level.stages.connect"()
local ground = require "maze.level.ground"
local maps = require "maze.tiles.map"
local native = require "maze.base.native"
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
local VEIN = 2 -- the tile that src/layout/cave.c keeps as rock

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
    local middle = math.floor(breadth * part / parts)
    local offset = rng:int(-sway, sway)
    local drift = 0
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

---@param width integer
---@param height integer
---@param share number of the noise that is rock
---@param spacing number
---@param rng maze.Rng
---@return maze.Map
local function make_cave(width, height, share, spacing, rng)
  local cave = maps.new(width, height, terrain.WALL)
  native.cave_scatter(cave, share, rng)
  stage.pause()
  local function mark(x, y)
    native.fill(cave, x, y, 1, 1, VEIN)
  end
  lay_veins(mark, width, height, spacing, rng)
  lay_veins(function(y, x)
    mark(x, y)
  end, height, width, spacing, rng)
  -- Smoothing would close the small chambers between narrow veins.
  local smoothings = SMOOTHINGS
  if spacing <= 2 * NARROWEST then smoothings = spacing > NARROWEST and 1 or 0 end
  for _ = 1, smoothings do
    native.cave_smooth(cave, ground.sketch(cave))
    stage.pause()
  end
  native.cave_fill_pockets(cave, LEAST_CHAMBER)
  stage.pause()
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
    stage.pause()
    ground.dig_like(map, cave)
    stage.pause()
    return connect(map, rng, options)
  end)
end
