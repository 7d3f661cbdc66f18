-- A game to and from plain data.
local board = require "maze.game.board"
local check = require "maze.base.check"
local data = require "maze.base.data"
local dumps = require "maze.tiles.dump"
local levels = require "maze.game.levels"
local maps = require "maze.tiles.map"
local native = require "maze.base.native"
local rngs = require "maze.base.rng"
local state = require "maze.game.state"
local stored = require "maze.base.stored"
local terrain = require "maze.tiles.terrain"

local saves = {}

---A level that is neither the current one nor among those straight ahead.
---@class maze.StoredLevel
---@field depth integer
---@field map maze.Dump
---@field seen? string[] if the player has been there, as are the rest
---@field x? integer
---@field y? integer
---@field stash? table[] what the player had there, and could not take along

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
---@field levels? maze.StoredLevel[]
---@field plan? maze.Point[] the win that hints keep to
---@field diagonal? boolean from format 2, as are the rest
---@field holdings? table[] what the player has, but for the keys
---@field shared? maze.Sharing[]

local NEWEST_FORMAT = 2
local STATUSES = check.names "playing won lost"
local TO_DIGITS = "01" .. ("1"):rep(terrain.LAST_TILE - 1)
local FROM_DIGITS = { ["0"] = "\0", ["1"] = "\1" }
local MAX_NUMBER = 2 ^ 53
local DUMP = stored.place(nil, "dump")

---@param parent maze.Place?
---@param ... string|integer
---@return maze.Place
local function place(parent, ...)
  for _, key in ipairs { ... } do
    parent = stored.place(parent, key)
  end
  return parent --[[@as maze.Place]]
end

---@param seen maze.Terrain
---@return string[]
local function write_seen(seen)
  local rows = {}
  for y = 1, seen.height do
    rows[y] = native.translate(terrain.row(seen, y), TO_DIGITS)
  end
  return rows
end

---@param rows any
---@param map maze.Map
---@param name string
---@return maze.Terrain
local function read_seen(rows, map, name)
  local seen = board.unseen(map)
  for y = 1, math.max(map.height, #check.list(rows, name)) do
    local row = rows[y]
    if type(row) ~= "string" or #row ~= map.width or row:find "[^01]" or y > map.height then
      check.fail("the game's dump is damaged: %s[%d] doesn't fit its map", name, y)
    end
    terrain.write(seen, 1, y, (row:gsub(".", FROM_DIGITS)))
  end
  return seen
end

---@param list any
---@param copier maze.Copier
---@param at maze.Place
---@return maze.Holding[]
local function read_holdings(list, copier, at)
  local holdings = check.list(copier:copy(list, at), stored.name_of(at))
  for i, holding in ipairs(holdings) do
    local name = stored.name_of(place(at, i))
    check.type(check.type(holding, name, "table").name, name .. ".name", "string")
    holding.id = holding.id or false
    holding.count = check.whole(holding.count, name .. ".count", 0, MAX_NUMBER)
    holding.kept = check.whole(holding.kept, name .. ".kept", 0, MAX_NUMBER)
  end
  return holdings
end

---@param plan any
---@return maze.Point[]
local function copy_plan(plan)
  local tiles = {}
  for i, tile in ipairs(check.list(plan, "dump.plan")) do
    local x, y = check.point(tile, "each of dump.plan")
    tiles[i] = { x = x, y = y }
  end
  return tiles
end

---@param dump any
---@param copier maze.Copier
---@param at maze.Place
---@return maze.Map
local function read_map(dump, copier, at)
  local map = maps.adopt(dumps.read(check.type(dump, stored.name_of(at), "table"), copier, at))
  levels.check_enemies(map, stored.name_of(at))
  return map
end

---@param game maze.Game
---@param record any
---@param copier maze.Copier
---@param at maze.Place
---@return { map: maze.Map } level
local function read_level(game, record, copier, at)
  local inner = state.of(game)
  local name = stored.name_of(at)
  local depth =
    check.whole(check.type(record, name, "table").depth, name .. ".depth", 1, levels.MAX_DEPTH)
  if depth == game.depth or inner.left[depth] or inner.fresh[depth] then
    check.fail("the game's dump is damaged: it has level %d twice", depth)
  end
  local level = { map = read_map(record.map, copier, place(at, "map")) }
  if record.seen == nil then
    inner.fresh[depth] = levels.check(level.map, name)
    return level
  end
  level.seen = read_seen(record.seen, level.map, name .. ".seen")
  level.x, level.y = check.point(record, name)
  level.stash = read_holdings(record.stash, copier, place(at, "stash"))
  inner.left[depth] = level
  return level
end

---Reads the other levels, and gives them as the dump has them.
---@param game maze.Game
---@param dump maze.GameDump
---@param make_level any
---@param copier maze.Copier
---@return maze.Map[] ahead
---@return table[] others
local function read_levels(game, dump, make_level, copier)
  local inner = state.of(game)
  if dump.ahead == false and not native.is_callable(make_level) then
    local format = "this game's levels come from a function: resume it with { levels = f }, got %s"
    check.fail(format, check.describe(make_level))
  elseif dump.ahead ~= false and make_level ~= nil then
    check.fail "this game's levels are in its dump, so it takes no levels option"
  end
  inner.make_level = make_level
  local ahead = {}
  for i, level in ipairs(dump.ahead ~= false and check.list(dump.ahead, "dump.ahead") or {}) do
    local at = place(DUMP, "ahead", i)
    ahead[i] = levels.check(read_map(level, copier, at), stored.name_of(at))
    inner.fresh[game.depth + i] = ahead[i]
  end
  local others = {}
  for i, record in ipairs(check.list(dump.levels or {}, "dump.levels")) do
    others[i] = read_level(game, record, copier, place(DUMP, "levels", i))
  end
  return ahead, others
end

---@param game maze.Game with nothing but its state
---@param dump maze.GameDump
---@param make_level any
function saves.restore(game, dump, make_level)
  if rawget(dump, "tiles") then
    check.fail "levels must be a Map, got a Map's dump; pass it to maze.map first"
  end
  stored.check_format(dump, "game's dump", NEWEST_FORMAT)
  local inner = state.of(game)
  local copier = stored.copier()
  game.status = check.one_of(dump.status, "dump.status", STATUSES) --[[@as "playing"]]
  game.depth = check.whole(dump.depth, "dump.depth", 1, levels.MAX_DEPTH)
  game.turn = check.whole(dump.turn, "dump.turn", 0, MAX_NUMBER / 2)
  game.sight = check.number(dump.sight, "dump.sight", 0, terrain.MAX_TILES)
  game.diagonal = check.flag(dump.diagonal, "dump.diagonal")
  game.rng = rngs.new(check.type(dump.rng, "dump.rng", "table"))
  game.data = copier:copy(dump.data, place(DUMP, "data"))
  game.map = read_map(dump.map, copier, place(DUMP, "map"))
  local player = copier:copy(dump.player, place(DUMP, "player"))
  player.x = check.whole(player.x, "dump.player.x", 1, game.map.width)
  player.y = check.whole(player.y, "dump.player.y", 1, game.map.height)
  check.number(player.health, "dump.player.health", -MAX_NUMBER, MAX_NUMBER)
  check.list(player.keys, "dump.player.keys")
  game.player = player
  inner.map = game.map
  inner.seen = read_seen(dump.seen, game.map, "dump.seen")
  inner.holdings = read_holdings(dump.holdings or {}, copier, place(DUMP, "holdings"))
  inner.plan = dump.plan ~= nil and copy_plan(dump.plan) or nil
  local root = { map = game.map, player = player, data = game.data, holdings = inner.holdings }
  root.ahead, root.levels = read_levels(game, dump, make_level, copier)
  copier:share(root, dump.shared)
end

---Adds the other levels to a dump.
---@param game maze.Game
---@param dump maze.GameDump
---@param copier maze.Copier
local function write_levels(game, dump, copier)
  local inner = state.of(game)
  local others = {} ---@type table<integer, maze.Map>
  for depth, map in pairs(inner.fresh) do
    others[depth] = map
  end
  for depth, level in pairs(inner.left) do
    others[depth] = level.map
  end
  dump.ahead = not inner.make_level and {}
  while dump.ahead and inner.fresh[game.depth + #dump.ahead + 1] do
    local i = #dump.ahead + 1
    dump.ahead[i] = dumps.write_part(others[game.depth + i], copier, place(nil, "ahead", i))
    others[game.depth + i] = nil
  end
  for i, depth in ipairs(data.sorted_keys(others)) do
    local at = place(nil, "levels", i)
    local record =
      { depth = depth, map = dumps.write_part(others[depth], copier, place(at, "map")) }
    local left = inner.left[depth]
    if left then
      record.x, record.y = left.x, left.y
      record.seen = write_seen(left.seen)
      record.stash = copier:copy(left.stash, place(at, "stash"))
    end
    dump.levels = dump.levels or {}
    dump.levels[i] = record
  end
end

---The lowest format that plays a dump rightly. A reader of format 1 can't go back, so it has no use for
---the levels behind the player.
---@param dump maze.GameDump
---@return integer
local function format_of(dump)
  if dump.diagonal or dump.holdings or dump.shared then return 2 end
  if dump.levels and dump.levels[#dump.levels].depth > dump.depth then return 2 end
  local format = dump.map.format
  for _, level in ipairs(dump.ahead or {}) do
    format = math.max(format, level.format)
  end
  return format
end

---@param game maze.Game
---@return maze.GameDump
function saves.dump(game)
  rngs.check(game.rng, "game.rng")
  local inner = state.of(game)
  local copier = stored.copier()
  local dump = { status = game.status, depth = game.depth, turn = game.turn }
  dump.sight = math.min(game.sight, terrain.MAX_TILES)
  dump.diagonal = game.diagonal or nil
  dump.map = dumps.write_part(board.map(game), copier, place(nil, "map"))
  dump.seen = write_seen(inner.seen)
  dump.rng = game.rng:dump()
  dump.player = copier:copy(game.player, place(nil, "player"))
  dump.data = copier:copy(game.data, place(nil, "data"))
  dump.holdings = inner.holdings[1] and copier:copy(inner.holdings, place(nil, "holdings"))
  dump.plan = inner.plan and copy_plan(inner.plan)
  write_levels(game, dump, copier)
  dump.shared = copier.shared[1] and copier.shared
  dump.format = format_of(dump)
  -- Scripts may have left the game in a state that can't be resumed. Now is the time to say so.
  saves.restore(state.new(), dump, inner.make_level)
  return dump
end

return saves
