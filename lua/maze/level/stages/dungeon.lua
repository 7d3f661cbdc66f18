-- Dungeons: halls on a lattice of rooms, and a depth-first maze that takes each hall as one room.
-- So the route leads through halls, and every corridor is a chokepoint.
local check = require "maze.base.check"
local corridors = require "maze.level.dungeon.corridors"
local dungeon_halls = require "maze.level.dungeon.halls"
local ground = require "maze.level.ground"
local lattices = require "maze.level.dungeon.lattice"
local prefabs = require "maze.level.prefabs"
local stage = require "maze.level.stage"

local OPTIONS = check.names "prefabs"

-- Later tries keep every corridor, and so have more room for doors and keys.
local TRIES_WITH_PRUNING = 8

---@param given? { prefabs?: (string|maze.Grid|maze.Map)[] } the level's if not given
---@return maze.Stage
return function(given)
  given = check.options(given, OPTIONS)
  local own = given.prefabs ~= nil and prefabs.check(given.prefabs, "prefabs") or nil
  local facts = { name = "dungeon", stream = "walls", takes = not own and "prefabs" or nil }
  return stage.new(facts, function(map, rng, options)
    if not ground.is_blank(map) then
      return false, "a dungeon must come first, on a Map of walls", true
    end
    map.halls = {}
    local pool = prefabs.claim(own, options)
    local lattice = lattices.new(map)
    local halls, reason = dungeon_halls.place(lattice, pool, rng)
    if not halls then return false, reason end
    local first_room = lattice.stride + 1
    local order = corridors.grow(lattice, halls[1] and halls[#halls].room or first_room, rng)
    corridors.dig(lattice, order, rng, #halls < 2 or options.try > TRIES_WITH_PRUNING)
    if pool[1] then map:connect() end -- for what a prefab keeps apart, or walls in
  end)
end
