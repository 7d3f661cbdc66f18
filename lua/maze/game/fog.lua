-- What the player sees, and has seen.
local behaviors = require "maze.game.behaviors"
local board = require "maze.game.board"
local check = require "maze.base.check"
local entities = require "maze.tiles.entities"
local native = require "maze.base.native"
local rulebook = require "maze.rules.rulebook"
local state = require "maze.game.state"
local terrain = require "maze.tiles.terrain"

local fog = {}

local SEEN = 0

---@param game maze.Game
---@return number
local function radius_of(game)
  return math.min(check.number(game.sight, "game.sight", 0, math.huge), terrain.MAX_TILES)
end

---The tiles of the opaque things that are shut. Drawing a frame asks this for each tile in sight, so it
---looks no further at an entity than its kind unless that is opaque.
---@param game maze.Game
---@param radius number
---@return maze.Point[]
local function screens(game, radius)
  local is_shut = rulebook.shut_test(board.situation(game))
  local is_opaque = {}
  local tiles = {}
  for _, entity in ipairs(check.type(game.map.entities, "entities", "table")) do
    local kind = type(entity) == "table" and entity.kind or false
    if is_opaque[kind] == nil then
      if type(kind) ~= "string" then entities.of(game.map) end -- which raises
      local rule = behaviors.rule_of(game, kind)
      is_opaque[kind] = rule and rule.opaque or false
    end
    if is_opaque[kind] and is_shut(entity) then
      local dx, dy = native.offset(game.map, game.player, entity)
      local reach = radius + math.max(behaviors.size_of(game, entity))
      for _, tile in
        ipairs(math.max(math.abs(dx), math.abs(dy)) <= reach and board.tiles_of(game, entity) or {})
      do
        tiles[#tiles + 1] = tile
      end
    end
  end
  return tiles
end

---@param game maze.Game
---@param x any
---@param y any
---@return boolean
function fog.sees(game, x, y)
  local map = board.map(game)
  local radius = radius_of(game)
  local tile = { x = check.whole(x, "x"), y = check.whole(y, "y") }
  if not terrain.contains(map, x, y) then return false end
  local dx, dy = native.offset(map, game.player, tile)
  if 1.0 * dx * dx + 1.0 * dy * dy > radius * radius then return false end
  return map:sees(game.player, tile, { blocked = screens(game, radius) })
end

---@param game maze.Game
---@param x any
---@param y any
---@return boolean
function fog.remembers(game, x, y)
  board.map(game)
  return native.get(state.of(game).seen, x, y) == SEEN or fog.sees(game, x, y)
end

---Adds what is in sight to what has been seen.
---@param game maze.Game
function fog.look(game)
  local inner = state.of(game)
  local radius = radius_of(game)
  inner.view =
    board.map(game):fov(game.player, radius, { blocked = screens(game, radius), into = inner.view })
  native.view_paint(inner.view, inner.seen, SEEN)
end

return fog
