-- Events wait in one queue until the turn is over. So hooks always find the game in order, and hear of
-- things in the order in which they happened, even of those that hooks themselves bring about.
local check = require "maze.base.check"
local state = require "maze.game.state"

local events = {}

---@alias maze.Event "move"|"bump"|"pickup"|"door"|"toggle"|"attack"|"hurt"|"level"|"win"|"lose"

local EVENTS = check.names "move bump pickup door toggle attack hurt level win lose"
local NO_HOOKS = {}

---@param game maze.Game
---@param event any
---@param hook any
function events.listen(game, event, hook)
  local hooks = state.of(game).hooks
  check.one_of(event, "event", EVENTS)
  check.callable(hook, "hook")
  hooks[event] = hooks[event] or {}
  table.insert(hooks[event], hook)
end

---@param game maze.Game
---@param event maze.Event
---@param ... any up to three values for its hooks
function events.add(game, event, ...)
  table.insert(state.of(game).happenings, { event = event, ... })
end

---Tells the hooks of all that is waiting, unless a script is running in the middle of a turn.
---@param game maze.Game
---@return boolean ran whether any hook did, and so may have changed the game
function events.announce(game)
  local inner = state.of(game)
  if inner.is_in_script then return false end
  local ran = false
  while inner.happenings[inner.heard + 1] do
    inner.heard = inner.heard + 1
    local happening = inner.happenings[inner.heard]
    local hooks = inner.hooks[happening.event] or NO_HOOKS
    for i = 1, #hooks do
      ran = true
      hooks[i](happening[1], happening[2], happening[3])
    end
  end
  inner.happenings = {}
  inner.heard = 0
  return ran
end

return events
