-- Plain data as a Lua file that any Lua loads.
local check = require "maze.base.check"
local data = require "maze.base.data"

local KEYWORDS = check.names [[and break do else elseif end false for function goto if in local nil
  not or repeat return then true until while global]]
local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\127"] = "\\127" }
for byte = 0, 31 do
  ESCAPES[string.char(byte)] = ESCAPES[string.char(byte)] or ("\\%03d"):format(byte)
end

local NUMERALS = setmetatable({}, {
  __index = function(_, number)
    return data.numeral(number)
  end,
})
for number = 0, 1023 do
  NUMERALS[number] = data.numeral(number)
end

local PART = 2000
local GATHER = [[(function(parts)
local list = {}
for p = 1, #parts do
  local part = parts[p]()
  for i = 1, #part do list[#list + 1] = part[i] end
end
return list
end) {
]]

---LuaJIT allows a function 65536 table constants, so a long list of tables is made by several.
---@param items string[]
---@return string
local function in_parts(items)
  local parts = {}
  for first = 1, #items, PART do
    local part = table.concat(items, ",\n", first, math.min(first + PART - 1, #items))
    parts[#parts + 1] = "function() return {\n" .. part .. "\n} end,\n"
  end
  return GATHER .. table.concat(parts) .. "}"
end

---@param value any
---@param indent string
---@return string
local function serialise(value, indent)
  if type(value) == "number" then return NUMERALS[value] end
  if type(value) == "string" then
    return '"' .. value:gsub("[^ !#-Z^-~\128-\255]", ESCAPES) .. '"'
  end
  if type(value) ~= "table" then return tostring(value) end
  local parts, nested, is_list, inner = {}, false, check.is_list(value), indent .. "  "
  for i, key in ipairs(is_list and value or data.sorted_keys(value)) do
    local field = key
    if not is_list then field = value[key] end
    nested = nested or type(field) == "table"
    parts[i] = serialise(field, inner)
    if not is_list then
      local bare = type(key) == "string"
        and key:find "^[A-Za-z_][A-Za-z0-9_]*$"
        and not KEYWORDS[key]
      parts[i] = (bare and key or "[" .. serialise(key, inner) .. "]") .. " = " .. parts[i]
    end
  end
  if not nested then return "{" .. table.concat(parts, is_list and "," or ", ") .. "}" end
  if is_list and #parts > PART then return in_parts(parts) end
  return "{\n" .. inner .. table.concat(parts, ",\n" .. inner) .. ",\n" .. indent .. "}"
end

---@param value table
---@return string
return function(value)
  return "return " .. serialise(value, "") .. "\n"
end
