-- The Map: tiles, what their kinds mean, and the entities on them.
local check = require "maze.base.check"
local grids = require "maze.rooms.grid"
local native = require "maze.base.native"
local preview = require "maze.base.preview"

---@class maze.Entity: maze.Point
---@field kind string "start", "exit", "key", "door" or your own
---@field id? any a key opens the doors with its id
---@field [any] any

---@class maze.Rectangle: maze.Point
---@field width integer
---@field height integer

---@class maze.Hall: maze.Rectangle
---@field prefab? integer its index among the level's prefabs

---@class maze.Kind
---@field cost? number of entering such a tile
---@field solid? boolean
---@field opaque? boolean

---Tiles and entities: what a game walks on.
---@class maze.Map
---@field width integer in tiles
---@field height integer
---@field entities maze.Entity[]
---@field halls? maze.Hall[] of a dungeon
---@field seed? maze.Seed if it was generated
---@field _native userdata
---@field _kinds table<integer, maze.Kind> those that were set
local Map = check.class "Map"

Map._MAX_TILES = 268435456

-- The kinds of entity that decide whether a Map can be won.
Map._BUILT_IN = { start = true, exit = true, key = true, door = true }

local MAX_GRID_TILES = 134217728
local KIND_OPTIONS = check.names "cost solid opaque"
local MARKS = { start = "S", exit = "E", key = "k", door = "D" }

---@param width integer
---@param height integer
function Map._check_size(width, height)
  if 1.0 * width * height > Map._MAX_TILES then
    check.fail("a Map may have %d (2^28) tiles, got %.0f by %.0f", Map._MAX_TILES, width, height)
  end
end

---@param map maze.Map
---@param x integer
---@param y integer
---@return boolean
function Map._contains(map, x, y)
  return x >= 1 and x <= map.width and y >= 1 and y <= map.height
end

---@param tiles maze.Tiles
---@return maze.Map
function Map._wrap(tiles)
  local map = tiles --[[@as table]]
  map.entities, map._kinds = {}, {}
  return setmetatable(map, Map)
end

---@param width integer
---@param height integer
---@param tile integer
---@return maze.Map
function Map._new(width, height, tile)
  Map._check_size(width, height)
  return Map._wrap { _native = native.map_new(width, height, tile), width = width, height = height }
end

---@param grid table
---@param name string
---@return maze.Map
function Map._from_grid(grid, name)
  local first = check.list(grid, name)[1]
  if type(first) ~= "table" or #check.list(first, name .. "[1]") == 0 then
    check.fail("%s must be a list of rows of tiles, got %s in it", name, check.describe(first))
  end
  local map = Map._new(#first, #grid, 0)
  for y, row in ipairs(grid) do
    if type(row) ~= "table" or #row ~= map.width then
      local got = type(row) == "table" and #row .. " tiles" or check.describe(row)
      check.fail("%s[%d] must be a row of %d tiles like the first, got %s", name, y, map.width, got)
    end
    local bytes, bad = native.pack(row, map.width)
    if not bytes then check.whole(rawget(row, bad), ("%s[%d][%d]"):format(name, y, bad), 0, 255) end
    native.write(map, 1, y, bytes --[[@as string]])
  end
  return map
end

---New tiles, with odd rows and columns `odd` times as wide and even ones `even` times.
---@param map maze.Map
---@param odd integer
---@param even integer
---@return maze.Map
function Map._stretch(map, odd, even)
  local function stretched(size)
    return math.ceil(size / 2) * odd + math.floor(size / 2) * even
  end
  local wide, top = Map._new(stretched(map.width), stretched(map.height), 0), 0
  for y = 1, map.height do
    local row = native.widen(native.row(map, y), odd, even)
    for _ = 1, y % 2 == 1 and odd or even do
      top = top + 1
      native.write(wide, 1, top, row)
    end
  end
  return wide
end

---The tile at a place. Outside the map it is 1.
---@type fun(self: maze.Map, x: integer, y: integer): integer
Map.get = native.get

---@type fun(self: maze.Map, x: integer, y: integer, tile: integer)
Map.set = native.set

---Whether a place is on the map and not solid.
---@type fun(self: maze.Map, x: integer, y: integer): boolean
Map.walkable = native.walkable

---What a tile does to walking and seeing. By default 1 is solid and opaque, and all cost 1.
---@param tile integer
---@return maze.Kind
function Map:get_kind(tile)
  check.instance(self, Map)
  tile = check.whole(tile, "tile", 0, 255)
  local kind = self._kinds[tile] or { cost = 1, solid = tile == 1, opaque = tile == 1 }
  return { cost = kind.cost, solid = kind.solid, opaque = kind.opaque }
end

---Changes what a tile does. What is not given stays as it is.
---@param tile integer
---@param kind maze.Kind
---@return maze.Map self
function Map:set_kind(tile, kind)
  local merged = Map.get_kind(self, tile)
  check.options(check.type(kind, "kind", "table"), KIND_OPTIONS, "kind")
  local cost = check.number(kind.cost, "cost", 0.001, 1000000, merged.cost)
  merged.cost = native.to_whole(cost) or cost
  merged.solid = check.flag(kind.solid, "solid", merged.solid)
  merged.opaque = check.flag(kind.opaque, "opaque", merged.opaque)
  self._kinds[tile] = merged
  native.set_kind(self, tile, merged.cost, merged.solid, merged.opaque)
  return self
end

---A table for native.translate: `solid` for each solid tile, and `open` for the others.
---@param map maze.Map
---@param solid string one byte
---@param open string
---@return string
function Map._by_solidity(map, solid, open)
  local bytes = open .. solid .. open:rep(254)
  for tile, kind in pairs(map._kinds) do
    bytes = bytes:sub(1, tile) .. (kind.solid and solid or open) .. bytes:sub(tile + 2)
  end
  return bytes
end

---The entities, once it is sure that users' edits have left them as entities should be.
---@param map maze.Map
---@return maze.Entity[]
function Map._checked_entities(map)
  check.instance(map, Map)
  for i, entity in ipairs(check.list(map.entities, "entities")) do
    local sound = type(entity) == "table" and type(entity.kind) == "string"
    if not (sound and native.to_whole(entity.x) and native.to_whole(entity.y)) then
      local name = ("entities[%d]"):format(i)
      check.type(check.type(entity, name, "table").kind, name .. ".kind", "string")
      check.whole(entity.x, name .. ".x")
      check.whole(entity.y, name .. ".y")
    end
  end
  return map.entities
end

---All entities of a kind.
---@param kind string
---@return maze.Entity[]
function Map:find_all(kind)
  check.type(kind, "kind", "string")
  local found = {}
  for _, entity in ipairs(Map._checked_entities(self)) do
    if entity.kind == kind then found[#found + 1] = entity end
  end
  return found
end

---The first entity of a kind, or nil.
---@param kind string
---@return maze.Entity?
function Map:find(kind)
  return Map.find_all(self, kind)[1]
end

---@param map maze.Map
function Map._check_fits_tables(map)
  check.instance(map, Map)
  if map.width * map.height > MAX_GRID_TILES then
    local format = "Lua tables may hold %d (2^27) tiles, got a Map of %d by %d"
    check.fail(format, MAX_GRID_TILES, map.width, map.height)
  end
end

---A new grid of the tiles.
---@return maze.Grid
function Map:grid()
  Map._check_fits_tables(self)
  return grids.new(self, self.seed)
end

function Map:__tostring()
  local width, height, note = preview.window(self.width, self.height)
  local letters, lines = Map._by_solidity(self, "#", "."), {}
  for y = 1, height do
    lines[y] = native.translate(native.row(self, y, 1, width), letters)
  end
  for _, entity in ipairs(Map._checked_entities(self)) do
    local line, x = lines[entity.y], entity.x
    if line and x >= 1 and x <= width then
      local mark = MARKS[entity.kind] or entity.kind:match "^%l" or "?"
      lines[entity.y] = line:sub(1, x - 1) .. mark .. line:sub(x + 1)
    end
  end
  return table.concat(lines, "\n") .. note
end

return Map
