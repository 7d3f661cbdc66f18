-- The note that a PNG of tiles carries, so that it loads back as exactly the same Map. It is
-- "format width height scale", and then a word for each tile: "tile:color", or, if its kind was set,
-- "tile:color:cost:solid:opaque".
local data = require "maze.base.data"
local palette = require "maze.draw.palette"
local terrain = require "maze.tiles.terrain"

local notes = {}

---@class (private) maze.PngNote
---@field scale integer
---@field tiles table<integer, integer> by color
---@field kinds table<integer, maze.Kind> by tile

local FORMAT = 1
local HEADER = "^" .. FORMAT .. " (%d+) (%d+) (%d%d?%d?%d?) "
local TILE_WORD = " (%d%d?%d?):(%x%x%x%x%x%x)(%S*)"
local KIND = "^:(%d+)%.?(%d*):([01]):([01])$"

notes.LINES = FORMAT .. " lines" -- the whole note of a picture that has no tiles

---@param kind maze.Kind
---@return string
local function write_kind(kind)
  local solid = kind.solid and 1 or 0
  local opaque = kind.opaque and 1 or 0
  return (":%s:%d:%d"):format(data.numeral(kind.cost), solid, opaque)
end

---@param look maze.Look
---@return string
function notes.write(look)
  if look.style == "lines" then return notes.LINES end
  local map = look.subject --[[@as maze.Map]]
  local words = { ("%d %d %d %d"):format(FORMAT, map.width, map.height, look.scale) }
  local is_used = data.set_of(terrain.census(map))
  local is_set = data.set_of(terrain.set_tiles(map))
  for tile = 0, terrain.LAST_TILE do
    if is_used[tile] or is_set[tile] then
      local word = ("%d:%06x"):format(tile, palette.tile(look.colors, map, tile))
      if is_set[tile] then word = word .. write_kind(map:get_kind(tile)) end
      words[#words + 1] = word
    end
  end
  return table.concat(words, " ")
end

---@param text string
---@return maze.Kind? kind nil if it is damaged
local function read_kind(text)
  local whole, fraction, solid, opaque = text:match(KIND)
  local cost = whole and data.read_decimal(whole, fraction)
  if not cost or cost < terrain.MIN_COST or cost > terrain.MAX_COST then return nil end
  return { cost = cost, solid = solid == "1", opaque = opaque == "1" }
end

---Gives nil if there is no note, it is damaged, or the picture has been resized since.
---@param text string?
---@param width integer of the picture, in pixels
---@param height integer
---@return maze.PngNote?
function notes.read(text, width, height)
  if not text then return nil end
  local columns, rows, scale_digits = text:match(HEADER)
  if not columns then return nil end
  local scale = tonumber(scale_digits) --[[@as integer]]
  if tonumber(columns) ~= width / scale or tonumber(rows) ~= height / scale then return nil end
  local note = { scale = scale, tiles = {}, kinds = {} }
  for tile_digits, color_digits, kind_text in text:gmatch(TILE_WORD) do
    local tile = tonumber(tile_digits) --[[@as integer]]
    local color = tonumber(color_digits, 16)
    if tile > terrain.LAST_TILE then return nil end
    note.tiles[color] = note.tiles[color] or tile
    if kind_text ~= "" then
      note.kinds[tile] = read_kind(kind_text)
      if not note.kinds[tile] then return nil end
    end
  end
  return note
end

return notes
