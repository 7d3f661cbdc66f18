-- GIF for the engine, by giflib.
local image = require "maze.tools.image"

local gif = { canvas = image.canvas }

---An animation that loops. Each frame holds only the rectangle in which it differs from the last.
---@return { add: fun(canvas: table, delay: integer), finish: fun(): string }
function gif.film()
  local parts, previous = {}, nil
  return {
    add = function(canvas, delay)
      parts[#parts + 1], previous = canvas:gif_frame(delay, previous), canvas
    end,
    finish = function()
      return table.concat(parts) .. ";"
    end,
  }
end

return gif
