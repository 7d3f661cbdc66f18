-- Rings around one room in the centre. Their lengths differ, so no table can describe them: the core
-- lays them out, and draw/geometry.lua gives their outline.

---@type maze.ShapeFile
return { in_rings = true }
