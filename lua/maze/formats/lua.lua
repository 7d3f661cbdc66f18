-- The format "lua": a Map's dump, as a file that returns it.
local lua_source = require "maze.formats.support.lua_source"
local map_of = require "maze.draw.subject"

local lua = {}

---@param thing any
---@param options maze.RenderOptions
---@return string
function lua.write(thing, options)
  return lua_source(map_of(thing, options.floor):dump())
end

return lua
