-- The note that a PNG of tiles carries, so that it loads back as exactly the same Map:
-- "format width height scale", then "tile:color:cost:solid:opaque" for each kind of tile.
local data = require "maze.base.data"
local terrain = require "maze.tiles.terrain"

local notes = {}

local FORMAT = 1

notes.LINES = "1 lines" -- of a picture that has no tiles

---@param map maze.Map
---@param scale integer
---@param colors table<integer, integer> of the tiles that the map has, or has set the kind of
---@return string
function notes.write(map, scale, colors)
  local words = { ("%d %d %d %d"):format(FORMAT, map.width, map.height, scale) }
  local is_set = data.set_of(terrain.set_tiles(map))
  for _, tile in ipairs(data.sorted_keys(colors)) do
    local word, kind = ("%d:%06x"):format(tile, colors[tile]), is_set[tile] and map:get_kind(tile)
    if kind then
      local cost = data.numeral(kind.cost)
      word = ("%s:%s:%d:%d"):format(word, cost, kind.solid and 1 or 0, kind.opaque and 1 or 0)
    end
    words[#words + 1] = word
  end
  return table.concat(words, " ")
end

---Nil if there is no note, or the picture has been resized since.
---@param note string?
---@param width integer of the picture
---@param height integer
---@return { scale: integer, tiles: table<integer, integer>, kinds: table<integer, maze.Kind> }?
function notes.read(note, width, height)
  local columns, rows, scale = (note or ""):match("^" .. FORMAT .. " (%d+) (%d+) (%d%d?%d?%d?) ")
  scale = tonumber(scale or "")
  if
    not (note and scale)
    or tonumber(columns) ~= width / scale
    or tonumber(rows) ~= height / scale
  then
    return nil
  end
  local read = { scale = scale, tiles = {}, kinds = {} }
  for digits, color, rest in note:gmatch " (%d%d?%d?):(%x%x%x%x%x%x)(%S*)" do
    local tile = tonumber(digits) --[[@as integer]]
    local whole, fraction, solid, opaque = rest:match "^:(%d+)%.?(%d*):([01]):([01])$"
    local cost = whole and data.read_decimal(whole, fraction)
    if tile > 255 or rest ~= "" and not (cost and cost >= 0.001 and cost <= 1e6) then return nil end
    read.tiles[tonumber(color, 16)] = read.tiles[tonumber(color, 16)] or tile
    read.kinds[tile] = cost and { cost = cost, solid = solid == "1", opaque = opaque == "1" }
  end
  return read
end

return notes
