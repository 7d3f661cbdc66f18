-- Two ways to play a puzzle of puzzles.lua: by the manual's words, with nothing of the engine, and
-- in the real game.
--
-- A player has `first`, what it holds at the start, and `move(holding, from, move)`. That gives the
-- holding after the move and whether it wins, or nil if it is barred. A holding is all of a state
-- but the place. It is never changed, and equal ones have the same `key`.
local help = require "spec.support.help"
local maze = require "maze"
local puzzles = require "spec.support.puzzles"

local players = {}

local USUAL_RULES = {
  key = { gives = "key", by_id = true },
  door = { needs = "key", by_id = true, opens = true },
}
local NONE = {}

-- `counts` is by name and id, and `fates` has "gone" or "open" by the index of an entity.
local function new_holding(counts, fates)
  local words = {}
  for name, count in pairs(counts) do
    if count > 0 then words[#words + 1] = ("%s=%d"):format(name, count) end
  end
  for index, fate in pairs(fates) do
    words[#words + 1] = index .. fate
  end
  table.sort(words)
  return { counts = counts, fates = fates, key = table.concat(words, " ") }
end

local function covers(puzzle, entity, place)
  local dx, dy = place.x - entity.x, place.y - entity.y
  if puzzle.wrap then dx = dx % puzzle.width end
  if puzzle.wrap == "torus" then dy = dy % puzzle.height end
  local span = entity.span or { width = 1, height = 1 }
  return dx >= 0 and dy >= 0 and dx < span.width and dy < span.height
end

-- The entities on a tile, each with its index and the names that its rule counts.
local function things_on(puzzle, place)
  local things = {}
  for index, entity in ipairs(puzzle.entities) do
    if entity.kind ~= "start" and covers(puzzle, entity, place) then
      local rule = puzzle.rules[entity.kind] or USUAL_RULES[entity.kind] or NONE
      local thing = help.merged({ index = index, entity = entity, count = 1 }, rule)
      for _, field in ipairs { "gives", "needs", "lacks", "spends", "toggles" } do
        if rule[field] and rule.by_id and entity.id then
          thing[field] = rule[field] .. "#" .. entity.id
        end
      end
      things[#things + 1] = thing
    end
  end
  return things
end

local function is_shut(thing, fates)
  return not ((thing.opens or thing.spends) and (thing.entity.open or fates[thing.index]))
end

local function bars(thing, holding)
  if thing.solid or (holding.counts[thing.lacks] or 0) > 0 then return true end
  if not (thing.needs and is_shut(thing, holding.fates)) then return false end
  return (holding.counts[thing.needs] or 0) < thing.count
end

local function take_gifts(things, counts, fates)
  for _, thing in ipairs(things) do
    if thing.gives then
      counts[thing.gives] = (counts[thing.gives] or 0) + thing.count
      fates[thing.index] = "gone"
    end
  end
end

-- A step first checks everything, and then spends, gives and toggles.
local function meet(things, holding)
  local counts = help.merged(holding.counts)
  local fates = help.merged(holding.fates)
  local wins = false
  for _, thing in ipairs(things) do
    if bars(thing, holding) then return nil end
    if thing.spends and is_shut(thing, fates) then
      counts[thing.spends] = (counts[thing.spends] or 0) - thing.count
      if counts[thing.spends] < 0 then return nil end
    end
    if (thing.opens or thing.spends) and not thing.entity.open then fates[thing.index] = "open" end
    if thing.entity.kind == "exit" then wins = true end
  end
  take_gifts(things, counts, fates)
  for _, thing in ipairs(things) do
    if thing.toggles then counts[thing.toggles] = (counts[thing.toggles] or 0) == 0 and 1 or 0 end
  end
  return new_holding(counts, fates), wins
end

function players.by_the_book(puzzle)
  local known = {} -- things by place
  local function enter(holding, from, to)
    local needs = (puzzle.kinds[puzzle.grid[to.y][to.x]] or NONE).needs
    if needs and (holding.counts[needs] or 0) == 0 then return nil end
    known[to] = known[to] or things_on(puzzle, to)
    if not known[to][1] then return holding, false end
    local met = {}
    for _, thing in ipairs(known[to]) do
      local is_entered = thing.solid or not covers(puzzle, thing.entity, from)
      if is_entered and holding.fates[thing.index] ~= "gone" then met[#met + 1] = thing end
    end
    if not met[1] then return holding, false end
    return meet(met, holding)
  end

  local counts, fates = {}, {}
  take_gifts(things_on(puzzle, puzzle.entities[1]), counts, fates)
  local player = { first = new_holding(counts, fates) }
  function player.move(holding, from, move)
    for _, corner in ipairs(move.corners or NONE) do
      if not enter(holding, from, corner) then return nil end
    end
    return enter(holding, from, move.to)
  end
  return player
end

-- Each name that a puzzle can count, with each id.
local function counters_of(puzzle)
  local counters = {}
  for _, entity in ipairs(puzzle.entities) do
    local rule = puzzle.rules[entity.kind] or USUAL_RULES[entity.kind] or NONE
    local id = rule.by_id and entity.id or false
    for _, name in pairs { rule.gives, rule.toggles } do
      counters[id and name .. "#" .. id or name] = { name = name, id = id }
    end
  end
  return counters
end

-- One game serves for the whole search. It is put into each state as a script could.
function players.in_the_game(puzzle)
  local map = puzzles.build(puzzle)
  for index, entity in ipairs(map.entities) do
    entity.index = index
  end
  local game = maze.game(map, { diagonal = puzzle.diagonal, sight = 0 })
  local counters = counters_of(puzzle)

  local function read()
    local counts, fates = {}, {}
    for key, counter in pairs(counters) do
      counts[key] = game:has(counter.name, counter.id)
    end
    for index = 1, #puzzle.entities do
      fates[index] = "gone"
    end
    for _, entity in ipairs(game.map.entities) do
      local is_opened = entity.open and not puzzle.entities[entity.index].open
      fates[entity.index] = is_opened and "open" or nil
    end
    return new_holding(counts, fates)
  end

  local function write(holding)
    for key, counter in pairs(counters) do
      game:give(counter.name, holding.counts[key] - game:has(counter.name, counter.id), counter.id)
    end
    game.map.entities = {}
    for index, entity in ipairs(puzzle.entities) do
      local fate = holding.fates[index]
      if fate ~= "gone" then
        local marks = { index = index, open = fate == "open" or nil }
        table.insert(game.map.entities, help.merged(entity, marks))
      end
    end
  end

  local current = read()
  local player = { first = current }
  function player.move(holding, from, move)
    if holding.key ~= current.key then write(holding) end
    game.status = "playing"
    game.player.x, game.player.y = from.x, from.y
    local moved = game:move(move.to)
    current = read()
    return moved and current or nil, game.status == "won"
  end
  return player
end

return players
