-- m:solve and map:distances against breadth-first searches in plain C, on the same maze.
local measure = require "tests.bench.measure"
local plain_c = require "plain_c"
local work = require "tests.bench.work"

local ROOMS = 1000
local TILES = 2 * ROOMS + 1
local SEED = 1

local function race_solve(m, tiles)
  local exits = plain_c.exits(tiles, ROOMS, ROOMS)
  local function plain()
    return plain_c.solve(exits, ROOMS, ROOMS)
  end
  local function ours()
    return m:solve()
  end
  assert(table.concat(plain(), " ") == table.concat(ours(), " "), "the routes differ")
  local name = "m:solve on 1000x1000, times as fast as a plain C search"
  measure.report(name, measure.ratio(plain, ours), { at_least = 1 })
end

local function race_distances(map, tiles)
  local queue = plain_c.queue(TILES * TILES)
  local function plain()
    return plain_c.distances(tiles, TILES, TILES, queue)
  end
  local function ours()
    return map:distances({ 2, 2 }):get(TILES - 1, TILES - 1)
  end
  assert(plain() == ours(), "the distances differ")
  local name = "distances on 2001x2001, times as fast as a plain C search"
  measure.report(name, measure.ratio(plain, ours), { at_least = 1 })
end

return function()
  local m = work.carving("backtracker", ROOMS)(SEED)
  local tiles = plain_c.backtracker(ROOMS, ROOMS, SEED)
  race_solve(m, tiles)
  race_distances(m:map(), tiles)
end
