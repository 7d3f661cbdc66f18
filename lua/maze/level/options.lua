-- Checks the options of maze.level.
local check = require "maze.base.check"
local entities = require "maze.tiles.entities"
local loot = require "maze.level.stages.place"
local native = require "maze.base.native"
local ports = require "maze.base.ports"
local terrain = require "maze.tiles.terrain"

---@class maze.LevelOptions
---@field width integer in tiles
---@field height integer
---@field seed? maze.Seed
---@field style? "maze"|"dungeon"|"cave"
---@field locks? integer keys, each with its door
---@field braid? number 0 to 1: how many loops
---@field route? integer[] { min, max }: the steps of the shortest win
---@field place? maze.Placement[] your own entities
---@field enemies? integer
---@field algorithm? string for the maze style
---@field prefabs? (string|maze.Grid|maze.Map)[] for the dungeon style: halls of your own

local OPTIONS =
  check.names "width height seed style locks braid route place enemies algorithm prefabs"
local STYLE_NAMES, BOUNDS = check.names "maze dungeon cave", check.names "min max"
local MAX_TILES, MAX_LOCKS = 4194304, 16

---@param prefabs any
---@return maze.Map[] maps
---@return table<integer, number> costs by tile
local function check_prefabs(prefabs)
  local maps, costs, ends = {}, {}, { start = 0, exit = 0 }
  for i, prefab in ipairs(check.list(prefabs, "prefabs")) do
    local name = ("prefabs[%d]"):format(i)
    maps[i] = ports.read_map(prefab, name)
    for _, tile in ipairs(terrain.set_tiles(maps[i])) do
      local kind = maps[i]:get_kind(tile)
      if tile < 2 then
        check.fail("%s sets the kind of tile %d, which the whole level uses", name, tile)
      end
      -- The level is laid out in steps, and gets the costs back when it is done.
      if (costs[tile] or kind.cost) ~= kind.cost then
        check.fail("%s gives tile %d another cost than an earlier one", name, tile)
      end
      costs[tile] = kind.cost
      maps[i]:set_kind(tile, { cost = 1 })
    end
    if not maps[i]:regions()[1] then check.fail("%s must have floor, got only walls", name) end
    for _, entity in ipairs(entities.of(maps[i])) do
      local kind = entity.kind
      if kind == "key" or kind == "door" then
        check.fail("%s has a %s; ask for locks", name, kind)
      end
      if ends[kind] and not maps[i]:walkable(entity.x, entity.y) then
        check.fail("%s has its %s in a wall", name, kind)
      end
      if ends[kind] == 1 then check.fail("%s has a second %s; a level has one", name, kind) end
      ends[kind] = ends[kind] and 1
    end
  end
  return maps, costs
end

---@param route any
---@return integer min, number max
local function check_route(route)
  if route == nil then return 0, math.huge end
  if not check.is_list(route) then check.options(route, BOUNDS, "route") end
  if route[3] then check.fail "route must be { min, max }, got more" end
  local min = check.whole_or(route.min or route[1], "route's min", 0, 2 ^ 53, 0)
  return min, check.number(route.max or route[2], "route's max", min, math.huge, math.huge)
end

---@param options maze.LevelOptions
---@return table
return function(options)
  check.options(check.type(options, "options", "table"), OPTIONS)
  local plan = { seed = native.seed(options.seed), algorithm = options.algorithm }
  plan.width = check.whole(options.width, "width", 5, MAX_TILES)
  plan.height = check.whole(options.height, "height", 5, MAX_TILES)
  if plan.width * plan.height > MAX_TILES then
    check.fail("a level may have %d (2^22) tiles, got %d by %d", MAX_TILES, plan.width, plan.height)
  end
  plan.style = check.one_of(options.style == nil and "maze" or options.style, "style", STYLE_NAMES)
  for option, style in pairs { algorithm = "maze", prefabs = "dungeon" } do
    if options[option] ~= nil and plan.style ~= style then
      check.fail('%s needs style = "%s", got "%s"', option, style, plan.style)
    end
  end
  if plan.algorithm ~= nil then check.type(plan.algorithm, "algorithm", "string") end
  plan.prefabs, plan.costs = check_prefabs(options.prefabs == nil and {} or options.prefabs)
  plan.locks = check.whole_or(options.locks, "locks", 0, MAX_LOCKS, 0)
  plan.braid = check.number(options.braid, "braid", 0, 1, 0)
  plan.min, plan.max = check_route(options.route)
  plan.rules = loot.check(options.place, options.enemies)
  return plan
end
