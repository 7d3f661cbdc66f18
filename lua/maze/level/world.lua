-- An endless perfect maze, made a chunk at a time.
--
-- Chunks form blocks of 3x3 around the origin, those form blocks of 9x9, and so on. Each block is a
-- perfect maze of its nine parts, with one doorway for each passage. So any two chunks share a
-- block, and are joined in one way. A chunk's walls need only the two blocks that decide them.
local check = require "maze.base.check"
local classes = require "maze.base.classes"
local data = require "maze.base.data"
local maps = require "maze.tiles.map"
local mazes = require "maze.rooms.maze"
local native = require "maze.base.native"
local rngs = require "maze.base.rng"

---@class maze.WorldOptions
---@field width integer of a chunk in tiles; even
---@field height integer
---@field seed? maze.Seed
---@field algorithm? string for the maze inside each chunk
---@field bias? "horizontal"|"vertical"|number
---@field choice? string|table
---@field strip? boolean endless only to the left and right: one row of chunks, at cy = 0
---@field cache? integer about how many chunks are kept

---@class maze.World
---@field width integer of a chunk
---@field height integer
---@field seed maze.Seed
---@field strip boolean
---@field package _rng maze.Rng
---@field package _options table for maze.new
---@field package _cache { new: table, old: table, count: integer, size: number }
local World = classes.new "world"

local OPTIONS = check.names "width height seed algorithm bias choice strip cache"
local FARTHEST, MAX_SIZE = 68719476736, 2048 -- 2^36 chunks, so that tiles stay far below 2^53
local MAX_WINDOW_TILES, MAX_WINDOW_CHUNKS, MAX_SEED = 16777216, 262144, 2 ^ 53

---@return integer quotient rounded down
---@return integer remainder
local function divide(number, divisor)
  local remainder = number % divisor
  return math.floor((number - remainder) / divisor), remainder
end

---@param world maze.World
---@return maze.Rng
local function stream_for(world, name, x, y)
  return world._rng:stream(name .. " " .. check.describe(x) .. " " .. check.describe(y))
end

---Where the wall between a chunk and the one before it has a doorway.
---@param world maze.World
---@param across integer the chunk's coordinate that crosses the wall
---@param along integer its other coordinate
---@param is_top boolean the top wall, not the left
---@return integer? tile along the wall
local function find_doorway(world, across, along, is_top)
  local level, part_size, offset = 1, 1, 0
  local block_across, part_across = divide(across + 1, 3)
  local block_along, part_along = divide(along + 1, 3)
  while part_across == 0 do -- the wall is this block's edge, so a larger block decides
    level, part_size, offset = level + 1, part_size * 3, offset + part_along * part_size
    block_across, part_across = divide(block_across + 1, 3)
    block_along, part_along = divide(block_along + 1, 3)
  end
  local x, y, part_x, part_y = block_across, block_along, part_across, part_along
  if is_top then
    x, y, part_x, part_y = y, x, part_y, part_x
  end
  local rng = stream_for(world, "block " .. level, x, y)
  local doorway = rng:stream((part_y * 3 + part_x) * 2 + (is_top and 1 or 0))
  if doorway:int(0, part_size - 1) ~= offset then return nil end
  local parts = mazes.new { width = 3, height = 3, algorithm = "wilson", seed = rng:int(MAX_SEED) }
  local room = part_y * 3 + part_x + 1
  for _, other in ipairs(parts:links(room)) do
    if other == room - (is_top and 3 or 1) then
      return 2 * doorway:int((is_top and world.width or world.height) / 2)
    end
  end
end

---@param world maze.World
---@return maze.Map
local function make_chunk(world, cx, cy)
  if world.strip and cy ~= 0 then return maps.new(world.width, world.height, 1) end
  local rng = stream_for(world, "chunk", cx, cy)
  world._options.seed = rng:int(MAX_SEED)
  local chunk = mazes.new(world._options):map():crop(1, 1, world.width, world.height)
  local left = world.strip and 2 * rng:int(world.height / 2) or find_doorway(world, cx, cy, false)
  local top = not world.strip and find_doorway(world, cy, cx, true)
  if left then chunk:set(1, left, 0) end
  if top then chunk:set(top, 1, 0) end
  chunk.seed = nil
  return chunk
end

---The cache has two halves. When the new one is full, the old one is dropped.
---@param world maze.World
---@return maze.Map
local function cached_chunk(world, cx, cy)
  local cache = world._cache
  local chunk = cache.new[cy] and cache.new[cy][cx]
  if chunk then return chunk end
  chunk = cache.old[cy] and cache.old[cy][cx] or make_chunk(world, cx, cy)
  if cache.count >= cache.size / 2 then
    cache.old, cache.new, cache.count = cache.new, {}, 0
  end
  cache.new[cy] = cache.new[cy] or {}
  cache.new[cy][cx], cache.count = chunk, cache.count + 1
  return chunk
end

---@param tile any
---@param name string
---@param size integer of a chunk
---@return integer chunk, integer offset from 0
local function locate(tile, name, size)
  return divide(check.whole(tile, name, -FARTHEST * size, FARTHEST * size) - 1, size)
end

---A new Map of a chunk, with its top and left walls. Chunk (0, 0) starts at tile (1, 1).
---@param cx integer
---@param cy integer
---@return maze.Map
function World:chunk(cx, cy, ...)
  check.method(self, World, ...)
  cx, cy = check.whole(cx, "cx", -FARTHEST, FARTHEST), check.whole(cy, "cy", -FARTHEST, FARTHEST)
  return cached_chunk(self, cx, cy):copy()
end

---@param x integer
---@param y integer
---@return integer tile
function World:get(x, y, ...)
  check.method(self, World, ...)
  local cx, left = locate(x, "x", self.width)
  local cy, top = locate(y, "y", self.height)
  return cached_chunk(self, cx, cy):get(left + 1, top + 1)
end

---A new Map of any window of tiles.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@return maze.Map
function World:map(x, y, width, height, ...)
  check.method(self, World, ...)
  local cx, left = locate(x, "x", self.width)
  local cy, top = locate(y, "y", self.height)
  width = check.whole(width, "width", 1, MAX_WINDOW_TILES)
  height = check.whole(height, "height", 1, MAX_WINDOW_TILES)
  local columns, rows =
    math.ceil((left + width) / self.width), math.ceil((top + height) / self.height)
  if width * height > MAX_WINDOW_TILES or columns * rows > MAX_WINDOW_CHUNKS then
    local format = "a window may have 2^24 tiles in 2^18 chunks, got %d by %d tiles in %d by %d"
    check.fail(format, width, height, columns, rows)
  end
  local window = maps.new(width, height, 1)
  for row = 0, rows - 1 do
    for column = 0, columns - 1 do
      local chunk = cached_chunk(self, cx + column, cy + row)
      window:stamp(chunk, column * self.width - left + 1, row * self.height - top + 1)
    end
  end
  return window
end

function World:__tostring()
  local format = "endless maze in chunks of %dx%d tiles, seed %s"
  return format:format(self.width, self.height, check.describe(self.seed))
end

---An endless perfect maze. Each chunk depends only on the options and on where it is.
---@param options maze.WorldOptions
---@return maze.World
return function(options)
  check.options(check.type(options, "options", "table"), OPTIONS)
  local world = { seed = native.seed(options.seed), strip = check.flag(options.strip, "strip") }
  for _, name in ipairs { "width", "height" } do
    world[name] = check.whole(options[name], name, 2, MAX_SIZE)
    if world[name] % 2 == 1 then check.fail("%s must be even, got %d", name, world[name]) end
  end
  if options.algorithm ~= nil then check.type(options.algorithm, "algorithm", "string") end
  local size = math.min(1024, math.ceil(2 ^ 24 / (world.width * world.height)))
  size = check.whole_or(options.cache, "cache", 1, 1048576, size)
  world._cache = { new = {}, old = {}, count = 0, size = size }
  world._rng = rngs.new(world.seed):stream "world"
  world._options = {
    width = world.width / 2,
    height = world.height / 2,
    algorithm = options.algorithm,
    bias = options.bias,
    choice = type(options.choice) == "table" and data.copy(options.choice --[[@as table]]) or options.choice,
  }
  mazes.check_options(world._options) -- refuses now what the first chunk would
  return setmetatable(world, World)
end
