-- What things look like when they are printed.
local preview = {}

-- A picture of up to WHOLE tiles each way is shown whole, and of a larger one only a corner.
local WHOLE = 255
local CORNER_WIDTH = 79
local CORNER_HEIGHT = 40

local HALVES = { [0] = " ", "▀", "▄", "█" }

---How much of a picture is shown, and what to say below it.
---@param width integer
---@param height integer
---@return integer width, integer height, string note
function preview.window(width, height)
  if width <= WHOLE and height <= WHOLE then return width, height, "" end
  local note = ("\n(the top left corner of %dx%d tiles)"):format(width, height)
  return math.min(width, CORNER_WIDTH), math.min(height, CORNER_HEIGHT), note
end

---Draws two rows of tiles to a line, which makes them about square.
---@param width integer
---@param height integer
---@param is_wall fun(x: integer, y: integer): boolean
---@return string
function preview.blocks(width, height, is_wall)
  local lines = {}
  for y = 1, height, 2 do
    local line = {}
    for x = 1, width do
      local upper = is_wall(x, y) and 1 or 0
      local lower = y < height and is_wall(x, y + 1) and 2 or 0
      line[x] = HALVES[upper + lower]
    end
    lines[#lines + 1] = table.concat(line)
  end
  return table.concat(lines, "\n")
end

return preview
