-- The way to win from where the player is.
local behaviors = require "maze.game.behaviors"
local board = require "maze.game.board"
local native = require "maze.base.native"
local rulebook = require "maze.rules.rulebook"
local terrain = require "maze.tiles.terrain"
local ways = require "maze.game.ways"

---The win of the fewest moves, or where those are too many to search, some win.
---@param game maze.Game
---@param list maze.Entity[]
---@return maze.Point[]?
local function find_walk(game, list)
  local puzzle = rulebook.puzzle(board.situation(game), list, board.player(game), game.diagonal)
  puzzle.counts_moves = true
  for _, thing in ipairs(puzzle.things) do
    thing.width, thing.height = behaviors.size_of(game, thing.entity)
  end
  return native.verify(puzzle).walk
end

---Enemies can be struck down, so they are left out. Others that move are gone around as they stand, or
---if there is no way around, expected to move on.
---@param game maze.Game
---@return maze.Way?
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
