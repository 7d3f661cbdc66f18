-- The tileset of a Tiled map: the one that the user describes, or a plain one of our own.
local check = require "maze.base.check"
local codecs = require "maze.formats.support.codecs"
local data = require "maze.base.data"
local map_of = require "maze.draw.subject"
local palette = require "maze.draw.palette"
local terrain = require "maze.tiles.terrain"

local tilesets = {}

---@class maze.Tileset
---@field image string its path from the map's file
---@field tile_size? integer in pixels; 16 if not given
---@field width? integer of the image; by default it is one row of tiles
---@field height? integer
---@field ids? table<integer, integer> Tiled's id, from 0, for each tile; by default the tile itself
---@field autotile? 16|47 a solid tile's id is the first of so many, in the order of `map:autotile`

---A tileset with Tiled's names for its fields.
---@class (private) maze.TiledTileset
---@field image string
---@field imagewidth integer
---@field imageheight integer
---@field tilewidth integer
---@field tileheight integer
---@field tiles maze.TiledItem[] those that are solid or need something
---@field [string] any

local OPTIONS = check.names "image tile_size width height ids autotile"
local USUAL_TILE_SIZE = 16
local MAX_TILE_SIZE = 4096
local MAX_IMAGE_WIDTH = 2 ^ 28
local MAX_IMAGE_HEIGHT = 2 ^ 20
local MAX_ID = 65535
local FEWEST_TILES = 2 -- a floor and a wall

-- A polynomial hash of the colors names a plain tileset.
local HASH_FACTOR = 31
local HASH_MODULUS = 16777213 -- the largest prime of six hex digits

---@param option any
---@return maze.Tileset
function tilesets.check_option(option)
  if option == nil then
    check.fail 'a Tiled map needs tileset = "tiles.png"; with maze-tools, maze.save makes one'
  end
  if type(option) == "string" then return { image = option } end
  return check.options(option, OPTIONS, "tileset")
end

---@param map maze.Map
---@param request maze.Tileset
---@return table<integer, integer> ids by tile
---@return table<integer, true> solid by id
---@return table<integer, string> needs by id
---@return integer count of the tiles that the image must have
local function assign_ids(map, request)
  local chosen = request.ids == nil and {} or check.type(request.ids, "tileset.ids", "table")
  for tile in pairs(chosen) do
    terrain.check_tile(tile, "each key of tileset.ids")
  end
  local ids = {}
  local owners = {}
  local solid = {}
  local needs = {}
  local count = 0
  for _, tile in ipairs(terrain.census(map)) do
    local is_solid = map:get_kind(tile).solid or nil
    local variants = is_solid and request.autotile or 1
    ids[tile] = check.whole_or(chosen[tile], ("tileset.ids[%d]"):format(tile), 0, MAX_ID, tile)
    for id = ids[tile], ids[tile] + variants - 1 do
      if owners[id] and solid[id] ~= is_solid then
        local format = "tileset.ids gives id %d to tiles %d and %d, but only one is solid"
        check.fail(format, id, owners[id], tile)
      end
      if owners[id] and needs[id] ~= terrain.needs(map, tile) then
        local format =
          "tileset.ids gives id %d to tiles %d and %d, but they differ in what they need"
        check.fail(format, id, owners[id], tile)
      end
      owners[id] = tile
      needs[id] = terrain.needs(map, tile)
      solid[id] = is_solid
      count = math.max(count, id + 1)
    end
  end
  return ids, solid, needs, count
end

---@param map maze.Map
---@param request maze.Tileset
---@return maze.TiledTileset
---@return table<integer, integer> ids by tile
function tilesets.describe(map, request)
  local size =
    check.whole_or(request.tile_size, "tileset.tile_size", 1, MAX_TILE_SIZE, USUAL_TILE_SIZE)
  if request.autotile ~= nil then map:autotile(1, 1, request.autotile) end -- which checks it
  local ids, solid, needs, count = assign_ids(map, request)
  local one_row = math.max(FEWEST_TILES, count) * size
  local width = check.whole_or(request.width, "tileset.width", size, MAX_IMAGE_WIDTH, one_row)
  local columns = math.floor(width / size)
  local all_rows = math.ceil(count / columns) * size
  local height = check.whole_or(request.height, "tileset.height", size, MAX_IMAGE_HEIGHT, all_rows)
  local tileset = {
    name = "tiles",
    firstgid = 1,
    spacing = 0,
    margin = 0,
    image = check.type(request.image, "tileset.image", "string"),
    imagewidth = width,
    imageheight = height,
    tilewidth = size,
    tileheight = size,
    columns = columns,
    tilecount = columns * math.floor(height / size),
    tiles = {},
  }
  if count > tileset.tilecount then
    check.fail("the tileset has %d tiles, but the map needs id %d", tileset.tilecount, count - 1)
  end
  local properties = {}
  for id in pairs(solid) do
    properties[id] = { collidable = true }
  end
  for id, name in pairs(needs) do
    properties[id] = { collidable = solid[id], needs = name }
  end
  for i, id in ipairs(data.sorted_keys(properties)) do
    tileset.tiles[i] = { id = id, properties = properties[id] }
  end
  return tileset, ids
end

---Unless the options name a tileset, makes a strip with a plain tile for each number that the map
---uses, and names that in them. The name follows from the colors, so maps in one folder share it.
---@param thing any
---@param options maze.RenderOptions
---@return maze.Companion?
function tilesets.companion(thing, options)
  if options.tileset ~= nil then return nil end
  local map = map_of(thing, options.floor)
  local codec = codecs.png("a Tiled map without a tileset", 'name one: tileset = "tiles.png"')
  local used = terrain.census(map)
  local count = math.max(FEWEST_TILES, used[#used] + 1)
  local size = USUAL_TILE_SIZE
  local canvas = codec.canvas(count * size, size, 0, false)
  local colors = palette.check()
  local hash = 0
  for tile = 0, count - 1 do
    local color = palette.tile(colors, map, tile)
    local left = tile * size
    local right = left + size
    canvas:fill({ left, 0, right, 0, right, size, left, size }, color)
    hash = (hash * HASH_FACTOR + color) % HASH_MODULUS
  end
  local name = count == FEWEST_TILES and "maze-tiles.png" or ("maze-tiles-%06x.png"):format(hash)
  options.tileset = name
  return { name = name, content = canvas:png() }
end

return tilesets
