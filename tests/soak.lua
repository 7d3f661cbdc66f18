-- Holds maze.level to its promises over many seeds: soak.lua COUNT
local check_level = require "spec.support.levels"

for _, style in ipairs { "maze", "dungeon", "cave", "sample" } do
  for seed = 1, tonumber(arg[1]) do
    check_level(style, seed)
  end
  print(("%s: %s levels hold"):format(style, arg[1]))
end
