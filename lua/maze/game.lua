-- Turn-based rules, with no drawing or input of their own.
local check = require "maze.check"
local native = require "maze.native"
local fog = require "maze.game.fog"
local stored = require "maze.game.stored"
local Map = require "maze.map"

require "maze.verify"

---@class maze
local maze = require "maze.api"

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
---@field _levels maze.Map[]|fun(depth: integer): maze.Map?
---@field _view maze.View
---@field _seen maze.Map 0 where it has been seen
---@field package _removed table<maze.Entity, true> during this turn
---@field package _hooks table<string, function[]>
---@field package _behaviors table<string, maze.Behavior>
local Game = check.class "game"

local OPTIONS = check.names "sight health seed"
local RESUME_OPTIONS = check.names "levels"
local EVENTS = check.names "move bump pickup door attack hurt level win lose"
local BEHAVIOR = check.names "solid pickup hostile touch turn"
local DIRECTIONS, ENDINGS = check.names "up right down left", check.names "won lost"
local STEPS = { up = { 0, -1 }, right = { 1, 0 }, down = { 0, 1 }, left = { -1, 0 } }
local BUILT_IN = { start = true, exit = true, key = true, door = true }
local INERT = {}

---Hooks hear of a turn's events when it is over, so they always find the game in order.
---@alias (private) maze.Events table[]

---@param game maze.Game
---@param events maze.Events
local function announce(game, events)
  for _, event in ipairs(events) do
    local hooks = game._hooks[event[1]] or INERT
    for i = 1, #hooks do
      hooks[i](event[2], event[3], event[4])
    end
  end
end

---@param game maze.Game
---@return maze.Entity[]
local function entities_at(game, x, y)
  local found = {}
  for _, entity in ipairs(game.map.entities) do
    if entity.x == x and entity.y == y then found[#found + 1] = entity end
  end
  return found
end

---@param game maze.Game
---@param entity maze.Entity
---@return maze.Behavior
local function behavior_of(game, entity)
  return game._behaviors[entity.kind] or INERT
end

---An id that a list can hold: keys and doors without one fit each other.
---@param entity maze.Entity
local function key_id(entity)
  return entity.id or false
end

---@param game maze.Game
---@param door maze.Entity
---@return boolean
local function has_key(game, door)
  for _, id in ipairs(game.player.keys) do
    if id == key_id(door) then return true end
  end
  return false
end

---@param from maze.Point
---@param to maze.Point?
---@return maze.Direction?
local function direction_to(from, to)
  if not to then return nil end
  for _, name in ipairs(DIRECTIONS) do
    if from.x + STEPS[name][1] == to.x and from.y + STEPS[name][2] == to.y then return name end
  end
end

---@param game maze.Game
---@param status "won"|"lost"
---@param events maze.Events
local function conclude(game, status, events)
  if game.status ~= "playing" then return end
  game.status, events[#events + 1] = status, { status == "won" and "win" or "lose" }
end

---Takes what lies on the player's tile. True if an exit is there.
---@param game maze.Game
---@param here maze.Entity[]
---@param events maze.Events
---@return boolean
local function collect(game, here, events)
  local at_exit = false
  for _, entity in ipairs(here) do
    if entity.kind == "key" then table.insert(game.player.keys, key_id(entity)) end
    if entity.kind == "key" or behavior_of(game, entity).pickup then
      game:remove(entity)
      events[#events + 1] = { "pickup", entity }
    end
    at_exit = at_exit or entity.kind == "exit"
  end
  return at_exit
end

---@param game maze.Game
---@param map maze.Map the game's own
---@param events maze.Events
local function begin_level(game, map, events)
  local start, player = assert(map:find "start"), game.player
  game.map, game.depth, game._seen = map, game.depth + 1, Map._new(map.width, map.height, 1)
  player.x, player.y = check.point(start, "start")
  player.keys = {}
  events[#events + 1] = { "level", game.depth }
  collect(game, entities_at(game, player.x, player.y), events)
end

---@param game maze.Game
---@param entity maze.Entity
---@param events maze.Events
local function act(game, entity, events)
  local behavior, player = behavior_of(game, entity), game.player
  local direction = behavior.turn(entity, game)
  if direction == nil then return end
  local step = STEPS[check.one_of(direction, "what turn returns", DIRECTIONS)]
  local x, y = entity.x + step[1], entity.y + step[2]
  if x == player.x and y == player.y then
    if not behavior.hostile then return end
    player.health, events[#events + 1] = player.health - (entity.damage or 1), { "hurt", entity }
  elseif game.map:walkable(x, y) then
    for _, other in ipairs(entities_at(game, x, y)) do
      local others = behavior_of(game, other)
      if fog.is_shut(other) or others.solid or others.hostile then return end
    end
    entity.x, entity.y = x, y
  end
end

---@param game maze.Game
---@param events maze.Events
---@param others_move boolean
local function end_turn(game, events, others_move)
  game.turn = game.turn + 1
  fog.look(game)
  local actors = {}
  for _, entity in ipairs(others_move and game.map.entities or INERT) do
    if behavior_of(game, entity).turn then actors[#actors + 1] = entity end
  end
  game._removed = {}
  for _, entity in ipairs(actors) do
    local playing = game.status == "playing" and game.player.health > 0
    if playing and not game._removed[entity] then act(game, entity, events) end
  end
  if game.player.health <= 0 then conclude(game, "lost", events) end
  announce(game, events)
end

---What keeps the player off a tile, the most pressing first.
---@param game maze.Game
---@param here maze.Entity[]
---@return maze.Entity?
local function obstacle_among(game, here)
  local obstacle
  for _, entity in ipairs(here) do
    local behavior = behavior_of(game, entity)
    if fog.is_shut(entity) and not has_key(game, entity) then return entity end
    if behavior.hostile or behavior.solid and not obstacle then obstacle = entity end
  end
  return obstacle
end

---@param game maze.Game
---@param entities maze.Entity[]
local function touch(game, entities)
  for _, entity in ipairs(entities) do
    local script = behavior_of(game, entity).touch
    if script then script(entity, game) end
  end
end

---@param game maze.Game
---@param here maze.Entity[]
local function step_onto(game, x, y, here)
  local events, following = { { "move", x, y } }, nil
  for _, entity in ipairs(here) do -- first, so that a level function's error changes nothing
    if entity.kind == "exit" then
      following = following or stored.level(game._levels, game.depth + 1)
    end
  end
  game.player.x, game.player.y = x, y
  for _, door in ipairs(here) do
    if fog.is_shut(door) then
      door.open, events[#events + 1] = true, { "door", door }
    end
  end
  local at_exit = collect(game, here, events)
  touch(game, here)
  if at_exit and game.status == "playing" then
    if following then
      begin_level(game, following, events)
    else
      conclude(game, "won", events)
    end
  end
  end_turn(game, events, not at_exit)
end

---Moves the player one tile, or strikes an enemy there; then the others move. A bump takes no turn.
---@param direction maze.Direction
---@return boolean moved
function Game:move(direction)
  check.instance(self, Game)
  local step = STEPS[check.one_of(direction, "direction", DIRECTIONS)]
  if self.status ~= "playing" then return false end
  local x, y = self.player.x + step[1], self.player.y + step[2]
  local here = entities_at(self, x, y)
  local obstacle = obstacle_among(self, here)
  if not obstacle and self.map:walkable(x, y) then
    step_onto(self, x, y, here)
    return true
  end
  touch(self, { obstacle })
  if obstacle and behavior_of(self, obstacle).hostile then
    obstacle.health = (obstacle.health or 1) - 1
    if obstacle.health <= 0 then self:remove(obstacle) end
    end_turn(self, { { "attack", obstacle } }, true)
  else
    fog.look(self) -- a script may have changed the map
    announce(self, { { "bump", x, y, obstacle } })
  end
  return false
end

---Lets the others move.
function Game:wait()
  check.instance(self, Game)
  if self.status == "playing" then end_turn(self, {}, true) end
end

---Adds a hook. It is called after the turn in which its event happened.
---@param event maze.Event
---@param hook function
---@return maze.Game self
function Game:on(event, hook)
  check.instance(self, Game)
  local hooks = self._hooks[check.one_of(event, "event", EVENTS)] or {}
  hooks[#hooks + 1], self._hooks[event] = check.callable(hook, "hook"), hooks
  return self
end

---Says how entities of a kind behave. What is not given stays as it is.
---@param kind string
---@param behavior maze.Behavior
---@return maze.Game self
function Game:define(kind, behavior)
  check.instance(self, Game)
  if BUILT_IN[check.type(kind, "kind", "string")] then
    check.fail('kind must be "enemy" or one of your own, got "%s"; game:on hears of those', kind)
  end
  check.options(check.type(behavior, "behavior", "table"), BEHAVIOR, "behavior")
  local old = self._behaviors[kind] or INERT
  self._behaviors[kind] = {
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
function Game:remove(entity)
  check.instance(self, Game)
  self._removed[check.type(entity, "entity", "table")] = true
  for i, other in ipairs(self.map.entities) do
    if other == entity then
      table.remove(self.map.entities, i)
      return
    end
  end
end

---Ends the game, for rules of your own.
---@param status "won"|"lost"
function Game:finish(status)
  check.instance(self, Game)
  local events = {}
  conclude(self, check.one_of(status, "status", ENDINGS), events)
  announce(self, events)
end

---Whether the player sees a tile now. Shut doors block the view.
---@param x integer
---@param y integer
---@return boolean
function Game:sees(x, y)
  check.instance(self, Game)
  return self._view:get(x, y)
end

---Whether the player has ever seen a tile of this level.
---@param x integer
---@param y integer
---@return boolean
function Game:remembers(x, y)
  check.instance(self, Game)
  return self._seen:get(x, y) == 0
end

---What an enemy does unless it is told otherwise: it heads for where it last saw the player.
---@param entity maze.Entity
---@return maze.Direction?
function Game:chase(entity)
  check.instance(self, Game)
  if self:sees(check.point(entity, "entity")) then -- sight is symmetric
    entity.target = { x = self.player.x, y = self.player.y }
  end
  if not entity.target then return nil end
  local path = self.map:path(entity, entity.target, { blocked = fog.shut_doors(self) })
  if not (path and path[3]) then entity.target = nil end
  return direction_to(entity, path and path[2])
end

---The first move of a shortest win from here, as if there were no enemies; nil if there is none.
---@return maze.Direction?
function Game:hint()
  check.instance(self, Game)
  if self.status ~= "playing" then return nil end
  local map, ahead = self.map:copy(), { { kind = "start", x = self.player.x, y = self.player.y } }
  for _, entity in ipairs(map.entities) do
    local kind = entity.kind
    if kind == "key" or kind == "exit" or fog.is_shut(entity) and not has_key(self, entity) then
      ahead[#ahead + 1] = entity
    elseif behavior_of(self, entity).solid and not behavior_of(self, entity).turn then
      ahead[#ahead + 1] = { kind = "door", id = INERT, x = entity.x, y = entity.y }
    end
  end
  map.entities = ahead
  local walk = maze.verify(map)
  return direction_to(self.player, walk and walk[2])
end

---Plain data from which `maze.game` resumes. Hooks and behaviors are code: add them again.
---@return maze.GameDump
function Game:dump()
  check.instance(self, Game)
  return stored.dump(self)
end

function Game:__tostring()
  local format = "game on level %d, turn %d, health %s: %s"
  return format:format(self.depth, self.turn, check.describe(self.player.health), self.status)
end

---Starts a game on copies of the levels, or resumes one from its dump.
---@param levels maze.Levels|maze.GameDump
---@param options? maze.GameOptions
---@return maze.Game
function maze.game(levels, options)
  local game = { _hooks = {}, _removed = {} }
  game._behaviors = {
    enemy = {
      hostile = true,
      turn = function(enemy)
        return game:chase(enemy)
      end,
    },
  }
  setmetatable(game, Game)
  if type(levels) == "table" and rawget(levels, "format") ~= nil then
    stored.restore(game, levels, check.options(options, RESUME_OPTIONS, "options to resume").levels)
  else
    options = check.options(options, OPTIONS)
    game.sight = math.min(check.number(options.sight, "sight", 0, math.huge, 8), Map._MAX_TILES)
    game.player = { health = check.whole_or(options.health, "health", 1, 2 ^ 53, 3) }
    game.rng = maze.rng(native.seed(options.seed == nil and 1 or options.seed))
    game.status, game.depth, game.turn, game.data = "playing", 0, 0, {}
    game._levels = stored.check_levels(levels)
    local first = stored.level(game._levels, 1)
    if not first then check.fail "levels must give a Map for depth 1, got nil" end
    begin_level(game, first --[[@as maze.Map]], {})
  end
  fog.look(game)
  return game
end
