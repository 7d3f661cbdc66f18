-- A Tiled map as XML.
local check = require "maze.base.check"
local data = require "maze.base.data"
local tiled = require "maze.formats.support.tiled"
local xml = require "maze.formats.support.xml"

---@param name string
---@param source table
---@param keys string the attributes, which are fields of `source`
---@param children? string[]
---@return string
local function element(name, source, keys, children)
  local parts = { "<" .. name }
  for key in keys:gmatch "%S+" do
    local value = source[key]
    local text, whole =
      xml.escape(type(value) == "number" and data.numeral(value) or tostring(value))
    if not whole then
      check.fail("TMX holds UTF-8 text without control characters, got %s", check.describe(value))
    end
    parts[#parts + 1] = ('%s="%s"'):format(key, text)
  end
  if not (children and children[1]) then return table.concat(parts, " ") .. "/>" end
  return table.concat(parts, " ") .. ">\n" .. table.concat(children, "\n") .. "\n</" .. name .. ">"
end

---@param name string
---@param owners table[] tiles or objects
---@param keys string
---@return string[]
local function with_properties(name, owners, keys)
  local elements = {}
  for i, owner in ipairs(owners) do
    local properties = tiled.typed(owner.properties)
    for j, property in ipairs(properties) do
      properties[j] = element("property", property, "name type value") --[[@as any]]
    end
    elements[i] =
      element(name, owner, keys, { properties[1] and element("properties", {}, "", properties) })
  end
  return elements
end

---@param thing any
---@param options table
---@return string
return function(thing, options)
  local document = tiled.document(thing, options)
  local tileset, layer, group, rows =
    document.tilesets[1], document.layers[1], document.layers[2], {}
  for y = 1, layer.height do
    rows[y] = table.concat(layer.data, ",", (y - 1) * layer.width + 1, y * layer.width)
  end
  local image = { source = tileset.image, width = tileset.imagewidth, height = tileset.imageheight }
  local tiles = with_properties("tile", tileset.tiles, "id")
  table.insert(tiles, 1, element("image", image, "source width height"))
  local keys =
    "version orientation renderorder width height tilewidth tileheight nextlayerid nextobjectid"
  return '<?xml version="1.0" encoding="UTF-8"?>\n'
    .. element("map", document, keys, {
      element("tileset", tileset, "firstgid name tilewidth tileheight tilecount columns", tiles),
      element("layer", layer, "id name width height", {
        element("data", { encoding = "csv" }, "encoding", { table.concat(rows, ",\n") }),
      }),
      element(
        "objectgroup",
        group,
        "id name",
        with_properties("object", group.objects, "id name type x y width height")
      ),
    })
    .. "\n"
end
