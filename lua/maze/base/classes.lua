-- The engine's classes. A class is a metatable in which its objects find their methods.
local classes = {}

---@type table<table, true>
local known = {}

---@param name string what messages call its objects
---@return any
function classes.new(name)
  local class = { __name = name }
  class.__index = class
  known[class] = true
  return class
end

---Whether a value is one of the engine's objects, such as a Map or a game.
---@param value any
---@return boolean
function classes.is_object(value)
  return known[getmetatable(value)] == true
end

return classes
