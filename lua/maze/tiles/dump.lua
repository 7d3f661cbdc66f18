-- Maps from and to plain data.
local Maze = require "maze.rooms.maze"
local check = require "maze.base.check"
local data = require "maze.base.data"
local grids = require "maze.rooms.grid"
local native = require "maze.base.native"

---@class maze
local maze = require "maze.api"

---@class maze.Map
local Map = require "maze.tiles.map"

---A whole Map as plain data.
---@class maze.Dump
---@field format integer
---@field width integer
---@field height integer
---@field tiles integer[][]
---@field kinds { tile: integer, cost: number, solid: boolean, opaque: boolean }[]
---@field entities maze.Entity[]
---@field halls? maze.Hall[]
---@field seed? maze.Seed

local FORMAT = 1
local FIELDS = check.names "format width height tiles kinds entities halls seed"

---@param list table[]
---@param name string
---@param whole_keys string[]
---@return table[]
local function copy_records(list, name, whole_keys)
  local copies, records = {}, data.set_of(check.list(list, name))
  for i, record in ipairs(list) do
    local path = ("%s[%d]"):format(name, i)
    copies[i] = data.plain(check.type(record, path, "table"), path, records)
    for _, key in ipairs(whole_keys) do
      copies[i][key] = check.whole(record[key], path .. "." .. key)
    end
  end
  return copies
end

local POINT, RECTANGLE = { "x", "y" }, { "x", "y", "width", "height" }

---Plain data that any serialiser can store, and from which `maze.map` makes this Map again.
---@return maze.Dump
function Map:dump()
  Map._check_fits_tables(self)
  local dump = { format = FORMAT, width = self.width, height = self.height, kinds = {} }
  dump.entities = copy_records(Map._checked_entities(self), "entities", POINT)
  dump.halls = self.halls and copy_records(self.halls, "halls", RECTANGLE)
  dump.seed = self.seed and native.portable_seed(self.seed)
  for i, tile in ipairs(data.sorted_keys(self._kinds)) do
    local kind = self._kinds[tile]
    dump.kinds[i] = { tile = tile, cost = kind.cost, solid = kind.solid, opaque = kind.opaque }
  end
  dump.tiles = grids.rows(self)
  return dump
end

---@param dump table
---@return maze.Map
local function restore(dump)
  data.check_format(dump, "dump", FORMAT)
  for key in next, dump do
    if type(key) ~= "string" or not FIELDS[key] then
      check.fail("the dump is damaged: it has the unknown field %s", check.describe(key))
    end
  end
  local map = Map._from_grid(dump.tiles, "dump.tiles")
  if map.width ~= dump.width or map.height ~= dump.height then
    local format = "the dump is damaged: its tiles are %d by %d, but its width and height %s and %s"
    check.fail(
      format,
      map.width,
      map.height,
      check.describe(dump.width),
      check.describe(dump.height)
    )
  end
  for i, kind in ipairs(copy_records(dump.kinds, "dump.kinds", { "tile" })) do
    local name = ("dump.kinds[%d]."):format(i)
    map:set_kind(kind.tile, {
      cost = check.type(kind.cost, name .. "cost", "number"),
      solid = check.type(kind.solid, name .. "solid", "boolean"),
      opaque = check.type(kind.opaque, name .. "opaque", "boolean"),
    })
  end
  map.entities = copy_records(dump.entities, "dump.entities", POINT)
  Map._checked_entities(map)
  if dump.halls ~= nil then map.halls = copy_records(dump.halls, "dump.halls", RECTANGLE) end
  if dump.seed ~= nil then map.seed = native.seed(dump.seed) end
  return map
end

---A Map for a thing that is, or can be, one. It may be the thing itself.
---@param thing any
---@param name string
---@return maze.Map
function Map._of(thing, name)
  local class = getmetatable(thing)
  local is_object = type(class) == "table"
    and class.__index == class
    and type(class.__name) == "string"
  if type(thing) ~= "table" or is_object and class ~= Map and class ~= Maze then
    check.fail("%s must be a grid, a dump, a Maze or a Map, got %s", name, check.describe(thing))
  end
  if class == Map then return thing end
  if class == Maze then return thing:map() end
  if thing.format ~= nil or thing.tiles ~= nil then return restore(thing) end
  local map = Map._from_grid(thing, name)
  map.seed = maze.seed_of(thing)
  return map
end

---A new Map: a copy of a grid of tiles from 0 to 255, of a dump, or of a Maze or Map.
---@param source maze.Grid|maze.Dump|maze.Maze|maze.Map
---@return maze.Map
function maze.map(source)
  local map = Map._of(source, "grid")
  return rawequal(map, source) and map:copy() or map
end
