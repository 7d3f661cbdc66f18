-- What happens in a turn: the player's move, and then the others'.
local STEPS = require "maze.base.steps"
local check = require "maze.base.check"
local fog = require "maze.game.fog"
local maps = require "maze.tiles.map"
local saves = require "maze.game.saves"
local state = require "maze.game.state"

local entities_of = require("maze.tiles.entities").of

local turns = {}

local DIRECTIONS = check.names "up right down left"
local INERT = {}

---@param from maze.Point
---@param to maze.Point?
---@return maze.Direction?
function turns.direction_to(from, to)
  if not to then return nil end
  for i, step in ipairs(STEPS) do
    if from.x + step[1] == to.x and from.y + step[2] == to.y then return DIRECTIONS[i] end
  end
end

---Hooks hear of a turn's events when it is over, so they always find the game in order.
---@alias (private) maze.Events table[]

---@param game maze.Game
---@param events maze.Events
function turns.announce(game, events)
  for _, event in ipairs(events) do
    local hooks = state.of(game).hooks[event[1]] or INERT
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
function turns.behavior_of(game, entity)
  return state.of(game).behaviors[entity.kind] or INERT
end

---@param entity maze.Entity
---@param field "health"|"damage"
---@return number
local function amount(entity, field)
  return check.number(entity[field], entity.kind .. "." .. field, 0, 2 ^ 53, 1)
end

---An id that a list can hold: keys and doors without one fit each other.
---@param entity maze.Entity
local function key_id(entity)
  return entity.id or false
end

---@param game maze.Game
---@param door maze.Entity
---@return boolean
function turns.has_key(game, door)
  for _, id in ipairs(game.player.keys) do
    if id == key_id(door) then return true end
  end
  return false
end

---@param game maze.Game
---@param status "won"|"lost"
---@param events maze.Events
function turns.conclude(game, status, events)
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
    if entity.kind == "key" or turns.behavior_of(game, entity).pickup then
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
function turns.begin_level(game, map, events)
  local start, player = assert(map:find "start"), game.player
  game.map, game.depth, state.of(game).seen =
    map, game.depth + 1, maps.new(map.width, map.height, 1)
  player.x, player.y = check.point(start, "start")
  player.keys = {}
  events[#events + 1] = { "level", game.depth }
  collect(game, entities_at(game, player.x, player.y), events)
end

---@param game maze.Game
---@param entity maze.Entity
---@param blockers table<number, maze.Entity[]>
local function note_blocker(game, entity, blockers)
  local behavior, tile = turns.behavior_of(game, entity), entity.y * game.map.width + entity.x
  if not (fog.is_shut(entity) or behavior.solid or behavior.hostile) then return end
  blockers[tile] = blockers[tile] or {}
  table.insert(blockers[tile], entity)
end

---@param game maze.Game
---@param entity maze.Entity
---@param blockers table<number, maze.Entity[]> by tile; some may have left since
---@param events maze.Events
local function act(game, entity, blockers, events)
  local behavior, player = turns.behavior_of(game, entity), game.player
  local direction = behavior.turn(entity, game)
  if direction == nil then return end
  local step = STEPS[DIRECTIONS[check.one_of(direction, "what turn returns", DIRECTIONS)]]
  local x, y = entity.x + step[1], entity.y + step[2]
  if x == player.x and y == player.y then
    if not behavior.hostile then return end
    player.health, events[#events + 1] =
      player.health - amount(entity, "damage"), { "hurt", entity }
  elseif game.map:walkable(x, y) then
    for _, other in ipairs(blockers[y * game.map.width + x] or INERT) do
      if other.x == x and other.y == y and not state.of(game).removed[other] then return end
    end
    entity.x, entity.y = x, y
    note_blocker(game, entity, blockers)
  end
end

---@param game maze.Game
---@param events maze.Events
local function check_health(game, events)
  if game.player.health <= 0 then turns.conclude(game, "lost", events) end
end

---@param game maze.Game
---@param events maze.Events
---@param others_move boolean
function turns.end_turn(game, events, others_move)
  game.turn = game.turn + 1
  fog.look(game)
  local actors, blockers = {}, {}
  for _, entity in ipairs(others_move and game.map.entities or INERT) do
    if turns.behavior_of(game, entity).turn then actors[#actors + 1] = entity end
    note_blocker(game, entity, blockers)
  end
  state.of(game).removed = {}
  check_health(game, events)
  for _, entity in ipairs(actors) do
    if game.status ~= "playing" then break end
    if not state.of(game).removed[entity] then act(game, entity, blockers, events) end
    check_health(game, events)
  end
  turns.announce(game, events)
end

---What keeps the player off a tile, the most pressing first.
---@param game maze.Game
---@param here maze.Entity[]
---@return maze.Entity?
local function obstacle_among(game, here)
  local obstacle
  for _, entity in ipairs(here) do
    local behavior = turns.behavior_of(game, entity)
    if fog.is_shut(entity) and not turns.has_key(game, entity) then return entity end
    if behavior.hostile or behavior.solid and not obstacle then obstacle = entity end
  end
  return obstacle
end

---@param game maze.Game
---@param entities maze.Entity[]
local function touch(game, entities)
  for _, entity in ipairs(entities) do
    local script = turns.behavior_of(game, entity).touch
    if script then script(entity, game) end
  end
end

---@param game maze.Game
---@param here maze.Entity[]
local function step_onto(game, x, y, here)
  local events, following = { { "move", x, y } }, nil
  for _, entity in ipairs(here) do -- first, so that a level function's error changes nothing
    if entity.kind == "exit" then
      following = following or saves.level(state.of(game).levels, game.depth + 1)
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
  check_health(game, events)
  if at_exit and game.status == "playing" then
    if following then
      turns.begin_level(game, following, events)
    else
      turns.conclude(game, "won", events)
    end
  end
  turns.end_turn(game, events, not at_exit)
end

---@param game maze.Game
---@param direction any
---@return boolean moved
function turns.move(game, direction)
  local step = STEPS[DIRECTIONS[check.one_of(direction, "direction", DIRECTIONS)]]
  entities_of(game.map) -- scripts may have been at them
  if game.status ~= "playing" then return false end
  local x, y = game.player.x + step[1], game.player.y + step[2]
  local here = entities_at(game, x, y)
  local obstacle = obstacle_among(game, here)
  if not obstacle and game.map:walkable(x, y) then
    step_onto(game, x, y, here)
    return true
  end
  touch(game, { obstacle })
  if obstacle and turns.behavior_of(game, obstacle).hostile then
    obstacle.health = amount(obstacle, "health") - 1
    if obstacle.health <= 0 then game:remove(obstacle) end
    turns.end_turn(game, { { "attack", obstacle } }, true)
  else
    fog.look(game) -- a script may have changed the map
    local events = { { "bump", x, y, obstacle } }
    check_health(game, events)
    turns.announce(game, events)
  end
  return false
end

return turns
