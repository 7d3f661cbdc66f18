-- Legends: what characters mean, for reading and for writing drawn maps.
local check = require "maze.base.check"
local data = require "maze.base.data"
local terrain = require "maze.tiles.terrain"

local legends = {}

---An entity as a legend describes it: without a place.
---@class maze.LegendEntity
---@field kind string
---@field tile? integer the one under it; 0 if not given
---@field [any] any

---By character: a tile, a kind of entity, or an entity's fields with the `tile` under it.
---@alias maze.Legend table<string, integer|string|maze.LegendEntity>

---@class (private) maze.Meaning
---@field tile integer
---@field entity? table<any, any> its fields, without `tile`

local MAX_ENTRIES = 100
local PRINTABLE_ASCII = "^[ -~]$"
local MULTIBYTE_CHARACTER = "^[\194-\244][\128-\191][\128-\191]?[\128-\191]?$"

---@param key any
---@return boolean
local function is_character(key)
  if type(key) ~= "string" then return false end
  return key:find(PRINTABLE_ASCII) ~= nil or key:find(MULTIBYTE_CHARACTER) ~= nil
end

---@param value any
---@param name string
---@return maze.Meaning
local function check_meaning(value, name)
  if type(value) == "string" then return { tile = terrain.FLOOR, entity = { kind = value } } end
  if type(value) ~= "table" then return { tile = terrain.check_tile(value, name) } end
  local entity = data.copy(value)
  check.type(entity.kind, name .. ".kind", "string")
  local tile = check.whole_or(entity.tile, name .. ".tile", 0, terrain.LAST_TILE, terrain.FLOOR)
  entity.tile = nil
  return { tile = tile, entity = entity }
end

---@param legend any
---@return table<string, maze.Meaning> meanings by character
function legends.check(legend)
  local meanings = {}
  if legend == nil then return meanings end
  local count = 0
  for character, value in pairs(check.type(legend, "legend", "table")) do
    count = count + 1
    if count > MAX_ENTRIES then check.fail("legend may have %d entries, got more", MAX_ENTRIES) end
    local shown = check.describe(character)
    if not is_character(character) then
      check.fail("each key of legend must be one character, got %s", shown)
    end
    meanings[character] = check_meaning(value, ("legend[%s]"):format(shown))
  end
  return meanings
end

return legends
