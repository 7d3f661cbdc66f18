-- The table of shapes. A new one is a file in shapes/ and a row here; tiling.lua says what the file
-- holds. `require "maze"` reads the names, so each row loads its file only when it is asked to.

---@alias maze.Shape "square"|"hex"|"triangle"|"polar"

---@class (private) maze.ShapeRow
---@field name string
---@field load fun(): maze.ShapeFile, any what `require` gives

-- stylua: ignore
---@type maze.ShapeRow[]
return {
  { name = "square", load = function() return require "maze.rooms.shapes.square" end },
  { name = "hex", load = function() return require "maze.rooms.shapes.hex" end },
  { name = "triangle", load = function() return require "maze.rooms.shapes.triangle" end },
  { name = "polar", load = function() return require "maze.rooms.shapes.polar" end },
}
