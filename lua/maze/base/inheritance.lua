-- The data of an instance of a Lua class: its own fields, and those that it finds through `__index`.
local native = require "maze.base.native"

local inheritance = {}

---The tables in which an instance looks for what it lacks, nearest first.
---@param instance table
---@return table[]? ancestors nil if a function or a protected metatable hides them
---@return table<table, true> classes the ancestors and their metatables
local function ancestors_of(instance)
  local ancestors = {}
  local classes = {}
  local visited = {}
  local current = instance
  while getmetatable(current) ~= nil and not visited[current] do
    visited[current] = true
    local metatable = getmetatable(current)
    if type(metatable) ~= "table" then return nil, classes end
    classes[metatable] = true
    local parent = rawget(metatable, "__index")
    if parent == nil then break end
    if type(parent) ~= "table" then return nil, classes end
    classes[parent] = true
    table.insert(ancestors, parent)
    current = parent
  end
  return ancestors, classes
end

---The fields that a table has or inherits, less its methods and the workings of its class.
---@param instance table
---@return table? fields the table itself if it has no metatable; nil if they can't be listed
function inheritance.data_of(instance)
  if getmetatable(instance) == nil then return instance end
  local ancestors, classes = ancestors_of(instance)
  if not ancestors then return nil end
  local fields = {}
  for i = #ancestors, 1, -1 do -- so that nearer ones override farther ones
    for key, value in next, ancestors[i] do
      local is_metafield = type(key) == "string" and key:find "^__"
      if is_metafield or classes[value] or native.is_callable(value) then
        fields[key] = nil
      else
        fields[key] = value
      end
    end
  end
  for key, value in next, instance do
    -- Some libraries give each instance a field `class`, which makes instances when it is called.
    local is_constructor = key == "class" and type(value) == "table" and native.is_callable(value)
    if not (classes[value] or is_constructor) then fields[key] = value end
  end
  return fields
end

return inheritance
