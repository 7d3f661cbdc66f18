-- The way to win from where the player is.
local behaviors = require "maze.game.behaviors"
local board = require "maze.game.board"
local native = require "maze.base.native"
local rehearse = require "maze.game.rehearsal"
local rulebook = require "maze.rules.rulebook"
local state = require "maze.game.state"
local terrain = require "maze.tiles.terrain"
local ways = require "maze.game.ways"

---A copy of a walk from one of its tiles on.
---@param walk maze.Point[]
---@param first integer
---@return maze.Point[]
local function tail(walk, first)
  local tiles = {}
  for i = first, #walk do
    tiles[#tiles + 1] = { x = walk[i].x, y = walk[i].y }
  end
  return tiles
end

---What is left of the walk that was last hinted, if the player is on it and it still wins.
---@param game maze.Game
---@param list maze.Entity[]
---@return maze.Point[]?
local function rest_of_plan(game, list)
  local plan = state.of(game).plan or {}
  for first = #plan, 1, -1 do
    if plan[first].x == game.player.x and plan[first].y == game.player.y then
      local rest = tail(plan, first)
      if rehearse(game, list, rest) then return rest end
    end
  end
end

---The win of the fewest moves, or where those are too many to search, some win. The hints then keep to that
---one, since a new one for each move might lead round in a circle.
---@param game maze.Game
---@param list maze.Entity[]
---@return maze.Point[]?
local function find_walk(game, list)
  local rest = rest_of_plan(game, list)
  if rest then return rest end
  local puzzle = rulebook.puzzle(board.situation(game), list, board.player(game), game.diagonal)
  puzzle.counts_moves = true
  for _, thing in ipairs(puzzle.things) do
    thing.width, thing.height = behaviors.size_of(game, thing.entity)
  end
  local result = native.verify(puzzle)
  if result.walk then
    state.of(game).plan = not result.is_cheapest and tail(result.walk, 1) or nil
  end
  return result.walk
end

---Enemies can be struck down, so they are left out. Others that move are gone around as they stand, or
---if there is no way around, expected to move on.
---@param game maze.Game
---@return maze.Heading?
---@return maze.Point[]? walk
return function(game)
  local player = board.player(game)
  if not terrain.contains(game.map, player.x, player.y) then return nil end
  local peaceful = {}
  local still = {}
  for _, entity in ipairs(game.map.entities) do
    local conduct = behaviors.of(game, entity.kind)
    if not conduct.hostile then table.insert(peaceful, entity) end
    if not (conduct.hostile or behaviors.moves(conduct)) then table.insert(still, entity) end
  end
  local walk = find_walk(game, peaceful)
  if not walk and #still < #peaceful then walk = find_walk(game, still) end
  if not walk then return nil end
  return ways.between(game.map, player, walk[2], game.diagonal), walk
end
