-- Graphs to test with, and the promises of the graph style, read from a level's tiles alone.
local help = require "spec.support.help"
local maze = require "maze"

local graphs = {}

local STEPS = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

-- "a-b b-c" as a list of joins. "a>b" is one way, and "a-b:1" has lock 1.
function graphs.of(text, halls)
  local graph = help.merged(halls or {})
  for from, way, to, lock in text:gmatch "(%w+)([->])(%w+):?(%d*)" do
    graph[#graph + 1] = { from, to, one_way = way == ">" or nil, lock = tonumber(lock) }
  end
  return graph
end

-- A connected graph that is planar by construction: each new hall goes into a triangular face, and is
-- joined to its corners. One of those joins is always kept, and each of the others with some chance.
function graphs.planar(dice, count, percent)
  local graph = { { "1", "2" }, { "2", "3" } }
  local degree = { 1, 2, 1 }
  local faces = { { 1, 2, 3 }, { 1, 2, 3 } }
  while #degree < count do
    local index = dice(1, #faces)
    local face = faces[index]
    local hall = #degree + 1
    local joined = 0
    for _, corner in ipairs(face) do
      if degree[corner] < 8 and (joined == 0 or dice(1, 100) <= percent) then
        graph[#graph + 1] = { tostring(corner), tostring(hall) }
        degree[corner] = degree[corner] + 1
        joined = joined + 1
      end
    end
    if joined > 0 then
      degree[hall] = joined
      faces[index] = { hall, face[1], face[2] }
      faces[#faces + 1] = { hall, face[2], face[3] }
      faces[#faces + 1] = { hall, face[3], face[1] }
    end
  end
  return graph
end

local function pair_of(a, b)
  local names = { a, b }
  table.sort(names)
  return table.concat(names, "-")
end

-- Labels each tile of a hall with its name, and each floor tile of a corridor with a record.
local function label_tiles(level, grid)
  local labels = {}
  for y = 0, level.height + 1 do
    labels[y] = {}
  end
  for _, hall in ipairs(level.halls) do
    for y = hall.y, hall.y + hall.height - 1 do
      for x = hall.x, hall.x + hall.width - 1 do
        assert(not labels[y][x], "halls overlap")
        labels[y][x] = hall.name
      end
    end
  end
  local corridors = {}
  local function flood(first)
    local corridor = { tiles = { first }, ends = {}, doorways = {} }
    labels[first.y][first.x] = corridor
    for _, tile in ipairs(corridor.tiles) do
      for _, step in ipairs(STEPS) do
        local x, y = tile.x + step[1], tile.y + step[2]
        local label = labels[y][x]
        if grid[y][x] ~= 1 and not label then
          labels[y][x] = corridor
          table.insert(corridor.tiles, { x = x, y = y })
        elseif grid[y][x] ~= 1 and label ~= corridor then
          if not corridor.doorways[label] then table.insert(corridor.ends, label) end
          corridor.doorways[label] = (corridor.doorways[label] or 0) + 1
        end
      end
    end
    corridors[#corridors + 1] = corridor
  end
  for y, row in ipairs(grid) do
    for x, tile in ipairs(row) do
      local is_edge = x == 1 or y == 1 or x == level.width or y == level.height
      assert(tile == 1 or not is_edge, "the outer wall is open")
      if tile ~= 1 and not labels[y][x] then flood { x = x, y = y } end
    end
  end
  return labels, corridors
end

-- Only a corridor and its own halls may touch, even at a corner.
local function check_apart(level, labels)
  for y = 1, level.height do
    for x, label in pairs(labels[y]) do
      for _, step in ipairs { { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 } } do
        local other = labels[y + step[2]][x + step[1]]
        if other and other ~= label then
          local corridor = type(label) == "table" and label or other
          local hall = corridor == label and other or label
          assert(type(corridor) == "table" and corridor.doorways[hall], "strangers touch")
        end
      end
    end
  end
end

-- Checks that a level has the graph's joins and no other. Gives its corridors, by "a-b".
function graphs.check(level, graph, width)
  local labels, corridors = label_tiles(level, level:grid())
  check_apart(level, labels)
  local by_pair = {}
  for _, corridor in ipairs(corridors) do
    assert(#corridor.ends == 2, "a corridor doesn't join two halls")
    for _, name in ipairs(corridor.ends) do
      assert(corridor.doorways[name] == (width or 1), "a doorway has the wrong width")
    end
    by_pair[pair_of(corridor.ends[1], corridor.ends[2])] = corridor
  end
  assert(#corridors == #graph, "there are other joins than the graph's")
  for _, join in ipairs(graph) do
    assert(by_pair[pair_of(join[1], join[2])], "a join is missing")
  end
  return by_pair
end

-- Lays out one random planar graph, from a tree to as dense as can be, and checks it.
function graphs.check_seed(seed)
  local dice = help.dice(seed * 7919)
  local graph = graphs.planar(dice, dice(3, 60), ({ 0, 5, 20, 60, 100 })[seed % 5 + 1])
  local width = seed % 7 == 0 and dice(2, 3) or 1
  local level = assert(maze.level { style = "graph", graph = graph, seed = seed, corridor = width })
  local holds, problem = pcall(graphs.check, level, graph, width)
  assert(holds, ("graph, seed %d: %s"):format(seed, tostring(problem)))
end

return graphs
