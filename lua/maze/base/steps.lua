-- The four straight steps as { dx, dy }, clockwise from the top, as src/core/touch.h has them.
local native = require "maze.base.native"

---@type integer[][]
local steps = {}

for i = 1, 4 do
  steps[i] = { native.steps[i].x, native.steps[i].y }
end

return steps
