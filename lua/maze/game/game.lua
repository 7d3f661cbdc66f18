-- Turn-based rules, with no drawing or input of their own.
local check = require "maze.base.check"
local classes = require "maze.base.classes"
local entities = require "maze.tiles.entities"
local fog = require "maze.game.fog"
local native = require "maze.base.native"
local rngs = require "maze.base.rng"
local saves = require "maze.game.saves"
local state = require "maze.game.state"
local terrain = require "maze.tiles.terrain"
local turns = require "maze.game.turn"
local verify = require "maze.rules.verify"

---@alias maze.Direction "up"|"right"|"down"|"left"
---@alias maze.Levels maze.Map|maze.Map[]|fun(depth: integer): maze.Map?
---@alias maze.Event "move"|"bump"|"pickup"|"door"|"attack"|"hurt"|"level"|"win"|"lose"

---@class maze.Player: maze.Point
---@field health integer
---@field keys any[] the ids of the keys taken on this level

---@class maze.Behavior
---@field solid? boolean the player bumps into it
---@field pickup? boolean the player takes it
---@field hostile? boolean it strikes the player, and is struck, by moving into the other
---@field touch? fun(entity: maze.Entity, game: maze.Game) when the player moves onto or into it
---@field turn? fun(entity: maze.Entity, game: maze.Game): maze.Direction? where it goes this turn

---@class maze.GameOptions
---@field sight? number the radius of the player's sight; 8 if not given
---@field health? integer 3 if not given
---@field seed? maze.Seed of `game.rng`; 1 if not given
---@field levels? fun(depth: integer): maze.Map? to resume a game whose levels come from a function

---@class maze.Game
---@field status "playing"|"won"|"lost"
---@field depth integer
---@field turn integer
---@field map maze.Map the game's own copy of the level
---@field player maze.Player
---@field sight number
---@field rng maze.Rng for scripts; it is saved with the game
---@field data table plain data of your own, saved with the game
local Game = classes.new "game"

local OPTIONS = check.names "sight health seed"
local RESUME_OPTIONS = check.names "levels"
local EVENTS = check.names "move bump pickup door attack hurt level win lose"
local BEHAVIOR = check.names "solid pickup hostile touch turn"
local ENDINGS = check.names "won lost"
local NO_KEY = {} -- the id of a door that stands in for something solid

---Moves the player one tile, or strikes an enemy there; then the others move. A bump takes no turn.
---@param direction maze.Direction
---@return boolean moved
function Game:move(direction, ...)
  check.method(self, Game, ...)
  return turns.move(self, direction)
end

---Lets the others move.
function Game:wait(...)
  check.method(self, Game, ...)
  if self.status == "playing" then turns.end_turn(self, {}, true) end
end

---Adds a hook. It is called after the turn in which its event happened.
---@param event maze.Event
---@param hook function
---@return maze.Game self
function Game:on(event, hook, ...)
  check.method(self, Game, ...)
  local hooks = state.of(self).hooks[check.one_of(event, "event", EVENTS)] or {}
  hooks[#hooks + 1], state.of(self).hooks[event] = check.callable(hook, "hook"), hooks
  return self
end

---Says how entities of a kind behave. What is not given stays as it is.
---@param kind string
---@param behavior maze.Behavior
---@return maze.Game self
function Game:define(kind, behavior, ...)
  check.method(self, Game, ...)
  if entities.BUILT_IN[check.type(kind, "kind", "string")] then
    check.fail('kind must be "enemy" or one of your own, got "%s"; game:on hears of those', kind)
  end
  check.options(check.type(behavior, "behavior", "table"), BEHAVIOR, "behavior")
  local old = state.of(self).behaviors[kind] or {}
  state.of(self).behaviors[kind] = {
    solid = check.flag(behavior.solid, "solid", old.solid),
    pickup = check.flag(behavior.pickup, "pickup", old.pickup),
    hostile = check.flag(behavior.hostile, "hostile", old.hostile),
    touch = check.hook(behavior.touch, "touch") or old.touch,
    turn = check.hook(behavior.turn, "turn") or old.turn,
  }
  return self
end

---Takes an entity off the level.
---@param entity maze.Entity
function Game:remove(entity, ...)
  check.method(self, Game, ...)
  state.of(self).removed[check.type(entity, "entity", "table")] = true
  for i, other in ipairs(self.map.entities) do
    if other == entity then
      table.remove(self.map.entities, i)
      return
    end
  end
end

---Ends the game, for rules of your own.
---@param status "won"|"lost"
function Game:finish(status, ...)
  check.method(self, Game, ...)
  local events = {}
  turns.conclude(self, check.one_of(status, "status", ENDINGS), events)
  turns.announce(self, events)
end

---Whether the player sees a tile now. Shut doors block the view.
---@param x integer
---@param y integer
---@return boolean
function Game:sees(x, y, ...)
  check.method(self, Game, ...)
  return state.of(self).view:get(x, y)
end

---Whether the player has ever seen a tile of this level.
---@param x integer
---@param y integer
---@return boolean
function Game:remembers(x, y, ...)
  check.method(self, Game, ...)
  return state.of(self).seen:get(x, y) == 0
end

---What an enemy does unless it is told otherwise: it heads for where it last saw the player.
---@param entity maze.Entity
---@return maze.Direction?
function Game:chase(entity, ...)
  check.method(self, Game, ...)
  local x, y = check.point(entity, "entity")
  if self:sees(x, y) then -- sight is symmetric
    entity.target = { x = self.player.x, y = self.player.y }
  end
  if not entity.target then return nil end
  check.point(entity.target, "an enemy's target")
  local path = self.map:path(entity, entity.target, { blocked = state.of(self).shut_doors })
  if not (path and path[3]) then entity.target = nil end
  return turns.direction_to({ x = x, y = y }, path and path[2])
end

---The first move of a shortest win from here, as if there were no enemies; nil if there is none.
---@return maze.Direction?
---@return maze.Point[]? walk all of it
function Game:hint(...)
  check.method(self, Game, ...)
  if self.status ~= "playing" then return nil end
  local map, ahead = self.map:copy(), { { kind = "start", x = self.player.x, y = self.player.y } }
  for _, entity in ipairs(map.entities) do
    local kind = entity.kind
    if
      kind == "key"
      or kind == "exit"
      or fog.is_shut(entity) and not turns.has_key(self, entity)
    then
      ahead[#ahead + 1] = entity
    elseif turns.behavior_of(self, entity).solid and not turns.behavior_of(self, entity).turn then
      ahead[#ahead + 1] = { kind = "door", id = NO_KEY, x = entity.x, y = entity.y }
    end
  end
  map.entities = ahead
  local walk = verify(map)
  return turns.direction_to(self.player, walk and walk[2]), walk
end

---Plain data from which `maze.game` resumes. Hooks and behaviors are code: add them again.
---@return maze.GameDump
function Game:dump(...)
  check.method(self, Game, ...)
  return saves.dump(self)
end

function Game:__tostring()
  local format = "game on level %d, turn %d, health %s: %s"
  return format:format(self.depth, self.turn, check.describe(self.player.health), self.status)
end

---Starts a game on copies of the levels, or resumes one from its dump.
---@param levels maze.Levels|maze.GameDump
---@param options? maze.GameOptions
---@return maze.Game
return function(levels, options)
  local game = state.new()
  state.of(game).behaviors = {
    enemy = {
      hostile = true,
      turn = function(enemy)
        return game:chase(enemy)
      end,
    },
  }
  setmetatable(game, Game)
  if type(levels) == "table" and rawget(levels, "format") ~= nil then
    saves.restore(game, levels, check.options(options, RESUME_OPTIONS, "options to resume").levels)
  else
    options = check.options(options, OPTIONS)
    game.sight = math.min(check.number(options.sight, "sight", 0, math.huge, 8), terrain.MAX_TILES)
    game.player = { health = check.whole_or(options.health, "health", 1, 2 ^ 53, 3) }
    game.rng = rngs.new(native.seed(options.seed == nil and 1 or options.seed))
    game.status, game.depth, game.turn, game.data = "playing", 0, 0, {}
    state.of(game).levels = saves.check_levels(levels)
    local first = saves.level(state.of(game).levels, 1)
    if not first then check.fail "levels must give a Map for depth 1, got nil" end
    turns.begin_level(game, first --[[@as maze.Map]], {})
  end
  fog.look(game)
  return game
end
