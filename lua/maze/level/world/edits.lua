-- The tiles that have been set in a world. They are kept by chunk, apart from the cache.
local check = require "maze.base.check"
local classes = require "maze.base.classes"
local data = require "maze.base.data"
local places = require "maze.level.world.places"
local terrain = require "maze.tiles.terrain"
local world_settings = require "maze.level.world.settings"

local edits = {}

---The edits of one chunk in a dump. A world's own coordinates can have 15 digits, and some JSON
---writers keep only 14, so places are counted within the chunk.
---@class maze.StoredEdits
---@field cx integer
---@field cy integer
---@field tiles integer[][] each is x and y in the chunk, and the tile

---@class (private) maze.Edits
---@field private width integer of a chunk
---@field private height integer
---@field private rows table<integer, table<integer, table<integer, integer>>> tiles by cy, cx and index
local Edits = classes.new "edits"

local STORED_FIELDS = check.names "cx cy tiles"

---@param settings maze.WorldSettings
---@return maze.Edits
function edits.new(settings)
  return setmetatable({ width = settings.width, height = settings.height, rows = {} }, Edits)
end

---@param cx integer
---@param cy integer
---@param x integer in the chunk
---@param y integer
---@param tile integer
function Edits:set(cx, cy, x, y, tile)
  self.rows[cy] = self.rows[cy] or {}
  local row = self.rows[cy]
  row[cx] = row[cx] or {}
  row[cx][(y - 1) * self.width + x] = tile
end

---@private
---@param index integer of a tile in a chunk, from 1 in reading order
---@return integer x, integer y
function Edits:place_of(index)
  local rows_above, x = places.locate(index, self.width)
  return x, rows_above + 1
end

---Sets the edited tiles on a chunk that has just been made.
---@param chunk maze.Map
---@param cx integer
---@param cy integer
function Edits:apply(chunk, cx, cy)
  local tiles = self.rows[cy] and self.rows[cy][cx]
  if not tiles then return end
  for index, tile in pairs(tiles) do
    local x, y = self:place_of(index)
    chunk:set(x, y, tile)
  end
end

---All edits in reading order, whichever order they were made in.
---@return maze.StoredEdits[]
function Edits:write()
  local list = {}
  for _, cy in ipairs(data.sorted_keys(self.rows)) do
    for _, cx in ipairs(data.sorted_keys(self.rows[cy])) do
      local tiles = self.rows[cy][cx]
      local triples = {}
      for i, index in ipairs(data.sorted_keys(tiles)) do
        local x, y = self:place_of(index)
        triples[i] = { x, y, tiles[index] }
      end
      list[#list + 1] = { cx = cx, cy = cy, tiles = triples }
    end
  end
  return list
end

---@private
---@param record any
---@param name string
function Edits:read_chunk(record, name)
  check.options(check.type(record, name, "table"), STORED_FIELDS, name)
  local last = world_settings.FARTHEST_CHUNK
  local first = -last - 1 -- which has the farthest tile on its last row or column
  local cx = check.whole(record.cx, name .. ".cx", first, last)
  local cy = check.whole(record.cy, name .. ".cy", first, last)
  for i, triple in ipairs(check.list(record.tiles, name .. ".tiles")) do
    local triple_name = ("%s.tiles[%d]"):format(name, i)
    if #check.list(triple, triple_name) ~= 3 then
      check.fail("%s must have x, y and a tile, got %d entries", triple_name, #triple)
    end
    local x = check.whole(triple[1], triple_name .. "[1]", 1, self.width)
    local y = check.whole(triple[2], triple_name .. "[2]", 1, self.height)
    self:set(cx, cy, x, y, terrain.check_tile(triple[3], triple_name .. "[3]"))
  end
end

---Adds the edits that `write` gave.
---@param list any
---@param name string
function Edits:read(list, name)
  for i, record in ipairs(check.list(list, name)) do
    self:read_chunk(record, ("%s[%d]"):format(name, i))
  end
end

return edits
