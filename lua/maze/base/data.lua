-- Copies of users' data: entities, and what is saved.
local check = require "maze.base.check"
local native = require "maze.base.native"

local data = {}

local MAX_DEPTH = 50

---Deep copies of several tables, which refer to each other as the originals do. Other nested tables
---with a metatable are objects, and are shared, not copied.
---@param originals table[]
---@return table<table, table> copies by original
function data.copies(originals)
  local copies, waiting = {}, {}
  for i, original in ipairs(originals) do
    copies[original], waiting[i] = {}, original
  end
  while waiting[1] do
    local source = table.remove(waiting)
    local copy, class = copies[source], getmetatable(source)
    for key, value in next, source do
      if type(value) == "table" and not copies[value] and not getmetatable(value) then
        copies[value], waiting[#waiting + 1] = {}, value
      end
      rawset(copy, key, type(value) == "table" and copies[value] or value)
    end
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

---@param value any
---@param name string
---@param depth integer
---@param seen table<table, true>
---@param stored_apart table<table, true>
local function copy_plain(value, name, depth, seen, stored_apart)
  local kind = type(value)
  if kind == "string" or kind == "boolean" or kind == "number" and value - value == 0 then
    return value
  end
  if kind ~= "table" then
    local format = "%s must be plain data (text, finite numbers, booleans, tables), got %s"
    check.fail(format, name, check.describe(value))
  end
  -- A table held twice would come back as two, and could make a copy grow exponentially.
  if seen[value] then check.fail("%s must be plain data, got a table that is held twice", name) end
  if depth > 1 and stored_apart[value] then
    check.fail(
      "%s must be plain data, got an entity, which would come back as a copy; hold an id",
      name
    )
  end
  if depth > MAX_DEPTH then check.fail("%s is nested more than %d deep", name, MAX_DEPTH) end
  seen[value] = true
  local copy = {}
  for key, field in next, value do
    if type(key) ~= "string" and (type(key) ~= "number" or key - key ~= 0) then
      check.fail("%s must have text or numbers as keys, got %s", name, check.describe(key))
    end
    local simple = type(field) == "string" or type(field) == "boolean"
    local path = not simple
      and name .. "." .. (type(key) == "string" and key or check.describe(key))
    copy[key] = copy_plain(field, path or name, depth + 1, seen, stored_apart)
  end
  return copy
end

---A copy that any serialiser can store, or an error that names what it can't.
---@generic T
---@param value T
---@param name string
---@param stored_apart? table<table, true> tables that it must not refer to
---@return T
function data.plain(value, name, stored_apart)
  return copy_plain(value, name, 1, {}, stored_apart or {})
end

---Refuses stored data that is not of the one format that this release reads.
---@param stored table
---@param name string
---@param format integer
function data.check_format(stored, name, format)
  if stored.format == format then return end
  if type(stored.format) == "number" and stored.format > format then
    local message = "the %s has format %s, which is newer than this release's %d; upgrade maze"
    check.fail(message, name, check.describe(stored.format), format)
  end
  check.fail(
    "the %s is damaged: format must be %d, got %s",
    name,
    format,
    check.describe(stored.format)
  )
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

---A table's keys in an order that is the same everywhere: numbers, then text byte by byte.
---@param source table with text and numbers as keys
---@return any[]
function data.sorted_keys(source)
  local keys = {}
  for key in next, source do
    keys[#keys + 1] = key
  end
  table.sort(keys, function(a, b)
    if type(a) ~= type(b) then return type(a) == "number" end
    if type(a) == "number" then return a < b end
    local at = 1 -- `<` on text follows the locale
    while at <= #a and a:byte(at) == b:byte(at) do
      at = at + 1
    end
    return (a:byte(at) or -1) < (b:byte(at) or -1)
  end)
  return keys
end

return data
