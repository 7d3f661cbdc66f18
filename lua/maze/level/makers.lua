-- The functions that make the built-in stages. Each reads its stage's file when it is first called.
local check = require "maze.base.check"

---Each function makes a stage.
---@class maze.Stages
local stages = {}

---Halls of several shapes, each joined to one before it.
---@param options? maze.HallsOptions
---@return maze.Stage
function stages.halls(options, ...)
  check.no_options(...)
  return require "maze.level.stages.halls"(options)
end

---A maze in the rock that is left.
---@param options? maze.MazeStageOptions
---@return maze.Stage
function stages.maze(options, ...)
  check.no_options(...)
  return require "maze.level.stages.maze"(options)
end

---Rectangular halls, with winding corridors between them.
---@param options? { prefabs?: (string|maze.Grid|maze.Map)[] }
---@return maze.Stage
function stages.dungeon(options, ...)
  check.no_options(...)
  return require "maze.level.stages.dungeon"(options)
end

---Chambers, joined by short tunnels.
---@param options? maze.CaveOptions
---@return maze.Stage
function stages.cave(options, ...)
  check.no_options(...)
  return require "maze.level.stages.cave"(options)
end

---Exactly the halls and joins of a designer's graph.
---@param options? { graph?: maze.Graph }
---@return maze.Stage
function stages.graph(options, ...)
  check.no_options(...)
  return require "maze.level.stages.graph"(options)
end

---Covers the level with the 3x3 patterns of a small drawing.
---@param options? maze.SampleOptions
---@return maze.Stage
function stages.sample(options, ...)
  check.no_options(...)
  return require "maze.level.stages.sample"(options)
end

---Lakes, which never cut the way.
---@param options? maze.LakesOptions
---@return maze.Stage
function stages.lakes(options, ...)
  check.no_options(...)
  return require "maze.level.stages.lakes"(options)
end

---Halls of your own, turned and mirrored.
---@param options? maze.PrefabsOptions
---@return maze.Stage
function stages.prefabs(options, ...)
  check.no_options(...)
  return require "maze.level.stages.prefabs"(options)
end

---Tunnels that make loops, but never around a door.
---@param options? maze.LoopsOptions
---@return maze.Stage
function stages.loops(options, ...)
  check.no_options(...)
  return require "maze.level.stages.loops"(options)
end

---The least digging that makes all floor reachable.
---@param options? { tile?: integer }
---@return maze.Stage
function stages.connect(options, ...)
  check.no_options(...)
  return require "maze.level.stages.connect"(options)
end

---A start and a distant exit.
---@param options? { start?: maze.AnyPoint }
---@return maze.Stage
function stages.ends(options, ...)
  check.no_options(...)
  return require "maze.level.stages.ends"(options)
end

---The locks' doors, where the route can't be gone around.
---@param options? maze.LocksOptions
---@return maze.Stage
function stages.doors(options, ...)
  check.no_options(...)
  return require "maze.level.stages.doors"(options)
end

---A key before each of those doors, off the route.
---@param options? { in_halls?: boolean }
---@return maze.Stage
function stages.keys(options, ...)
  check.no_options(...)
  return require "maze.level.stages.keys"(options)
end

---Doors and then keys.
---@param options? maze.LocksOptions
---@return maze.Stage
function stages.locks(options, ...)
  check.no_options(...)
  return require "maze.level.stages.locks"(options)
end

---Entities by rule.
---@param options? maze.Placement|maze.Placement[]
---@return maze.Stage
function stages.place(options, ...)
  check.no_options(...)
  return require "maze.level.stages.place"(options)
end

return stages
