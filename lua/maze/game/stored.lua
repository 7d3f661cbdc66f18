-- What a game is made from: its levels, or its dump.
local Map = require "maze.tiles.map"
local Maze = require "maze.rooms.maze"
local check = require "maze.base.check"
local data = require "maze.base.data"
local native = require "maze.base.native"

---@class maze
local maze = require "maze.api"

local stored = {}

---A whole game as plain data.
---@class maze.GameDump
---@field format integer
---@field status string
---@field depth integer
---@field turn integer
---@field sight number
---@field player maze.Player
---@field map maze.Dump
---@field seen string[] rows, with 0 where a tile has been seen
---@field ahead maze.Dump[]|false the levels to come; false if a function makes them
---@field rng maze.RngDump
---@field data table

local FORMAT = 1
local STATUSES = check.names "playing won lost"
local TO_DIGITS, FROM_DIGITS = "01" .. ("1"):rep(254), { ["0"] = "\0", ["1"] = "\1" }

---What the rules read of an enemy is checked as its level comes in, not in the middle of a turn.
---@param map maze.Map
---@param name string
---@return maze.Map
local function check_enemies(map, name)
  for _, enemy in ipairs(map:find_all "enemy") do
    local path = ("in %s, an enemy's "):format(name)
    check.number(enemy.health, path .. "health", 0, 2 ^ 53, 1)
    check.number(enemy.damage, path .. "damage", 0, 2 ^ 53, 1)
    if enemy.target then check.point(enemy.target, path .. "target") end
  end
  return map
end

---@param map any
---@param name string
---@return maze.Map copy
local function check_level(map, name)
  check.instance(map, Map, name)
  local start = map:find "start"
  if not (start and map:walkable(start.x, start.y)) then
    check.fail(
      '%s must have a "start" entity on a walkable tile, as maze.level and entrances give',
      name
    )
  end
  return check_enemies(map, name):copy()
end

---@param levels any
---@return maze.Map[]|function
function stored.check_levels(levels)
  if native.is_callable(levels) then
    return function(depth)
      return levels(depth)
    end
  end
  if getmetatable(levels) == Map then return { check_level(levels, "the level") } end
  if not check.is_list(levels) or #levels == 0 then
    local hint = getmetatable(levels) == Maze and "; m:map() gives one" or ""
    check.fail(
      "levels must be a Map, a list of them or a function, got %s%s",
      check.describe(levels),
      hint
    )
  end
  local copies = {}
  for depth, map in ipairs(levels) do
    copies[depth] = check_level(map, ("levels[%d]"):format(depth))
  end
  return copies
end

---A Map that the game may change; nil after the last.
---@param levels maze.Map[]|function
---@param depth integer
---@return maze.Map?
function stored.level(levels, depth)
  if type(levels) == "table" then return levels[depth] end
  local map, reason = levels(depth)
  -- A level that could not be made must not pass for the end of the game.
  if not map and reason then check.fail("level %d: %s", depth, tostring(reason)) end
  return map and check_level(map, ("level %d"):format(depth)) or nil
end

---@param game maze.Game
---@return maze.GameDump
function stored.dump(game)
  local dump = { format = FORMAT, status = game.status, depth = game.depth, turn = game.turn }
  dump.sight, dump.map, dump.rng, dump.seen = game.sight, game.map:dump(), game.rng:dump(), {}
  local entities = data.set_of(game.map.entities)
  entities[game.player] = true
  dump.player = data.plain(game.player, "player", entities)
  dump.data = data.plain(game.data, "data", entities)
  for y = 1, game.map.height do
    dump.seen[y] = native.translate(native.row(game._seen, y), TO_DIGITS)
  end
  local levels = game._levels
  dump.ahead = type(levels) == "table" and {}
  while type(levels) == "table" and levels[game.depth + #dump.ahead + 1] do
    dump.ahead[#dump.ahead + 1] = levels[game.depth + #dump.ahead + 1]:dump()
  end
  return dump
end

---@param dump any
---@param name string
---@return maze.Map
local function restore_map(dump, name)
  data.check_format(check.type(dump, name, "table"), name, 1)
  return maze.map(dump)
end

---@param game maze.Game
---@param dump table
---@param levels any
local function restore_levels(game, dump, levels)
  if dump.ahead == false then
    if not native.is_callable(levels) then
      local format =
        "this game's levels come from a function: resume it with { levels = f }, got %s"
      check.fail(format, check.describe(levels))
    end
    game._levels = stored.check_levels(levels)
    return
  end
  if levels ~= nil then
    check.fail "this game's levels are in its dump, so it takes no levels option"
  end
  game._levels = {}
  for i, level in ipairs(check.list(dump.ahead, "dump.ahead")) do
    local name = ("dump.ahead[%d]"):format(i)
    game._levels[game.depth + i] = check_level(restore_map(level, name), name)
  end
end

---@param game maze.Game
---@param dump table
---@param levels any
function stored.restore(game, dump, levels)
  if dump.tiles then
    check.fail "levels must be a Map, got a Map's dump; pass it to maze.map first"
  end
  data.check_format(dump, "game's dump", FORMAT)
  game.status = check.one_of(dump.status, "dump.status", STATUSES)
  game.depth = check.whole(dump.depth, "dump.depth", 1, 2 ^ 30)
  game.turn = check.whole(dump.turn, "dump.turn", 0, 2 ^ 52)
  game.sight = check.number(dump.sight, "dump.sight", 0, Map._MAX_TILES)
  game.map = check_enemies(restore_map(dump.map, "dump.map"), "dump.map")
  game.rng = maze.rng(check.type(dump.rng, "dump.rng", "table"))
  game.data = data.plain(check.type(dump.data, "dump.data", "table"), "dump.data")
  local map, player =
    game.map, data.plain(check.type(dump.player, "dump.player", "table"), "dump.player")
  player.x = check.whole(player.x, "dump.player.x", 1, map.width)
  player.y = check.whole(player.y, "dump.player.y", 1, map.height)
  check.number(player.health, "dump.player.health", -2 ^ 53, 2 ^ 53)
  check.list(player.keys, "dump.player.keys")
  game.player, game._seen = player, Map._new(map.width, map.height, 1)
  check.list(dump.seen, "dump.seen")
  for y = 1, math.max(map.height, #dump.seen) do
    local row = dump.seen[y]
    if type(row) ~= "string" or #row ~= map.width or row:find "[^01]" or y > map.height then
      check.fail("the game's dump is damaged: seen[%d] doesn't fit its map", y)
    end
    native.write(game._seen, 1, y, (row:gsub(".", FROM_DIGITS)))
  end
  restore_levels(game, dump, levels)
end

return stored
