-- The World: an endless maze, made a chunk at a time. The work is in the folder of the same name.
local check = require "maze.base.check"
local chunks = require "maze.level.world.chunks"
local classes = require "maze.base.classes"
local dumps = require "maze.level.world.dump"
local find_path = require "maze.level.world.path"
local places = require "maze.level.world.places"
local terrain = require "maze.tiles.terrain"
local windows = require "maze.level.world.window"
local world_settings = require "maze.level.world.settings"

---@class maze.World
---@field width integer of a chunk
---@field height integer
---@field seed maze.Seed
---@field strip boolean
---@field braid number
---@field package _chunks maze.Chunks
local World = classes.new "world"

---What each method starts with.
---@param world maze.World
---@return maze.Chunks
local function chunks_of(world, ...)
  check.method(world, World, ...)
  -- Were this allowed, each chunk could need its neighbours for ever, or depend on the cache.
  if world._chunks.is_busy then check.fail "a stage can't call the world that it is furnishing" end
  return world._chunks
end

---@param settings maze.WorldSettings
---@param x any
---@param y any
---@return integer x, integer y
local function check_place(settings, x, y)
  return places.check_tile(x, "x", settings.width), places.check_tile(y, "y", settings.height)
end

---A new Map of a chunk, with its top and left walls. Chunk (0, 0) starts at tile (1, 1).
---@param cx integer
---@param cy integer
---@return maze.Map
function World:chunk(cx, cy, ...)
  local all = chunks_of(self, ...)
  return all:get(places.check_chunk(cx, "cx"), places.check_chunk(cy, "cy")):copy()
end

---The tile at a place.
---@param x integer
---@param y integer
---@return integer tile
function World:get(x, y, ...)
  local all = chunks_of(self, ...)
  x, y = check_place(all.settings, x, y)
  local cx, column = places.locate(x, all.settings.width)
  local cy, row = places.locate(y, all.settings.height)
  return all:get(cx, cy):get(column, row)
end

---Changes the tile at a place. The change outlasts the cache, and is in the dump.
---@param x integer
---@param y integer
---@param tile integer
function World:set(x, y, tile, ...)
  local all = chunks_of(self, ...)
  x, y = check_place(all.settings, x, y)
  all:set_tile(x, y, terrain.check_tile(tile, "tile"))
end

---A new Map of any window of tiles.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@return maze.Map
function World:map(x, y, width, height, ...)
  local all = chunks_of(self, ...)
  x, y = check_place(all.settings, x, y)
  width = check.whole(width, "width", 1, windows.MAX_TILES)
  height = check.whole(height, "height", 1, windows.MAX_TILES)
  return windows.make(all, { x = x, y = y, width = width, height = height })
end

---The cheapest path that stays within a range of its start, both ends included, and its cost.
---@param from maze.AnyPoint
---@param to maze.AnyPoint
---@param options? maze.WorldPathOptions
---@return maze.Point[]? points
---@return number|string cost or, without points, the reason
function World:path(from, to, options, ...)
  return find_path(chunks_of(self, ...), from, to, options)
end

---Plain data that any serialiser can store, and from which `maze.world` makes this world again.
---@return maze.WorldDump
function World:dump(...)
  return dumps.write(chunks_of(self, ...))
end

function World:__tostring()
  local format = "endless maze in chunks of %dx%d tiles, seed %s"
  return format:format(self.width, self.height, check.describe(self.seed))
end

---Makes a world from its options, or resumes one from its dump.
---@param source maze.WorldOptions|maze.WorldDump
---@param resume_options? maze.WorldResumeOptions
---@return maze.World
return function(source, resume_options)
  local all
  if dumps.is(source) then
    all = dumps.read(source --[[@as maze.WorldDump]], resume_options)
  else
    check.no_options(resume_options)
    all = chunks.new(world_settings.new(source --[[@as maze.WorldOptions]]))
  end
  local settings = all.settings
  local world = {
    width = settings.width,
    height = settings.height,
    seed = settings.seed,
    strip = settings.strip,
    braid = settings.braid,
    _chunks = all,
  }
  return setmetatable(world, World)
end
