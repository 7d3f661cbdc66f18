-- A map for the Tiled editor as plain data, with Tiled's names. Its three formats start from this.
local check = require "maze.base.check"
local data = require "maze.base.data"
local definitions = require "maze.tiles.definitions"
local entities = require "maze.tiles.entities"
local links = require "maze.tiles.links"
local map_of = require "maze.draw.subject"
local stored = require "maze.base.stored"
local terrain = require "maze.tiles.terrain"
local tilesets = require "maze.formats.support.tileset"

local tiled = {}

---@class (private) maze.TiledMap
---@field tilesets maze.TiledTileset[] one
---@field layers maze.TiledLayer[] the tiles, the entities, and the links if there are any
---@field properties? table<string, string|number|boolean>|maze.TiledProperty[] the wrap and the rules
---@field [string] any

---@class (private) maze.TiledLayer
---@field data? integer[] of tiles, row by row
---@field objects? maze.TiledItem[] of entities or links
---@field [string] any

---An object, or a tile of a tileset.
---@class (private) maze.TiledItem
---@field id integer
---@field properties table<string, string|number|boolean>|maze.TiledProperty[]
---@field [string] any

---@class (private) maze.TiledProperty
---@field name string
---@field type "string"|"bool"|"int"|"float"
---@field value string|number|boolean

---Raises if a format can't hold a user's text, which is the value at a place or its key.
---@alias (private) maze.TextCheck fun(text: string, place: maze.Place, is_key?: boolean)

local MAX_TILES = 16777216 -- 2^24
local INT_LIMIT = 2 ^ 31

---@param fields table<string|number, any> plain data
---@param place maze.Place
---@param check_text maze.TextCheck
local function check_texts(fields, place, check_text)
  for _, key in ipairs(data.sorted_keys(fields)) do
    local value = fields[key]
    local inner = stored.place(place, key)
    if type(key) == "string" then check_text(key, inner, true) end
    if type(value) == "string" then check_text(value, inner) end
    if type(value) == "table" then check_texts(value, inner, check_text) end
  end
end

---Tiled's properties are flat, so a nested field gets a dotted name.
---@param fields table<string|number, any> plain data
---@param prefix string
---@param properties table<string, string|number|boolean> to add to
---@param place maze.Place of the entity
local function flatten(fields, prefix, properties, place)
  for key, value in pairs(fields) do
    local name = prefix .. (type(key) == "number" and data.numeral(key) or key)
    if type(value) == "table" then
      flatten(value, name .. ".", properties, place)
    elseif properties[name] ~= nil then
      local format = "two fields of %s are both called %s in Tiled"
      check.fail(format, stored.name_of(place), check.describe(name))
    else
      properties[name] = value
    end
  end
end

---@param map maze.Map
---@param size integer of a tile, in pixels
---@param check_text maze.TextCheck?
---@return maze.TiledItem[]
local function list_objects(map, size, check_text)
  local objects = {}
  for id, entity in ipairs(entities.of(map)) do
    local place = stored.place(stored.place(nil, "entities"), id)
    local fields = stored.copier():copy(entity, place) ---@type table<string|number, any>
    if check_text then check_texts(fields, place, check_text) end
    fields.kind = nil
    fields.x = nil
    fields.y = nil
    local width, height = entities.span_of(entity)
    objects[id] = {
      id = id,
      type = entity.kind,
      name = type(entity.name) == "string" and entity.name or entity.kind,
      x = (entity.x - 1) * size,
      y = (entity.y - 1) * size,
      width = width * size,
      height = height * size,
      rotation = 0,
      visible = true,
      properties = {},
    }
    flatten(fields, "", objects[id].properties, place)
  end
  return objects
end

---Each link is a line from the middle of its first tile to that of its second.
---@param map maze.Map
---@param size integer of a tile, in pixels
---@param last_id integer that other objects have
---@return maze.TiledItem[]
local function list_links(map, size, last_id)
  local objects = {}
  for i, link in ipairs(links.of(map)) do
    local far_end = { x = (link.to_x - link.x) * size, y = (link.to_y - link.y) * size }
    objects[i] = {
      id = last_id + i,
      type = "link",
      name = "",
      x = (link.x - 0.5) * size,
      y = (link.y - 0.5) * size,
      width = 0,
      height = 0,
      rotation = 0,
      visible = true,
      polyline = { { x = 0, y = 0 }, far_end },
      properties = { one_way = link.one_way, cost = link.cost },
    }
  end
  return objects
end

---The wrap, and each field of a rule as "rules.KIND.FIELD". A rule with no fields has "none".
---@param map maze.Map
---@param check_text maze.TextCheck?
---@return table<string, string|number|boolean>? properties nil if there are none
local function map_properties(map, check_text)
  local properties = { wrap = terrain.wrap_of(map) }
  for i, rule in ipairs(definitions.write(map)) do
    local place = stored.place(stored.place(nil, "rules"), i)
    local fields = data.copy(rule) ---@type table<string, any>
    if check_text then check_texts(fields, place, check_text) end
    fields.kind = nil
    flatten(
      next(fields) and fields or { none = true },
      "rules." .. rule.kind .. ".",
      properties,
      place
    )
  end
  return next(properties) and properties
end

---Tiled's global ids count from 1, as 0 is no tile at all.
---@param map maze.Map
---@param ids table<integer, integer> by tile
---@param autotile 16|47|nil
---@return integer[]
local function list_global_ids(map, ids, autotile)
  local global_ids = {}
  for y = 1, map.height do
    for x = 1, map.width do
      local variant = autotile and map:autotile(x, y, autotile)
      global_ids[#global_ids + 1] = 1 + ids[map:get(x, y)] + (variant or 0)
    end
  end
  return global_ids
end

---@param thing any
---@param options maze.RenderOptions
---@param check_text? maze.TextCheck if the format can't hold all text
---@return maze.TiledMap
function tiled.document(thing, options, check_text)
  local map = map_of(thing, options.floor)
  if map.width * map.height > MAX_TILES then
    local format = "a Tiled map may have %d (2^24) tiles, got %d by %d"
    check.fail(format, MAX_TILES, map.width, map.height)
  end
  local request = tilesets.check_option(options.tileset)
  local tileset, ids = tilesets.describe(map, request)
  if check_text then check_text(tileset.image, stored.place(nil, "tileset")) end
  for _, tile in ipairs(check_text and tileset.tiles or {}) do
    check_texts(tile.properties, stored.place(nil, "a tile's kind"), assert(check_text))
  end
  local objects = list_objects(map, tileset.tilewidth, check_text)
  local global_ids = list_global_ids(map, ids, request.autotile)
  local layers = {
    {
      type = "tilelayer",
      name = "tiles",
      width = map.width,
      height = map.height,
      data = global_ids,
    },
    { type = "objectgroup", name = "entities", draworder = "topdown", objects = objects },
  }
  local link_objects = list_links(map, tileset.tilewidth, #objects)
  if link_objects[1] then
    layers[3] =
      { type = "objectgroup", name = "links", draworder = "topdown", objects = link_objects }
  end
  for id, layer in ipairs(layers) do
    layer.id = id
    layer.x = 0
    layer.y = 0
    layer.opacity = 1
    layer.visible = true
  end
  return {
    version = "1.8",
    orientation = "orthogonal",
    renderorder = "right-down",
    width = map.width,
    height = map.height,
    tilewidth = tileset.tilewidth,
    tileheight = tileset.tileheight,
    nextlayerid = #layers + 1,
    nextobjectid = #objects + #link_objects + 1,
    properties = map_properties(map, check_text),
    tilesets = { tileset },
    layers = layers,
  }
end

---@param value string|number|boolean
---@return "string"|"bool"|"int"|"float"
local function type_of(value)
  if type(value) == "string" then return "string" end
  if type(value) == "boolean" then return "bool" end
  local is_int = value % 1 == 0 and value > -INT_LIMIT and value < INT_LIMIT
  return is_int and "int" or "float"
end

---The properties of an item or a map as TMX and JSON have them: a list, with types.
---@param item maze.TiledItem|maze.TiledMap
---@return maze.TiledProperty[]
function tiled.typed_properties(item)
  local values = item.properties --[[@as table<string, string|number|boolean>]]
  local list = {}
  for i, name in ipairs(data.sorted_keys(values)) do
    list[i] = { name = name, type = type_of(values[name]), value = values[name] }
  end
  return list
end

return tiled
