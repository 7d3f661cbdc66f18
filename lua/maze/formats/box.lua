-- The format "box": a line drawing in Unicode's box-drawing characters.
local draw_lines = require "maze.formats.support.line_drawing"

local box = {}

local POSTS = {}
for post in ("·╵╶└╷│┌├╴┘─┴┐┤┬┼"):gmatch ".[\128-\191]*" do
  POSTS[#POSTS + 1] = post
end

---@type maze.LineStyle
local STYLE = {
  name = "box",
  across = "───",
  down = "│",
  solid = "███",
  post = function(walls)
    return POSTS[walls + 1]
  end,
}

---@param thing any
---@param options maze.RenderOptions
---@return string? content
---@return string? reason
function box.write(thing, options)
  return draw_lines(thing, options, STYLE)
end

return box
