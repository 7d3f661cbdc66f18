-- A game's levels, and going from one to another. A level that is left stays as it was left.
local board = require "maze.game.board"
local check = require "maze.base.check"
local enemies = require "maze.game.enemies"
local events = require "maze.game.events"
local inventory = require "maze.game.inventory"
local maps = require "maze.tiles.map"
local mazes = require "maze.rooms.maze"
local native = require "maze.base.native"
local state = require "maze.game.state"

local levels = {}

---@alias maze.Levels maze.Map|maze.Map[]|fun(depth: integer): maze.Map?

levels.MAX_DEPTH = 2 ^ 30

---What the rules read of an enemy is checked as its level comes in, not in the middle of a turn.
---@param map maze.Map
---@param name string
function levels.check_enemies(map, name)
  for _, enemy in ipairs(map:find_all "enemy") do
    enemies.amount(enemy, "health")
    enemies.amount(enemy, "damage")
    if enemy.target then check.point(enemy.target, ("in %s, an enemy's target"):format(name)) end
  end
end

---Refuses what can't be entered as a new level.
---@param map any
---@param name string
---@return maze.Map
function levels.check(map, name)
  maps.check(map, name)
  local start = map:find "start"
  if not (start and map:walkable(start.x, start.y)) then
    local format =
      '%s must have a "start" entity on a walkable tile, as maze.level and entrances give'
    check.fail(format, name)
  end
  levels.check_enemies(map, name)
  return map
end

---Gives a new game its levels: copies of those that are given, or the function that makes them.
---@param game maze.Game
---@param given any
function levels.take(game, given)
  local inner = state.of(game)
  if native.is_callable(given) then
    inner.make_level = given
  elseif maps.is(given) then
    inner.fresh[1] = levels.check(given, "the level"):copy()
  elseif check.is_list(given) and given[1] then
    for depth, map in ipairs(given) do
      inner.fresh[depth] = levels.check(map, ("levels[%d]"):format(depth)):copy()
    end
  else
    local hint = mazes.is(given) and "; m:map() gives one" or ""
    local format = "levels must be a Map, a list of them or a function, got %s%s"
    check.fail(format, check.describe(given), hint)
  end
end

---The Map at a depth, which is made if it must be; nil if there is none. Nothing else changes, so an error
---in a script's function leaves the game as it was.
---@param game maze.Game
---@param depth integer
---@return maze.Map?
function levels.find(game, depth)
  local inner = state.of(game)
  if depth == game.depth then return board.map(game) end
  if inner.left[depth] then return inner.left[depth].map end
  if inner.fresh[depth] or not inner.make_level then return inner.fresh[depth] end
  local map, reason = inner.make_level(depth)
  -- A level that could not be made must not pass for the end of the game.
  if not map and reason then check.fail("level %d: %s", depth, tostring(reason)) end
  if not map then return nil end
  inner.fresh[depth] = levels.check(map, ("level %d"):format(depth)):copy()
  return inner.fresh[depth]
end

---Where the player comes onto a level unless told: where it was left, or else at its start.
---@param game maze.Game
---@param depth integer
---@param map maze.Map
---@return maze.Point
function levels.usual_place(game, depth, map)
  if depth == game.depth then return game.player end
  return state.of(game).left[depth] or assert(map:find "start")
end

---Leaves the current level, if there is one, and enters another.
---@param game maze.Game
---@param depth integer
---@param map maze.Map what `find` gave
local function change_level(game, depth, map)
  local inner = state.of(game)
  if game.depth > 0 then
    local here = board.player(game)
    local left = { x = here.x, y = here.y, map = board.map(game), seen = inner.seen }
    left.stash = inventory.leave(game)
    inner.left[game.depth] = left
  end
  local known = inner.left[depth]
  inner.left[depth] = nil
  inner.fresh[depth] = nil
  inner.plan = nil
  inner.map = map
  inner.seen = known and known.seen or board.unseen(map)
  game.map = map
  game.depth = depth
  if known then inventory.recover(game, known.stash) end
  events.add(game, "level", depth)
end

---Puts the player on a tile of a level.
---@param game maze.Game
---@param depth integer
---@param map maze.Map what `find` gave
---@param place maze.AnyPoint
function levels.enter(game, depth, map, place)
  local x, y = check.point(place, "point")
  if depth ~= game.depth then change_level(game, depth, map) end
  game.player.x, game.player.y = x, y
end

return levels
