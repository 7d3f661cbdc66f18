-- Small helpers for tables and numbers, which give the same results on every Lua.
local native = require "maze.base.native"

local data = {}

---Deep copies of several tables, which refer to each other as the originals do. Other nested tables
---with a metatable are objects, and are shared, not copied.
---@param originals table[]
---@return table<table, table> copies by original
function data.copies(originals)
  local copies = {}
  local waiting = {}
  local function add(original)
    copies[original] = {}
    waiting[#waiting + 1] = original
  end
  for _, original in ipairs(originals) do
    add(original)
  end
  while waiting[1] do
    local source = table.remove(waiting)
    local copy = copies[source]
    for key, value in next, source do
      if type(value) == "table" and not copies[value] and not getmetatable(value) then
        add(value)
      end
      rawset(copy, key, copies[value] or value)
    end
    local class = getmetatable(source)
    if type(class) == "table" then setmetatable(copy, class) end
  end
  return copies
end

---@generic T: table
---@param original T
---@return T
function data.copy(original)
  return data.copies({ original })[original]
end

---@param list any[]
---@return table<any, true>
function data.set_of(list)
  local set = {}
  for _, member in ipairs(list) do
    set[member] = true
  end
  return set
end

data.numeral = native.numeral

---With an exponent for its point, a number reads the same in every locale.
---@param whole string the digits before the point
---@param fraction string those after it
---@param exponent number?
---@return number?
function data.read_decimal(whole, fraction, exponent)
  return tonumber(("%s%se%d"):format(whole, fraction, (exponent or 0) - #fraction))
end

---Numbers come before text, and text goes byte by byte, since `<` follows the locale.
---@param a string|number
---@param b string|number
---@return boolean
local function precedes(a, b)
  if type(a) ~= type(b) then return type(a) == "number" end
  if type(a) == "number" then return a < b end
  ---@cast b string
  local at = 1
  while at <= #a and a:byte(at) == b:byte(at) do
    at = at + 1
  end
  return (a:byte(at) or -1) < (b:byte(at) or -1)
end

---A table's keys in an order that is the same everywhere.
---@param source table with text and numbers as keys
---@return any[]
function data.sorted_keys(source)
  local keys = {}
  for key in next, source do
    keys[#keys + 1] = key
  end
  table.sort(keys, precedes)
  return keys
end

return data
