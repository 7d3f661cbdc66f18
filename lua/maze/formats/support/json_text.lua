-- Plain data as JSON. The tools' encoder is told the order of keys and the spelling of numbers, which
-- would otherwise differ between Luas and lose digits.
local check = require "maze.base.check"
local codec = require "maze.formats.support.codecs"
local data = require "maze.base.data"

---@param json table
---@param value any
---@return any
local function spelled(json, value)
  if type(value) == "number" then return json.verbatim(data.numeral(value)) end
  if type(value) ~= "table" then return value end
  local copy = {}
  if check.is_list(value) then
    local small = true
    for _, item in ipairs(value) do
      small = small and type(item) == "number" and item % 1 == 0 and item >= 0 and item < 2 ^ 31
    end
    for i, item in ipairs(value) do
      copy[i] = small and math.floor(item) or spelled(json, item)
    end
    return small and json.verbatim("[" .. table.concat(copy, ",") .. "]") or copy
  end
  local keys = data.sorted_keys(value)
  for _, key in ipairs(keys) do
    if type(key) ~= "string" then
      check.fail(
        "JSON holds lists, and tables with text as keys; got the key %s among others",
        check.describe(key)
      )
    end
    copy[key] = spelled(json, value[key])
  end
  return json.object(copy, keys)
end

---@param value table
---@return string
return function(value)
  local json = codec("json", "JSON")
  return json.encode(spelled(json, value)) .. "\n"
end
