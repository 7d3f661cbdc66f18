-- A Map played through by its own rules, with no game around it and no change to it.
local check = require "maze.base.check"
local classes = require "maze.base.classes"
local data = require "maze.base.data"
local definitions = require "maze.tiles.definitions"
local entities = require "maze.tiles.entities"
local maps = require "maze.tiles.map"
local rulebook = require "maze.rules.rulebook"

local trials = {}

---@class maze.ProofOptions
---@field diagonal? boolean the player may also step diagonally

local OPTIONS = check.names "diagonal"

---@class (private) maze.Trial: maze.Situation
---@field at maze.Point where the player is
---@field diagonal boolean
---@field entities maze.Entity[] those with a part in the rules that are still there
---@field package _counts table<string, table<any, integer>>
local Trial = classes.new "trial"

---@private
---@param outcome maze.Outcome
function Trial:apply(outcome)
  for _, change in ipairs(outcome.counts) do
    self._counts[change.name] = self._counts[change.name] or {}
    self._counts[change.name][change.id] = change.count
  end
  if not (outcome.taken[1] or outcome.opened[1]) then return end
  local taken = data.set_of(outcome.taken)
  local opened = data.set_of(outcome.opened)
  local left = {}
  for _, entity in ipairs(self.entities) do
    if not taken[entity] then
      -- An open one stands in for the Map's own, which stays as it is.
      left[#left + 1] = opened[entity] and setmetatable({ open = true }, { __index = entity })
        or entity
    end
  end
  self.entities = left
end

---Takes a step that the rules allow.
---@param to maze.Point
---@return maze.Outcome
function Trial:step(to)
  local met = rulebook.met(self, entities.at(self.map, self.entities, to.x, to.y), self.at)
  local outcome = assert(rulebook.step(self, to, met))
  self:apply(outcome)
  self.at = to
  return outcome
end

---The level from here on, for a search.
---@return maze.Puzzle
function Trial:puzzle()
  return rulebook.puzzle(self, self.entities, self.at, self.diagonal)
end

---Puts a player on a Map's start.
---@param map any
---@param options? maze.ProofOptions
---@return maze.Trial? trial
---@return string? reason why there is nothing to play
function trials.new(map, options)
  maps.check(map, "map")
  local diagonal = check.flag(check.options(options, OPTIONS).diagonal, "diagonal")
  local trial = setmetatable({ map = map, diagonal = diagonal, entities = {}, _counts = {} }, Trial)
  function trial.rule_of(kind)
    return definitions.get(map, kind)
  end
  function trial.count_of(name, id)
    return trial._counts[name] and trial._counts[name][id] or 0
  end
  local has_exit = false
  for _, entity in ipairs(entities.of(map)) do
    if entity.kind == "start" then trial.at = trial.at or { x = entity.x, y = entity.y } end
    if entity.kind == "exit" then has_exit = true end
    if entity.kind == "exit" or trial.rule_of(entity.kind) then
      table.insert(trial.entities, entity)
    end
  end
  if not trial.at then return nil, "the map has no start" end
  if not has_exit then return nil, "the map has no exit" end
  if not map:walkable(trial.at.x, trial.at.y) then return nil, "the start is in a wall" end
  trial:apply(rulebook.arrive(trial, entities.at(map, trial.entities, trial.at.x, trial.at.y)))
  return trial
end

return trials
