-- The spelling of any finite number, as `numerals[number]`. Nearly all the numbers in a file are
-- tiles, so the small ones are spelled only once.
local data = require "maze.base.data"

local LAST_KEPT = 1023

---@type table<number, string>
local numerals = setmetatable({}, {
  __index = function(_, number)
    return data.numeral(number)
  end,
})

for number = 0, LAST_KEPT do
  numerals[number] = data.numeral(number)
end

return numerals
