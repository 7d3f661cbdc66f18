-- Where the seams of a braided world are open: in as many places as its other lines of walls are.
-- A seam is found without making the chunks on either side, so both of them can know it.
local doorways = require "maze.level.world.doorways"
local mazes = require "maze.rooms.maze"
local terrain = require "maze.tiles.terrain"
local world_settings = require "maze.level.world.settings"

local seams = {}

---The share of the walls in a line that are open, by the seam that the line runs beside.
---@alias maze.Openness table<maze.SeamSide, number>

local WALL_BYTE = string.char(terrain.WALL)
local USUAL_SHARE = 0.5 -- of a large perfect maze
local SAMPLES = 16
local LONGEST_SAMPLE = 32 -- rooms

---@param samples maze.Map[] of mazes, with all four outer walls
---@param line_of fun(map: maze.Map, at: integer): string
---@param breadth integer of a sample, across those lines
---@return number
local function open_share(samples, line_of, breadth)
  local open = 0
  local all = 0
  for _, sample in ipairs(samples) do
    for at = 3, breadth - 2, 2 do
      local line = line_of(sample, at)
      local _, walls = line:gsub(WALL_BYTE, "")
      open = open + #line - walls
      all = all + (#line - 1) / 2
    end
  end
  return all > 0 and open / all or USUAL_SHARE
end

---Measures a few mazes like those of the chunks, since `algorithm`, `bias` and `braid` all count.
---@param settings maze.WorldSettings
---@return maze.Openness
function seams.measure(settings)
  local samples = {}
  for seed = 1, SAMPLES do
    local options = world_settings.maze_options(settings, seed)
    options.width = math.min(options.width, LONGEST_SAMPLE)
    options.height = math.min(options.height, LONGEST_SAMPLE)
    samples[seed] = mazes.new(options):map()
  end
  return {
    left = open_share(samples, terrain.column, samples[1].width),
    top = open_share(samples, terrain.row, samples[1].height),
  }
end

---Where a chunk's left or top wall is open.
---@param settings maze.WorldSettings
---@param openness maze.Openness? nil without braid
---@param cx integer
---@param cy integer
---@param side maze.SeamSide
---@return integer[] places along the wall; the first is its doorway
function seams.openings(settings, openness, cx, cy, side)
  local doorway = doorways.find(settings, cx, cy, side)
  local openings = { doorway }
  if not (doorway and openness) then return openings end
  local length = side == "top" and settings.width or settings.height
  local others = {}
  for along = 2, length, 2 do
    if along ~= doorway then others[#others + 1] = along end
  end
  local rng = world_settings.stream(settings, side .. " seam", cx, cy)
  -- The number is rounded up or down by chance, so that short seams have the share on average.
  local wanted = math.floor(openness[side] * length / 2 + rng:float())
  rng:shuffle(others)
  for i = 1, math.min(wanted - 1, #others) do
    openings[#openings + 1] = others[i]
  end
  return openings
end

return seams
