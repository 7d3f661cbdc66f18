-- What the command knows of the styles of levels. It asks the engine, so a new style needs no word here.
local maze = require "maze" ---@type maze

local styles = {}

---@param name string
---@return maze.LevelOptions
local function small_level(name)
  return { width = 21, height = 17, seed = 1, style = name }
end

---The names of the styles that need no option of their own, such as a graph, in alphabetical order.
---@return string[]
function styles.names()
  local names = {}
  for name in pairs(maze.styles) do
    -- A builder checks its options, and does no work until it is stepped.
    if pcall(maze.builder, small_level(name)) then names[#names + 1] = name end
  end
  table.sort(names)
  return names
end

---Whether a style makes nothing but corridors: a small level of it has no 2x2 block of floor.
---@param name string
---@return boolean
function styles.is_all_corridor(name)
  local level = maze.level(small_level(name))
  if not level then return false end
  local function is_floor_pair(x, y)
    return level:walkable(x, y) and level:walkable(x + 1, y)
  end
  for y = 1, level.height do
    for x = 1, level.width do
      if is_floor_pair(x, y) and is_floor_pair(x, y + 1) then return false end
    end
  end
  return true
end

return styles
