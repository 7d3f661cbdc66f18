-- Legends: what characters mean, for reading and for writing drawn maps.
local check = require "maze.base.check"
local data = require "maze.base.data"

local legends = {}

---By character: a tile, a kind of entity, or an entity's fields with the `tile` under it.
---@alias maze.Legend table<string, integer|string|table>

---@class (private) maze.Meaning
---@field tile integer
---@field entity? table its fields

local MAX_ENTRIES = 100

---@param legend any
---@return table<string, maze.Meaning>
function legends.check(legend)
  local meanings, count = {}, 0
  for character, value in pairs(legend == nil and {} or check.type(legend, "legend", "table")) do
    count = count + 1
    if count > MAX_ENTRIES then check.fail("legend may have %d entries, got more", MAX_ENTRIES) end
    local single = type(character) == "string"
      and (
        character:find "^[ -~]$"
        or character:find "^[\194-\244][\128-\191][\128-\191]?[\128-\191]?$"
      )
    if not single then
      check.fail("each key of legend must be one character, got %s", check.describe(character))
    end
    local name = ("legend[%s]"):format(check.describe(character))
    if type(value) == "string" then value = { kind = value } end
    if type(value) == "table" then
      local entity = data.copy(value)
      check.type(entity.kind, name .. ".kind", "string")
      meanings[character] =
        { tile = check.whole_or(entity.tile, name .. ".tile", 0, 255, 0), entity = entity }
      entity.tile = nil
    else
      meanings[character] = { tile = check.whole(value, name, 0, 255) }
    end
  end
  return meanings
end

return legends
