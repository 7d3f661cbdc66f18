-- What a game is made from: its levels, or its dump.
local check = require "maze.base.check"
local dumps = require "maze.tiles.dump"
local maps = require "maze.tiles.map"
local mazes = require "maze.rooms.maze"
local native = require "maze.base.native"
local rngs = require "maze.base.rng"
local state = require "maze.game.state"
local stored = require "maze.base.stored"
local terrain = require "maze.tiles.terrain"

local saves = {}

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
---@field shared? maze.Sharing[] from format 2

local NEWEST_FORMAT = 2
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
---@return maze.Map
local function check_level(map, name)
  maps.check(map, name)
  local start = map:find "start"
  if not (start and map:walkable(start.x, start.y)) then
    check.fail(
      '%s must have a "start" entity on a walkable tile, as maze.level and entrances give',
      name
    )
  end
  return check_enemies(map, name)
end

---@param levels any
---@return maze.Map[]|function
function saves.check_levels(levels)
  if native.is_callable(levels) then
    return function(depth)
      return levels(depth)
    end
  end
  if maps.is(levels) then return { check_level(levels, "the level"):copy() } end
  if not check.is_list(levels) or #levels == 0 then
    local hint = mazes.is(levels) and "; m:map() gives one" or ""
    check.fail(
      "levels must be a Map, a list of them or a function, got %s%s",
      check.describe(levels),
      hint
    )
  end
  local copies = {}
  for depth, map in ipairs(levels) do
    copies[depth] = check_level(map, ("levels[%d]"):format(depth)):copy()
  end
  return copies
end

---A Map that the game may change; nil after the last.
---@param levels maze.Map[]|function
---@param depth integer
---@return maze.Map?
function saves.level(levels, depth)
  if type(levels) == "table" then return levels[depth] end
  local map, reason = levels(depth)
  -- A level that could not be made must not pass for the end of the game.
  if not map and reason then check.fail("level %d: %s", depth, tostring(reason)) end
  return map and check_level(map, ("level %d"):format(depth)):copy() or nil
end

---@param dump any
---@param copier maze.Copier
---@param place maze.Place
---@return maze.Map
local function restore_map(dump, copier, place)
  check.type(dump, stored.name_of(place), "table")
  return maps.adopt(dumps.read(dump, copier, place))
end

local DUMP = stored.place(nil, "dump")

---@param game maze.Game
---@param dump table
---@param levels any
---@param copier maze.Copier
---@return maze.Map[] ahead
local function restore_levels(game, dump, levels, copier)
  if dump.ahead == false then
    if not native.is_callable(levels) then
      local format =
        "this game's levels come from a function: resume it with { levels = f }, got %s"
      check.fail(format, check.describe(levels))
    end
    state.of(game).levels = saves.check_levels(levels)
    return {}
  end
  if levels ~= nil then
    check.fail "this game's levels are in its dump, so it takes no levels option"
  end
  state.of(game).levels = {}
  local ahead = {}
  for i, level in ipairs(check.list(dump.ahead, "dump.ahead")) do
    local place = stored.place(stored.place(DUMP, "ahead"), i)
    ahead[i] = check_level(restore_map(level, copier, place), stored.name_of(place))
    state.of(game).levels[game.depth + i] = ahead[i]
  end
  return ahead
end

---@param game maze.Game
---@param dump table
---@param levels any
function saves.restore(game, dump, levels)
  if dump.tiles then
    check.fail "levels must be a Map, got a Map's dump; pass it to maze.map first"
  end
  stored.check_format(dump, "game's dump", NEWEST_FORMAT)
  game.status = check.one_of(dump.status, "dump.status", STATUSES)
  game.depth = check.whole(dump.depth, "dump.depth", 1, 2 ^ 30)
  game.turn = check.whole(dump.turn, "dump.turn", 0, 2 ^ 52)
  game.sight = check.number(dump.sight, "dump.sight", 0, terrain.MAX_TILES)
  local copier = stored.copier()
  game.map = check_enemies(restore_map(dump.map, copier, stored.place(DUMP, "map")), "dump.map")
  game.rng = rngs.new(check.type(dump.rng, "dump.rng", "table"))
  game.data = copier:copy(dump.data, stored.place(DUMP, "data"))
  local map, player = game.map, copier:copy(dump.player, stored.place(DUMP, "player"))
  player.x = check.whole(player.x, "dump.player.x", 1, map.width)
  player.y = check.whole(player.y, "dump.player.y", 1, map.height)
  check.number(player.health, "dump.player.health", -2 ^ 53, 2 ^ 53)
  check.list(player.keys, "dump.player.keys")
  game.player, state.of(game).seen = player, maps.new(map.width, map.height, 1)
  check.list(dump.seen, "dump.seen")
  for y = 1, math.max(map.height, #dump.seen) do
    local row = dump.seen[y]
    if type(row) ~= "string" or #row ~= map.width or row:find "[^01]" or y > map.height then
      check.fail("the game's dump is damaged: seen[%d] doesn't fit its map", y)
    end
    terrain.write(state.of(game).seen, 1, y, (row:gsub(".", FROM_DIGITS)))
  end
  local ahead = restore_levels(game, dump, levels, copier)
  copier:share({ map = map, ahead = ahead, player = player, data = game.data }, dump.shared)
end

---@param game maze.Game
---@return maze.GameDump
function saves.dump(game)
  maps.check(game.map, "game.map")
  rngs.check(game.rng, "game.rng")
  local copier = stored.copier()
  local dump = { status = game.status, depth = game.depth, turn = game.turn, sight = game.sight }
  dump.map = dumps.write_part(game.map, copier, stored.place(nil, "map"))
  dump.rng = game.rng:dump()
  dump.player = copier:copy(game.player, stored.place(nil, "player"))
  dump.data = copier:copy(game.data, stored.place(nil, "data"))
  dump.seen = {}
  for y = 1, state.of(game).seen.height do
    dump.seen[y] = native.translate(terrain.row(state.of(game).seen, y), TO_DIGITS)
  end
  local levels = state.of(game).levels
  dump.ahead = type(levels) == "table" and {}
  while dump.ahead and levels[game.depth + #dump.ahead + 1] do
    local i = #dump.ahead + 1
    local place = stored.place(stored.place(nil, "ahead"), i)
    dump.ahead[i] = dumps.write_part(levels[game.depth + i], copier, place)
  end
  dump.shared = copier.shared[1] and copier.shared
  dump.format = math.max(dump.shared and 2 or 1, dump.map.format)
  for _, level in ipairs(dump.ahead or {}) do
    dump.format = math.max(dump.format, level.format)
  end
  -- Scripts may have left the game in a state that can't be resumed. Now is the time to say so.
  saves.restore(state.new(), dump, not dump.ahead and levels or nil)
  return dump
end

return saves
