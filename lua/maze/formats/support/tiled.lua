-- Maps for the Tiled editor: one document, which is plain data and so nearly its JSON or Lua export.
local check = require "maze.base.check"
local data = require "maze.base.data"
local entities = require "maze.tiles.entities"
local looks = require "maze.draw.look"
local stored = require "maze.base.stored"
local terrain = require "maze.tiles.terrain"
local write_json = require "maze.formats.support.json_text"
local write_lua = require "maze.formats.support.lua_source"

local tiled = {}

---@class maze.Tileset
---@field image string its path from the map's file
---@field tile_size? integer in pixels; 16 if not given
---@field width? integer of the image; by default it is one row of tiles
---@field height? integer
---@field ids? table<integer, integer> Tiled's id, from 0, for each tile; by default the tile itself
---@field autotile? 16|47 a solid tile's id is the first of so many, in the order of `map:autotile`

tiled.TILE_SIZE = 16

local TILESET = check.names "image tile_size width height ids autotile"
local MAX_TILES, MAX_ID = 16777216, 65535

---@param map maze.Map
---@param request any
---@return table tileset, table<integer, integer> ids by tile
local function plan_tileset(map, request)
  if request == nil then
    check.fail 'a Tiled map needs tileset = "tiles.png"; with maze-tools, maze.save makes one'
  end
  if type(request) == "string" then request = { image = request } end
  check.options(request, TILESET, "tileset")
  local size = check.whole_or(request.tile_size, "tileset.tile_size", 1, 4096, tiled.TILE_SIZE)
  if request.autotile ~= nil then map:autotile(1, 1, request.autotile) end
  local chosen = request.ids == nil and {} or check.type(request.ids, "tileset.ids", "table")
  for tile in pairs(chosen) do
    check.whole(tile, "each key of tileset.ids", 0, 255)
  end
  local ids, owners, solid, count = {}, {}, {}, 0
  for _, tile in ipairs(terrain.census(map)) do
    local is_solid = map:get_kind(tile).solid
    ids[tile] = check.whole_or(chosen[tile], ("tileset.ids[%d]"):format(tile), 0, MAX_ID, tile)
    for id = ids[tile], ids[tile] + (is_solid and request.autotile or 1) - 1 do
      if owners[id] and (solid[id] or false) ~= is_solid then
        check.fail(
          "tileset.ids gives id %d to tiles %d and %d, but only one is solid",
          id,
          owners[id],
          tile
        )
      end
      owners[id], solid[id], count = tile, is_solid or nil, math.max(count, id + 1)
    end
  end
  local width =
    check.whole_or(request.width, "tileset.width", size, 2 ^ 28, math.max(2, count) * size)
  local columns = math.floor(width / size)
  local height = check.whole_or(
    request.height,
    "tileset.height",
    size,
    2 ^ 20,
    math.ceil(count / columns) * size
  )
  local tileset =
    { name = "tiles", firstgid = 1, spacing = 0, margin = 0, tiles = {}, columns = columns }
  tileset.image, tileset.tilecount =
    check.type(request.image, "tileset.image", "string"), columns * math.floor(height / size)
  tileset.tilewidth, tileset.tileheight, tileset.imagewidth, tileset.imageheight =
    size, size, width, height
  if count > tileset.tilecount then
    check.fail("the tileset has %d tiles, but the map needs id %d", tileset.tilecount, count - 1)
  end
  for i, id in ipairs(data.sorted_keys(solid)) do
    tileset.tiles[i] = { id = id, properties = { collidable = true } }
  end
  return tileset, ids
end

---Tiled's properties are flat, so a nested field gets a dotted name.
---@param fields table
---@param prefix string
---@param properties table
local function flatten(fields, prefix, properties)
  for key, value in pairs(fields) do
    local name = prefix .. (type(key) == "string" and key or data.numeral(key))
    if type(value) == "table" then
      flatten(value, name .. ".", properties)
    elseif properties[name] ~= nil then
      check.fail("two fields of an entity are both called %s in Tiled", check.describe(name))
    else
      properties[name] = value
    end
  end
  return properties
end

---@param map maze.Map
---@param size integer
---@return table[]
local function list_objects(map, size)
  local objects = {}
  for id, entity in ipairs(entities.of(map)) do
    local fields = stored.copier():copy(entity, stored.place(stored.place(nil, "entities"), id))
    fields.kind, fields.x, fields.y = nil, nil, nil
    local object =
      { id = id, type = entity.kind, rotation = 0, visible = true, width = size, height = size }
    object.name = type(entity.name) == "string" and entity.name or entity.kind
    object.x, object.y, object.properties =
      (entity.x - 1) * size, (entity.y - 1) * size, flatten(fields, "", {})
    objects[id] = object
  end
  return objects
end

---What the three formats share, with Tiled's names.
---@param thing any
---@param options table
---@return table
function tiled.document(thing, options)
  local map = looks.map_of(thing, options.floor)
  if map.width * map.height > MAX_TILES then
    check.fail(
      "a Tiled map may have %d (2^24) tiles, got %d by %d",
      MAX_TILES,
      map.width,
      map.height
    )
  end
  local tileset, ids = plan_tileset(map, options.tileset)
  local autotile, gids = type(options.tileset) == "table" and options.tileset.autotile, {}
  for y = 1, map.height do
    for x = 1, map.width do -- 0 would be no tile at all
      gids[#gids + 1] = 1 + ids[map:get(x, y)] + (autotile and map:autotile(x, y, autotile) or 0)
    end
  end
  local size, objects = tileset.tilewidth, list_objects(map, tileset.tilewidth)
  local tiles =
    { type = "tilelayer", name = "tiles", width = map.width, height = map.height, data = gids }
  local layers =
    { tiles, { type = "objectgroup", name = "entities", draworder = "topdown", objects = objects } }
  for id, layer in ipairs(layers) do
    layer.id, layer.x, layer.y, layer.opacity, layer.visible = id, 0, 0, 1, true
  end
  return {
    version = "1.8",
    orientation = "orthogonal",
    renderorder = "right-down",
    width = map.width,
    height = map.height,
    tilewidth = size,
    tileheight = size,
    nextlayerid = #layers + 1,
    nextobjectid = #objects + 1,
    tilesets = { tileset },
    layers = layers,
  }
end

---@param thing any
---@param options table
---@return string
function tiled.tiled_lua(thing, options)
  local document = tiled.document(thing, options)
  local tileset = document.tilesets[1]
  document.version, document.luaversion, document.tiledversion, document.properties =
    "1.5", "5.1", "1.8.2", {}
  tileset.objectalignment, tileset.tileoffset, tileset.properties, tileset.wangsets =
    "unspecified", { x = 0, y = 0 }, {}, {}
  tileset.grid =
    { orientation = "orthogonal", width = tileset.tilewidth, height = tileset.tileheight }
  for _, layer in ipairs(document.layers) do
    layer.offsetx, layer.offsety, layer.parallaxx, layer.parallaxy, layer.properties =
      0, 0, 1, 1, {}
  end
  document.layers[1].encoding = "lua"
  for _, object in ipairs(document.layers[2].objects) do
    object.shape = "rectangle"
  end
  return write_lua(document)
end

---Properties as TMX and JSON have them: a list, with types.
---@param properties table
---@return table[]
function tiled.typed(properties)
  local list = {}
  for i, name in ipairs(data.sorted_keys(properties)) do
    local value = properties[name]
    local is_int = type(value) == "number" and value % 1 == 0 and math.abs(value) < 2 ^ 31
    local kind = is_int and "int"
      or ({ number = "float", boolean = "bool", string = "string" })[type(value)]
    list[i] = { name = name, type = kind, value = value }
  end
  return list
end

---@param thing any
---@param options table
---@return string
function tiled.tmj(thing, options)
  local document = tiled.document(thing, options)
  document.type, document.infinite = "map", false
  for _, list in ipairs { document.tilesets[1].tiles, document.layers[2].objects } do
    for _, owner in ipairs(list) do
      owner.properties = tiled.typed(owner.properties)
    end
  end
  return write_json(document)
end

return tiled
