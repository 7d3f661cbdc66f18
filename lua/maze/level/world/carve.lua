-- A bare chunk: a maze without its right and bottom walls, and with openings in the other two.
local blend = require "maze.level.world.blend"
local mazes = require "maze.rooms.maze"
local seams = require "maze.level.world.seams"
local terrain = require "maze.tiles.terrain"
local world_settings = require "maze.level.world.settings"

---@param settings maze.WorldSettings
---@param openness maze.Openness? nil without braid
---@param cx integer
---@param cy integer
---@param try integer each has another maze between the same seams
---@return maze.Map
return function(settings, openness, cx, cy, try)
  local rng = world_settings.stream(settings, "chunk", cx, cy)
  if try > 1 then rng = rng:stream(try) end
  local seed = rng:int(world_settings.MAX_SEED)
  local map = mazes.new(world_settings.maze_options(settings, seed)):map()

  local function open_column(x, seam_cx)
    for _, y in ipairs(seams.openings(settings, openness, seam_cx, cy, "left")) do
      map:set(x, y, terrain.FLOOR)
    end
  end
  local function open_row(y, seam_cy)
    for _, x in ipairs(seams.openings(settings, openness, cx, seam_cy, "top")) do
      map:set(x, y, terrain.FLOOR)
    end
  end
  open_column(1, cx)
  open_row(1, cy)
  if openness then
    -- These two walls are the neighbours', and are cut off below.
    open_column(map.width, cx + 1)
    open_row(map.height, cy + 1)
    blend(map, rng:stream "blend")
  end

  local chunk = map:crop(1, 1, settings.width, settings.height)
  chunk.seed = nil
  return chunk
end
