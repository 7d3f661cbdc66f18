-- A rectangle of a world as one Map.
local check = require "maze.base.check"
local compose = require "maze.tiles.compose"
local data = require "maze.base.data"
local definitions = require "maze.tiles.definitions"
local maps = require "maze.tiles.map"
local places = require "maze.level.world.places"
local terrain = require "maze.tiles.terrain"

local windows = {}

windows.MAX_TILES = 16777216 -- 2^24
windows.LIMIT = "2^24 tiles in 2^18 chunks"

local MAX_CHUNKS = 262144 -- 2^18

---How many chunks a stretch of tiles touches.
---@param first integer
---@param length integer
---@param size integer of a chunk
---@return integer
local function chunks_across(first, length, size)
  return math.ceil(((first - 1) % size + length) / size)
end

---@param settings maze.WorldSettings
---@param area maze.Rectangle
---@return integer columns, integer rows of the chunks that it touches
local function count_chunks(settings, area)
  local columns = chunks_across(area.x, area.width, settings.width)
  local rows = chunks_across(area.y, area.height, settings.height)
  return columns, rows
end

---@param settings maze.WorldSettings
---@param area maze.Rectangle
---@return boolean
function windows.is_within_limit(settings, area)
  local columns, rows = count_chunks(settings, area)
  return area.width * area.height <= windows.MAX_TILES and columns * rows <= MAX_CHUNKS
end

---A tile that two Maps have each given a kind, and not the same one.
---@param a maze.Map
---@param b maze.Map
---@return integer?
local function disputed_tile(a, b)
  local is_set_on_a = data.set_of(terrain.set_tiles(a))
  for _, tile in ipairs(terrain.set_tiles(b)) do
    if is_set_on_a[tile] and not terrain.kinds_agree(a, b, tile) then return tile end
  end
end

---A Map has one kind for each tile and one rule for each kind of entity, so its chunks must agree.
---@param window maze.Map
---@param chunk maze.Map
---@param cx integer
---@param cy integer
local function check_agreement(window, chunk, cx, cy)
  local tile = disputed_tile(window, chunk)
  if tile then
    local format = "tile %d is of another kind in chunk %s than in one near it; %s"
    check.fail(format, tile, places.spell(cx, cy), "stages must give it the same kind everywhere")
  end
  local kind = definitions.clashing_kind(window, chunk) or definitions.clashing_kind(chunk, window)
  if kind then
    local format = "%s has another rule in chunk %s than in one near it; %s"
    local advice = "stages must define it alike everywhere"
    check.fail(format, check.describe(kind), places.spell(cx, cy), advice)
  end
end

---A new Map of an area, with the entities, links, kinds and rules of the chunks in it.
---@param chunks maze.Chunks
---@param area maze.Rectangle in the world
---@param on_chunk? fun(chunk: maze.Map, cx: integer, cy: integer) is shown each chunk
---@return maze.Map
function windows.make(chunks, area, on_chunk)
  local settings = chunks.settings
  local columns, rows = count_chunks(settings, area)
  if not windows.is_within_limit(settings, area) then
    local format = "a window may have %s, got %d by %d tiles in %d by %d"
    check.fail(format, windows.LIMIT, area.width, area.height, columns, rows)
  end
  local window = maps.new(area.width, area.height, terrain.WALL)
  local first_cx = places.locate(area.x, settings.width)
  local first_cy = places.locate(area.y, settings.height)
  for cy = first_cy, first_cy + rows - 1 do
    for cx = first_cx, first_cx + columns - 1 do
      local chunk = chunks:get(cx, cy)
      check_agreement(window, chunk, cx, cy)
      local x = (cx * settings.width + 1) - area.x + 1
      local y = (cy * settings.height + 1) - area.y + 1
      compose.overlay(window, chunk, x, y)
      if on_chunk then on_chunk(chunk, cx, cy) end
    end
  end
  return window
end

return windows
