-- The format "blocks": two rows of tiles to a line of half blocks, plain or in a terminal's colors.
local check = require "maze.base.check"
local entities = require "maze.tiles.entities"
local looks = require "maze.draw.look"
local map_of = require "maze.draw.subject"
local marks = require "maze.draw.marks"
local palette = require "maze.draw.palette"
local preview = require "maze.base.preview"

local blocks = {}

local NEED_COLOR = { "solution", "heat", "colors" }

-- ANSI escape sequences. The upper tile of a character is its foreground.
local FOREGROUND = "\27[38;2;%d;%d;%dm"
local BACKGROUND = "\27[48;2;%d;%d;%dm"
local RESET = "\27[0m"
local UPPER_HALF = "▀"

---Gives a function that tells the color of a place: that of an entity, or else of the solution, the
---heat or the tile.
---@param map maze.Map
---@param look maze.Look
---@return fun(x: integer, y: integer): integer
local function coloring(map, look)
  local marked = {}
  for _, point in ipairs(look.points) do
    marked[point.y * map.width + point.x] = look.colors.solution
  end
  for _, mark in ipairs(marks.of(map, look.colors)) do
    local color = mark.shape == "frame" and palette.faded(look.colors, mark.color) or mark.color
    for _, tile in ipairs(entities.shown_tiles(map, mark.entity)) do
      if map:walkable(tile.x, tile.y) then marked[tile.y * map.width + tile.x] = color end
    end
  end
  return function(x, y)
    local color = marked[y * map.width + x]
    if color then return color end
    local step = look.heat and look.heat(x, y)
    if step then return palette.heat(step) end
    return palette.tile(look.colors, map, map:get(x, y))
  end
end

---Draws rows `y` and `y + 1`, and names a color only where it changes.
---@param map maze.Map
---@param y integer
---@param color_at fun(x: integer, y: integer): integer
---@return string
local function colored_line(map, y, color_at)
  local parts = {}
  local foreground, background
  for x = 1, map.width do
    local upper = color_at(x, y)
    if upper ~= foreground then
      parts[#parts + 1] = FOREGROUND:format(palette.channels(upper))
      foreground = upper
    end
    local lower = y < map.height and color_at(x, y + 1)
    if lower and lower ~= background then
      parts[#parts + 1] = BACKGROUND:format(palette.channels(lower))
      background = lower
    end
    parts[#parts + 1] = UPPER_HALF
  end
  return table.concat(parts) .. RESET .. "\n"
end

---@param thing any
---@param options maze.RenderOptions
---@return string? content
---@return string? reason
local function write_colored(thing, options)
  local look, reason = looks.new(thing, {
    style = "tiles",
    floor = options.floor,
    solution = options.solution,
    heat = options.heat,
    colors = options.colors,
  }, "tiles")
  if not look then return nil, reason end
  local map = look.subject --[[@as maze.Map]]
  local color_at = coloring(map, look)
  local lines = {}
  for y = 1, map.height, 2 do
    lines[#lines + 1] = colored_line(map, y, color_at)
  end
  return table.concat(lines)
end

---@param thing any
---@param options maze.RenderOptions
---@return string? content
---@return string? reason
function blocks.write(thing, options)
  if check.flag(options.color, "color") then return write_colored(thing, options) end
  for _, name in ipairs(NEED_COLOR) do
    if options[name] then
      check.fail('%s needs color = true in blocks; "text" shows a solution without', name)
    end
  end
  local map = map_of(thing, options.floor)
  local function is_wall(x, y)
    return not map:walkable(x, y)
  end
  return preview.blocks(map.width, map.height, is_wall) .. "\n"
end

return blocks
