-- What is checked of every level, whatever its stages did.
local check = require "maze.base.check"
local native = require "maze.base.native"
local softlock = require "maze.rules.softlock"
local stage = require "maze.level.stage"
local trials = require "maze.rules.trial"

local proof = {}

---The steps of the shortest win, whatever the tiles cost; nil if none was found.
---@param map maze.Map
---@return integer?
function proof.steps(map)
  local trial = trials.new(map)
  if not trial then return nil end
  local puzzle = trial:puzzle()
  puzzle.counts_moves = true
  stage.pause()
  local walk = native.verify(puzzle).walk
  stage.pause()
  return walk and #walk - 1
end

---@param map maze.Map
---@return maze.Point? tile that can't be reached from the start, even with every door open
local function find_stray_floor(map)
  local regions = map:regions()
  if not regions[2] then return nil end
  stage.pause()
  local field = map:reach(assert(map:find "start")) -- a one-way link may lead there
  for _, region in ipairs(regions) do
    if not field:get(region.x, region.y) then return region end
  end
end

---Whether a level is connected, and can be won however it is played. It answers as a stage does.
---@param map maze.Map
---@return boolean
---@return string? reason
---@return boolean? is_final
function proof.holds(map)
  stage.pause()
  local trap, sentence = softlock(map)
  if trap == nil then return false, sentence, true end
  if trap then return false, sentence end
  stage.pause()
  local stray = find_stray_floor(map)
  if not stray then return true end
  return false,
    ("the floor at (%s, %s) can't be reached"):format(
      check.describe(stray.x),
      check.describe(stray.y)
    )
end

return proof
