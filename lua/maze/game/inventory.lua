-- What the player has: a count of each name, and of each id apart. The name "key" is counted in
-- `player.keys`, a list of ids that scripts may change.
local check = require "maze.base.check"
local state = require "maze.game.state"

local inventory = {}

---@class (private) maze.Holding: maze.Counter
---@field count integer of keys, only in a stash
---@field kept integer how many of them go with the player to other levels

local KEY = "key"
local MAX_KEYS = 1048576

---@param game maze.Game
---@return any[]
local function keys_of(game)
  return check.type(game.player.keys, "player.keys", "table")
end

---A game has few of these, so a list will do, and it keeps their order the same in every dump.
---@param game maze.Game
---@param name string
---@param id any
---@return maze.Holding?
local function find(game, name, id)
  for _, holding in ipairs(state.of(game).holdings) do
    if holding.name == name and holding.id == id then return holding end
  end
end

---@param game maze.Game
---@param name string
---@param id any
---@return maze.Holding
local function find_or_add(game, name, id)
  local holding = find(game, name, id)
  if holding then return holding end
  holding = { name = name, id = id, count = 0, kept = 0 }
  table.insert(state.of(game).holdings, holding)
  return holding
end

---@param game maze.Game
---@param name string
---@param id any false for none; nil for all together
---@return integer
function inventory.count(game, name, id)
  local count = 0
  if name == KEY then
    for _, key in ipairs(keys_of(game)) do
      if id == nil or key == id then count = count + 1 end
    end
    return count
  end
  for _, holding in ipairs(state.of(game).holdings) do
    if holding.name == name and (id == nil or holding.id == id) then
      count = count + holding.count
    end
  end
  return count
end

---@param keys any[]
---@param id any
---@param change integer
local function change_keys(keys, id, change)
  if #keys + change > MAX_KEYS then check.fail("the player may have %d keys", MAX_KEYS) end
  for _ = 1, change do
    keys[#keys + 1] = id
  end
  for i = #keys, 1, -1 do
    if change < 0 and keys[i] == id then
      table.remove(keys, i)
      change = change + 1
    end
  end
end

---@param game maze.Game
---@param holding maze.Holding
local function drop(game, holding)
  local holdings = state.of(game).holdings
  local index = 1
  while holdings[index] ~= holding do
    index = index + 1
  end
  table.remove(holdings, index)
end

---Sets a count. What stays on the level is used up before what is kept.
---@param game maze.Game
---@param name string
---@param id any
---@param count integer
function inventory.set(game, name, id, count)
  if name == KEY then
    change_keys(keys_of(game), id, count - inventory.count(game, name, id))
  else
    find_or_add(game, name, id).count = count
  end
  local holding = find(game, name, id)
  if holding then holding.kept = math.min(holding.kept, count) end
  if holding and count == 0 then drop(game, holding) end
end

---Has so many more of what the player has go along to other levels.
---@param game maze.Game
---@param name string
---@param id any
---@param count integer
function inventory.keep(game, name, id, count)
  local holding = find_or_add(game, name, id)
  holding.kept = math.min(holding.kept + count, inventory.count(game, name, id))
end

---Takes from the player all that stays on a level, and gives that.
---@param game maze.Game
---@return maze.Holding[] stash
function inventory.leave(game)
  local stash = {}
  local function stow(name, id, count)
    if count > 0 then stash[#stash + 1] = { name = name, id = id, count = count, kept = 0 } end
  end
  local keys = keys_of(game)
  game.player.keys = {}
  for _, id in ipairs(keys) do
    local holding = find(game, KEY, id)
    if holding and inventory.count(game, KEY, id) < holding.kept then
      table.insert(game.player.keys, id)
    else
      stow(KEY, id, 1)
    end
  end
  local carried = {}
  for _, holding in ipairs(state.of(game).holdings) do
    if holding.name ~= KEY then
      stow(holding.name, holding.id, holding.count - holding.kept)
      holding.count = holding.kept
    end
    if holding.kept > 0 then carried[#carried + 1] = holding end
  end
  state.of(game).holdings = carried
  return stash
end

---Gives the player back what was left on a level.
---@param game maze.Game
---@param stash maze.Holding[]
function inventory.recover(game, stash)
  for _, holding in ipairs(stash) do
    local count = inventory.count(game, holding.name, holding.id) + holding.count
    inventory.set(game, holding.name, holding.id, count)
  end
end

return inventory
