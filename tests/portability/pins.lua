-- The pins and the published grids, without busted.
local help = require "spec.support.help"
local maze = require "maze"

local count, expected, actual = 0, require "spec.support.pins"()
for name, hash in pairs(actual) do
  count = count + assert(expected[name] == hash and 1, name .. " has changed")
end
for _, vector in ipairs(require "spec.support.vectors") do
  local m =
    maze.new { algorithm = vector[1], width = vector[2], height = vector[3], seed = vector[4] }
  local grid = vector[1] == "backtracker" and maze(vector[2], vector[3], vector[4]) or m:grid()
  count = count
    + assert(help.rows(grid) == vector[5]:gsub("%s", "/") and 1, "a published grid has changed")
end
print(("%d outputs are the same on %s"):format(count, _VERSION))
