-- Runs a script's own stage, which may do anything to the Map, and checks what it leaves for the next.
local check = require "maze.base.check"
local entities = require "maze.tiles.entities"
local maps = require "maze.tiles.map"
local native = require "maze.base.native"
local stage = require "maze.level.stage"
local survey = require "maze.level.survey"
local terrain = require "maze.tiles.terrain"

---@param map maze.Map
---@param hall any
---@return boolean
local function lies_on(map, hall)
  if type(hall) ~= "table" then return false end
  local x, y = native.to_whole(hall.x), native.to_whole(hall.y)
  local width, height = native.to_whole(hall.width), native.to_whole(hall.height)
  if not (x and y and width and height) or math.min(width, height) < 1 then return false end
  return terrain.contains(map, x, y) and terrain.contains(map, x + width - 1, y + height - 1)
end

---@param map maze.Map
---@param options maze.StageOptions
---@param name string of the stage
local function check_leavings(map, options, name)
  local after = ("after the stage %s, "):format(check.describe(name))
  for i, hall in ipairs(check.list(map.halls or {}, after .. "halls")) do
    if not lies_on(map, hall) then
      check.fail("%shalls[%d] must have the x, y, width and height of a part of the map", after, i)
    end
  end
  for i, entity in ipairs(check.list(map.entities, after .. "entities")) do
    if not entities.is_sound(entity) then
      check.fail("%sentities[%d] must have a kind, and a whole x and y", after, i)
    end
  end
  check.list(map.links, after .. "links")
  check.type(options.done, after .. "options.done", "table")
end

---Runs a stage on a Map whose halls are up to date, and answers as that does. A Map that the stage gives
---in place of the level's is copied, since the script may keep it, and give it again in the next try.
---@param listed maze.ListedStage
---@param map maze.Map
---@param rng maze.Rng
---@param options maze.StageOptions
---@return any result, any reason, any measure
return function(listed, map, rng, options)
  survey(map)
  local exit = options.done.exit
  local exit_x, exit_y = exit and exit.x, exit and exit.y
  stage.set_in_script(true)
  local result, reason, measure = listed.run(map, rng, options)
  stage.set_in_script(false)
  if result == false then return result, reason, measure end
  if maps.is(result) and result ~= map then
    check_leavings(result --[[@as maze.Map]], options, listed.name)
    return (result --[[@as maze.Map]]):copy()
  end
  check_leavings(map, options, listed.name)
  map.halls = map.halls or {}
  -- An exit that the script has moved is where it wants it.
  if exit and (exit.x ~= exit_x or exit.y ~= exit_y) then options.done.exit = nil end
  return result, reason, measure
end
