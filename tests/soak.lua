-- Holds maze.level to its promises over many seeds: soak.lua COUNT
local check_level = require "spec.support.levels"
local graphs = require "spec.support.graphs"

for _, style in ipairs { "halls", "maze", "dungeon", "cave", "sample" } do
  for seed = 1, tonumber(arg[1]) do
    check_level(style, seed)
  end
  print(("%s: %s levels hold"):format(style, arg[1]))
end

-- A dense graph takes as long as hundreds of other levels, so graphs get a tenth of the seeds.
local graph_count = math.ceil(tonumber(arg[1]) / 10)
for seed = 1, graph_count do
  graphs.check_seed(seed)
end
print(("graph: %d levels hold"):format(graph_count))
