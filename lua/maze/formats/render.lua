-- maze.render and maze.save: the table of formats.
local check = require "maze.base.check"
local codec = require "maze.formats.support.codecs"
local files = require "maze.formats.files"
local looks = require "maze.draw.look"
local palette = require "maze.draw.palette"
local raster = require "maze.formats.support.raster_pen"
local terrain = require "maze.tiles.terrain"
local text = require "maze.formats.text"
local tiled = require "maze.formats.support.tiled"

local writing = {}

---@alias maze.Format "text"|"lines"|"box"|"blocks"|"csv"|"lua"|"svg"|"tmx"|"tiled_lua"|"png"|"gif"|"json"|"tmj"

---Each format takes the options that docs/formats.md lists for it.
---@class maze.RenderOptions
---@field format? maze.Format for `save`; by default it follows the file's ending
---@field floor? integer
---@field solution? boolean|integer[]|maze.AnyPoint[] true, or a Maze's rooms, or a Map's points
---@field heat? boolean|integer|maze.AnyPoint true, or the room or point that distances are from
---@field legend? maze.Legend
---@field color? boolean
---@field colors? table "#rrggbb" by name or tile, and by kind under `entities`
---@field entities? boolean
---@field style? "tiles"|"lines"
---@field scale? integer pixels for a tile, or for a room
---@field thickness? number of lines, in pixels
---@field frames? integer
---@field tileset? string|maze.Tileset

---@param write fun(dump: maze.Dump): string
local function as_dump(write)
  return function(thing, options)
    return write(looks.map_of(thing, options.floor):dump())
  end
end

---@type table<string, table> its writer and its options
local FORMATS = {
  text = { text.text, "floor solution legend" },
  lines = { text.lines, "floor solution legend" },
  box = { text.box, "floor solution legend" },
  blocks = { require "maze.formats.blocks", "floor color solution heat colors" },
  csv = { text.csv, "floor" },
  lua = { as_dump(require "maze.formats.support.lua_source"), "floor" },
  svg = { (require "maze.formats.support.svg_pen"), looks.OPTIONS },
  tmx = { require "maze.formats.tmx", "floor tileset" },
  tiled_lua = { tiled.tiled_lua, "floor tileset" },
  png = { raster.png, looks.OPTIONS },
  gif = { raster.gif, looks.OPTIONS .. " frames" },
  json = { as_dump(require "maze.formats.support.json_text"), "floor" },
  tmj = { tiled.tmj, "floor tileset" },
}
local NAMES = check.names "text lines box blocks csv lua svg tmx tiled_lua png gif json tmj"
local ENDINGS = check.names "txt csv lua svg tmx png gif json tmj"

---A grid, a Maze or a Map as text or as the bytes of a file.
---@param thing maze.Grid|maze.Maze|maze.Map
---@param format maze.Format
---@param options? maze.RenderOptions
---@return string? content
---@return string? reason why there is no solution to draw
function writing.render(thing, format, options)
  local entry = FORMATS[check.one_of(format, "format", NAMES)]
  local write = entry[1] ---@type fun(thing: any, options: table): string?, string?
  return write(thing, check.options(options, check.names(entry[2]), "options for " .. format))
end

---A strip with a plain tile for each number that a map uses. Its name follows from its colors, so
---maps in one folder share it, and one that a user has painted over is kept.
---@param map maze.Map
---@return string name, string png
local function plain_tileset(map)
  local tools = codec("png", "a Tiled map without a tileset", 'name one: tileset = "tiles.png"')
  local tiles, colors, size, hash = terrain.census(map), palette.check(), tiled.TILE_SIZE, 0
  local count = math.max(2, tiles[#tiles] + 1)
  local canvas = tools.canvas(count * size, size, 0, false)
  for tile = 0, count - 1 do
    local left, right, color = tile * size, (tile + 1) * size, palette.tile(colors, map, tile)
    canvas:fill({ left, 0, right, 0, right, size, left, size }, color)
    hash = (hash * 31 + color) % 16777213
  end
  return count == 2 and "maze-tiles.png" or ("maze-tiles-%06x.png"):format(hash), canvas:png()
end

---Writes a file in the format of its ending. If that fails, an existing file stays as it was.
---@param thing maze.Grid|maze.Maze|maze.Map
---@param path string
---@param options? maze.RenderOptions
---@return true? saved
---@return string? reason
function writing.save(thing, path, options)
  local ending, rest = files.check_path(path), {}
  for key, value in next, options == nil and rest or check.type(options, "options", "table") do
    rest[key] = value
  end
  local format = rest.format
  if format == nil then
    format = check.one_of(ending, "the file's ending", ENDINGS)
    format = format == "txt" and "text" or format
  end
  rest.format = nil
  local beside, tileset
  if rest.tileset == nil and FORMATS[check.one_of(format, "format", NAMES)][2]:find "tileset" then
    thing, rest.floor = looks.map_of(thing, rest.floor), nil
    rest.tileset, tileset = plain_tileset(thing)
    if not files.is_stream(path) then beside = files.folder_of(path) .. rest.tileset end
  end
  local content, reason = writing.render(thing, format, rest)
  if not content then return nil, reason end
  if not beside or files.read(beside, 0) then return files.write(path, content) end
  local saved
  saved, reason = files.write(beside, tileset)
  if not saved then return nil, reason end
  saved, reason = files.write(path, content)
  if not saved then files.remove(beside) end
  return saved, reason
end

return writing
