-- A world's chunks as they are now: made when they are asked for, edited, and kept for a while.
local carve = require "maze.level.world.carve"
local check = require "maze.base.check"
local classes = require "maze.base.classes"
local edits = require "maze.level.world.edits"
local maps = require "maze.tiles.map"
local places = require "maze.level.world.places"
local run = require "maze.level.world.run"
local seams = require "maze.level.world.seams"
local terrain = require "maze.tiles.terrain"

local chunks = {}

---@alias maze.ChunkTable table<integer, table<integer, maze.Map>> by cy and cx

---The cache has two generations. A chunk that is asked for joins the young one. When that holds half
---of what may be kept, it becomes the old one, and the old one is dropped.
---@class (private) maze.Chunks: maze.Runner
---@field settings maze.WorldSettings
---@field edits maze.Edits
---@field private openness? maze.Openness with braid
---@field private young maze.ChunkTable
---@field private young_count integer
---@field private old maze.ChunkTable
local Chunks = classes.new "chunks"

---@param settings maze.WorldSettings
---@return maze.Chunks
function chunks.new(settings)
  local all = {
    settings = settings,
    edits = edits.new(settings),
    openness = settings.braid > 0 and seams.measure(settings) or nil,
    is_busy = false,
    young = {},
    young_count = 0,
    old = {},
  }
  return setmetatable(all, Chunks)
end

---@param generation maze.ChunkTable
---@param cx integer
---@param cy integer
---@return maze.Map?
local function look_up(generation, cx, cy)
  local row = generation[cy]
  return row and row[cx]
end

---@private
---@param cx integer
---@param cy integer
---@return maze.Map
function Chunks:furnish(cx, cy)
  local chunk, reason = run(self, function()
    return require "maze.level.world.furnish"(self.settings, self.openness, cx, cy)
  end)
  if not chunk then check.fail("%s", reason) end
  return chunk
end

---@private
---@param cx integer
---@param cy integer
---@return maze.Map
function Chunks:make(cx, cy)
  local settings = self.settings
  local chunk
  if settings.strip and cy ~= 0 then
    chunk = maps.new(settings.width, settings.height, terrain.WALL)
  elseif settings.stages[1] then
    chunk = self:furnish(cx, cy)
  else
    chunk = carve(settings, self.openness, cx, cy, 1)
  end
  self.edits:apply(chunk, cx, cy)
  return chunk
end

---The chunk itself, which the caller must not change or hand out.
---@param cx integer
---@param cy integer
---@return maze.Map
function Chunks:get(cx, cy)
  local chunk = look_up(self.young, cx, cy)
  if chunk then return chunk end
  chunk = look_up(self.old, cx, cy) or self:make(cx, cy)
  if self.young_count >= self.settings.cache / 2 then
    self.old = self.young
    self.young = {}
    self.young_count = 0
  end
  self.young[cy] = self.young[cy] or {}
  self.young[cy][cx] = chunk
  self.young_count = self.young_count + 1
  return chunk
end

---Changes a tile for good. This makes no chunk.
---@param x integer in the world
---@param y integer
---@param tile integer
function Chunks:set_tile(x, y, tile)
  local cx, column = places.locate(x, self.settings.width)
  local cy, row = places.locate(y, self.settings.height)
  self.edits:set(cx, cy, column, row, tile)
  local chunk = look_up(self.young, cx, cy) or look_up(self.old, cx, cy)
  if chunk then chunk:set(column, row, tile) end
end

return chunks
