-- How the time of a game's turn changes with the size of the map, and with what is on it.
local maze = require "maze"
local measure = require "tests.bench.measure"

local START = 20 -- the player's x and y
local WATER = 2
local HEALTH = 1e9
local SAME_COST = { at_most = 1.5 }
local LINEAR = { at_most = 15 }

local function add(map, kind, x, y)
  local entity = { kind = kind, x = x, y = y }
  table.insert(map.entities, entity)
  return entity
end

local function field(side)
  local map = maze.map { width = side, height = side }
  add(map, "start", START, START)
  return map
end

-- Ten enemies who see the player across water that runs from side to side.
local function moat(side)
  local map = field(side):set_kind(WATER, { solid = true, opaque = false })
  for y = 1, side do
    map:set(START + 2, y, WATER)
  end
  for i = 1, 10 do
    add(map, "enemy", START + 4, START - 5 + i)
  end
  return map
end

local function moat_with_door(side)
  local map = moat(side)
  map:set(START + 2, START, 0)
  add(map, "door", START + 2, START)
  return map
end

local function level(side)
  local options = { width = side, height = side, seed = 1, locks = 3, enemies = 40 }
  return assert(maze.level(options))
end

-- The moat, with coins out of the way.
local function coins(count)
  local map = moat(400):define("coin", { gives = "coin" })
  for i = 0, count - 1 do
    add(map, "coin", i % 400 + 1, 50 + math.floor(i / 400))
  end
  return map
end

-- Enemies who all know where the player is, from too far to get there.
local function chasers(count)
  local map = field(400)
  for i = 0, count - 1 do
    add(map, "enemy", 200 + i % 60 * 3, 200 + math.floor(i / 60) * 3).target = { START, START }
  end
  return map
end

-- Work that plays so many turns. The player steps to and fro, so that no view or path can be reused.
local function turns(map, count)
  local game = maze.game(map, { health = HEALTH })
  local home = { x = game.player.x, y = game.player.y }
  local away = assert(map:path(home, map:find "exit" or { home.x - 1, home.y }))[2]
  return function()
    for _ = 1, count / 2 do
      game:move(away)
      game:move(home)
    end
  end
end

local function compare(name, first, second, count, goal)
  measure.report(name, measure.ratio(turns(first, count), turns(second, count)), goal)
end

return function()
  compare(
    "a turn on 1000x1000 over 50x50: ten enemies across a moat",
    moat(1000),
    moat(50),
    100,
    SAME_COST
  )
  compare(
    "  with a shut door in the moat",
    moat_with_door(1000),
    moat_with_door(50),
    100,
    SAME_COST
  )
  compare("  on a level with 3 locks and 40 enemies", level(1000), level(50), 400, SAME_COST)
  compare("a turn with 100,000 coins over 10,000", coins(100000), coins(10000), 4, LINEAR)
  compare("a turn with 3000 chasing enemies over 300", chasers(3000), chasers(300), 4, LINEAR)
end
