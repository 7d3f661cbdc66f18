-- The doors stage and the keys stage in one.
local check = require "maze.base.check"
local make_doors = require "maze.level.stages.doors"
local make_keys = require "maze.level.stages.keys"
local stage = require "maze.level.stage"

---@param given? maze.LocksOptions
---@return maze.Stage
return function(given)
  local add_doors = make_doors(given)
  local add_keys = make_keys { in_halls = check.flag(given and given.in_halls, "in_halls", true) }
  return stage.new({ name = "locks" }, function(map, rng, options)
    local has_doors, reason, miss = add_doors(map, rng, options)
    if not has_doors then return false, reason, miss end
    return add_keys(map, rng, options)
  end)
end
