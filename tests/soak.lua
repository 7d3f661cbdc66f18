-- Holds maze.level to its promises over many seeds: soak.lua COUNT
local check_level = require "spec.support.levels"
local graphs = require "spec.support.graphs"

for _, style in ipairs { "halls", "maze", "dungeon", "cave", "sample", "graph" } do
  for seed = 1, tonumber(arg[1]) do
    if style == "graph" then
      graphs.check_seed(seed)
    else
      check_level(style, seed)
    end
  end
  print(("%s: %s levels hold"):format(style, arg[1]))
end
