-- A walk of the player's, played by the rules without any change to the game.
local board = require "maze.game.board"
local data = require "maze.base.data"
local rulebook = require "maze.rules.rulebook"
local ways = require "maze.game.ways"

local NONE = {}

---The entities on each tile, by its number. They are stand-ins, which can be opened and taken.
---@param game maze.Game
---@param list maze.Entity[]
---@return table<integer, maze.Entity[]>
local function stand_ins(game, list)
  local by_tile = {}
  for _, entity in ipairs(list) do
    local stand_in = setmetatable({}, { __index = entity })
    for _, tile in ipairs(board.tiles_of(game, entity)) do
      local number = tile.y * game.map.width + tile.x
      by_tile[number] = by_tile[number] or {}
      table.insert(by_tile[number], stand_in)
    end
  end
  return by_tile
end

---Whether a walk from the player's place can be made, and meets an exit with its last step and no other.
---@param game maze.Game
---@param list maze.Entity[] those that take part
---@param walk maze.Point[]
---@return boolean
return function(game, list, walk)
  local real = board.situation(game)
  local counts = {} ---@type table<string, table<any, integer>> those that the walk has changed
  local situation = data.copy(real)
  function situation.count_of(name, id)
    return (counts[name] or NONE)[id] or real.count_of(name, id)
  end
  local by_tile = stand_ins(game, list)
  local is_taken = {}

  local function try_tile(from, to)
    local here = {}
    for _, entity in ipairs(by_tile[to.y * game.map.width + to.x] or NONE) do
      if not is_taken[entity] then here[#here + 1] = entity end
    end
    local met = rulebook.met(situation, here, from)
    return rulebook.step(situation, to, met), met
  end

  for i = 2, #walk do
    local move = ways.move(game.map, walk[i - 1], walk[i], { diagonal = game.diagonal })
    if not move then return false end
    for _, corner in ipairs(move.corners or NONE) do
      if not try_tile(walk[i - 1], corner) then return false end
    end
    local outcome, met = try_tile(walk[i - 1], walk[i])
    if not outcome then return false end
    for _, entity in ipairs(met) do
      if entity.kind == "exit" then return i == #walk end
    end
    for _, change in ipairs(outcome.counts) do
      counts[change.name] = counts[change.name] or {}
      counts[change.name][change.id] = change.count
    end
    for _, entity in ipairs(outcome.opened) do
      entity.open = true
    end
    for _, entity in ipairs(outcome.taken) do
      is_taken[entity] = true
    end
  end
  return false
end
