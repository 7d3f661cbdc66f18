-- The others' part of a turn, and how an enemy chases.
local behaviors = require "maze.game.behaviors"
local board = require "maze.game.board"
local check = require "maze.base.check"
local data = require "maze.base.data"
local entities = require "maze.tiles.entities"
local events = require "maze.game.events"
local fog = require "maze.game.fog"
local native = require "maze.base.native"
local rulebook = require "maze.rules.rulebook"
local state = require "maze.game.state"
local ways = require "maze.game.ways"

local enemies = {}

-- An enemy thinks about this many tiles, which makes a turn cost the same on any size of map. It is all
-- that lie within twice the player's sight, but no fewer or more than these.
local LEAST_TILES = 1024
local MOST_TILES = 16384
local MAX_AMOUNT = 2 ^ 53
local NONE = {}

---An entity's `health` or `damage`.
---@param entity maze.Entity
---@param field "health"|"damage"
---@return number
function enemies.amount(entity, field)
  local least = field == "health" and -MAX_AMOUNT or 0
  return check.number(entity[field], entity.kind .. "." .. field, least, MAX_AMOUNT, 1)
end

---How an entity moves. Tiles that are shut to the player stop it too, unless it has a cost for them.
---@param game maze.Game
---@param entity maze.Entity
---@return maze.Mover
local function mover_of(game, entity)
  local own = behaviors.of(game, entity.kind).mover or NONE
  local mover = { diagonal = own.diagonal, costs = own.costs }
  mover.size = math.max(behaviors.size_of(game, entity))
  for _, tile in ipairs(rulebook.shut_tiles(board.situation(game))) do
    if mover.costs == own.costs then mover.costs = data.copy(own.costs or NONE) end
    if mover.costs[tile] == nil then mover.costs[tile] = false end
  end
  return mover
end

---Gives a function that tells whether an entity is in the way of those that move.
---@param game maze.Game
---@return fun(entity: maze.Entity): boolean
local function obstacle_test(game)
  local is_shut = rulebook.shut_test(board.situation(game))
  return function(entity)
    return behaviors.of(game, entity.kind).hostile or is_shut(entity)
  end
end

---The place nearest to a large mover at which it would cover a tile, and fits; else the tile itself.
---@param map maze.Map
---@param from maze.Point
---@param tile maze.Point
---@param mover maze.Mover
---@return maze.Point
local function place_over(map, from, tile, mover)
  local best = tile
  local least = math.huge
  local corner = { x = tile.x - mover.size + 1, y = tile.y - mover.size + 1 }
  for _, place in ipairs(entities.tiles_under(map, corner, mover.size, mover.size)) do
    local dx, dy = native.offset(map, from, place)
    if dx * dx + dy * dy < least and native.fits(map, place, mover) then
      best = place
      least = dx * dx + dy * dy
    end
  end
  return best
end

---@param game maze.Game
---@param entity maze.Entity
---@return boolean
local function sees_player(game, entity)
  for _, tile in ipairs(board.tiles_of(game, entity)) do
    if fog.sees(game, tile.x, tile.y) then return true end -- sight is symmetric
  end
  return false
end

---@param game maze.Game
---@param chaser maze.Entity
---@return maze.Point[]
local function tiles_in_the_way(game, chaser)
  local is_obstacle = obstacle_test(game)
  local tiles = {}
  for _, entity in ipairs(entities.of(game.map)) do
    if entity ~= chaser and is_obstacle(entity) then
      for _, tile in ipairs(board.tiles_of(game, entity)) do
        tiles[#tiles + 1] = tile
      end
    end
  end
  return tiles
end

---Where an enemy goes by default: towards where it last saw the player, or as near as it can get.
---@param game maze.Game
---@param entity maze.Entity
---@return maze.Way?
function enemies.chase(game, entity)
  local map = board.map(game)
  local x, y = check.point(entity, "entity")
  local from = { x = x, y = y }
  if sees_player(game, entity) then entity.target = board.player(game) end
  if not entity.target then return nil end
  local target_x, target_y = check.point(entity.target, "an enemy's target")
  local mover = mover_of(game, entity)
  local goal = place_over(map, from, { x = target_x, y = target_y }, mover)
  mover.blocked = tiles_in_the_way(game, entity)
  mover.nearest = true
  local effort = math.max(LEAST_TILES, math.min(MOST_TILES, math.floor((4 * game.sight) ^ 2)))
  local next_x, next_y = native.toward(map, from, goal, mover, effort)
  if not next_x or (next_x == goal.x and next_y == goal.y) then entity.target = nil end
  if not next_x or (next_x == x and next_y == y) then return nil end
  return ways.between(map, from, { x = next_x, y = next_y }, mover.diagonal)
end

---The entities on each tile, so that a turn with many movers doesn't look at them all for each move. Some
---may have left since.
---@alias (private) maze.Occupancy table<integer, maze.Entity[]>

---@param game maze.Game
---@param occupancy maze.Occupancy
---@param entity maze.Entity
local function note_place(game, occupancy, entity)
  for _, tile in ipairs(board.tiles_of(game, entity)) do
    local place = tile.y * game.map.width + tile.x
    occupancy[place] = occupancy[place] or {}
    table.insert(occupancy[place], entity)
  end
end

---Whether an entity could stand at a place, for all the others.
---@param game maze.Game
---@param occupancy maze.Occupancy
---@param entity maze.Entity
---@param at maze.Point
---@return boolean
local function is_free(game, occupancy, entity, at)
  local is_obstacle = obstacle_test(game)
  local removed = state.of(game).removed
  for _, tile in ipairs(board.tiles_of(game, entity, at)) do
    for _, other in ipairs(occupancy[tile.y * game.map.width + tile.x] or NONE) do
      local is_there = other ~= entity
        and not removed[other]
        and board.covers(game, other, tile.x, tile.y)
      local is_entered = is_there and not board.covers(game, entity, tile.x, tile.y)
      if is_entered and is_obstacle(other) then return false end
    end
  end
  return true
end

---Moves an entity, or has it strike the player who is there.
---@param game maze.Game
---@param occupancy maze.Occupancy
---@param entity maze.Entity
---@param way any
local function carry_out(game, occupancy, entity, way)
  local map = game.map
  local mover = mover_of(game, entity)
  local to = ways.target(map, entity, way, mover.diagonal, "what turn returns")
  local move = ways.move(map, entity, to, mover)
  if not move then return end
  for _, corner in ipairs(move.corners or NONE) do
    if not is_free(game, occupancy, entity, corner) then return end
  end
  local player = board.player(game)
  local width, height = behaviors.size_of(game, entity)
  if entities.lies_under(map, to, width, height, player.x, player.y) then
    if not behaviors.of(game, entity.kind).hostile then return end
    game.player.health = game.player.health - enemies.amount(entity, "damage")
    events.add(game, "hurt", entity)
  elseif is_free(game, occupancy, entity, to) then
    entity.x, entity.y = to.x, to.y
    note_place(game, occupancy, entity)
  end
end

---How many moves a speed gives in a turn. It depends on nothing but the turn, so a game resumes in step.
---@param speed number
---@param turn integer
---@return integer
local function moves_in(speed, turn)
  local hair = 1e-9 -- so that ten turns at a speed of 0.1 give a move
  return math.floor(speed * turn + hair) - math.floor(speed * (turn - 1) + hair)
end

---@param game maze.Game
---@param entity maze.Entity
---@return any way
local function ask_way(game, entity)
  local turn = behaviors.of(game, entity.kind).turn
  if not turn then return enemies.chase(game, entity) end
  state.of(game).is_in_script = true
  local way = turn(entity, game)
  state.of(game).is_in_script = false
  return way
end

---Whether an entity may go on with its turn, whatever the scripts before it have done.
---@param game maze.Game
---@param map maze.Map the level on which the turn began
---@param entity maze.Entity
---@return boolean
local function may_act(game, map, entity)
  if game.status ~= "playing" or game.map ~= map or game.player.health <= 0 then return false end
  local is_dead = behaviors.of(game, entity.kind).hostile and enemies.amount(entity, "health") <= 0
  return not (is_dead or state.of(game).removed[entity])
end

---Lets each of the others move, in the order of the entities.
---@param game maze.Game
function enemies.take_turns(game)
  local map = board.map(game)
  local actors = {}
  for _, entity in ipairs(map.entities) do
    if behaviors.moves(behaviors.of(game, entity.kind)) then actors[#actors + 1] = entity end
  end
  local occupancy
  state.of(game).removed = {}
  for _, entity in ipairs(actors) do
    for _ = 1, moves_in(behaviors.of(game, entity.kind).speed or 1, game.turn) do
      local way = may_act(game, map, entity) and ask_way(game, entity)
      if way and may_act(game, map, entity) then
        if not occupancy then
          occupancy = {}
          for _, other in ipairs(entities.of(map)) do
            note_place(game, occupancy, other)
          end
        end
        carry_out(game, occupancy, entity, way)
      end
    end
  end
end

return enemies
