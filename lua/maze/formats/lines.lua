-- The format "lines": a line drawing in ASCII.
local draw_lines = require "maze.formats.support.line_drawing"

local lines = {}

---@type maze.LineStyle
local STYLE = {
  name = "lines",
  across = "---",
  down = "|",
  solid = "###",
  post = function()
    return "+"
  end,
}

---@param thing any
---@param options maze.RenderOptions
---@return string? content
---@return string? reason
function lines.write(thing, options)
  return draw_lines(thing, options, STYLE)
end

return lines
