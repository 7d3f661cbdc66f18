-- The things on a Map. Their list is the user's to edit, so it is checked before each use.
local check = require "maze.base.check"
local native = require "maze.base.native"

local entities = {}

---@class maze.Entity: maze.Point
---@field kind string "start", "exit", "key", "door" or your own
---@field id? any a key opens the doors with its id
---@field [any] any

---The kinds that decide whether a Map can be won.
---@type table<string, true>
entities.BUILT_IN = { start = true, exit = true, key = true, door = true }

---@param entity any
---@return boolean
local function is_sound(entity)
  if type(entity) ~= "table" or type(entity.kind) ~= "string" then return false end
  return native.to_whole(entity.x) ~= nil and native.to_whole(entity.y) ~= nil
end

---A map's entities, once it is sure that each has a kind and a place.
---@param map maze.Terrain
---@return maze.Entity[]
function entities.of(map)
  for i, entity in ipairs(check.list(map.entities, "entities")) do
    if not is_sound(entity) then
      local name = ("entities[%d]"):format(i)
      check.type(entity, name, "table")
      check.type(entity.kind, name .. ".kind", "string")
      check.whole(entity.x, name .. ".x")
      check.whole(entity.y, name .. ".y")
    end
  end
  return map.entities
end

---@param map maze.Terrain
---@param kind string
---@return maze.Entity[]
function entities.of_kind(map, kind)
  check.type(kind, "kind", "string")
  local found = {}
  for _, entity in ipairs(entities.of(map)) do
    if entity.kind == kind then found[#found + 1] = entity end
  end
  return found
end

return entities
