-- The part of a game that scripts don't see, which the modules of this folder share.
local state = {}

---@class (private) maze.GameState
---@field levels maze.Map[]|fun(depth: integer): maze.Map?
---@field view maze.View
---@field shut_doors maze.Entity[] when the player last looked
---@field seen maze.Map 0 where it has been seen
---@field removed table<maze.Entity, true> during this turn
---@field hooks table<string, function[]>
---@field behaviors table<string, maze.Behavior>

---@class (private) maze.HasState
---@field package _state maze.GameState

---A game with nothing but its state.
---@return any
function state.new()
  return { _state = { hooks = {}, removed = {}, behaviors = {} } }
end

---@param game maze.Game
---@return maze.GameState
function state.of(game)
  return (game --[[@as maze.HasState]])._state
end

return state
