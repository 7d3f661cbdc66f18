-- What the terminal game says about a level's rules: what was found, what bars the way, what is held.
local symbols = require "maze.tools.symbols"

local narrator = {}

---Tells the number of a name's letter and color.
---@alias (private) maze.Numbering fun(name: string, id: any): integer

---@param numbering maze.Numbering
---@param name string
---@param id any
---@param count integer?
---@return string text such as "key a" or "3 coin"
local function spell(numbering, name, id, count)
  local text = name
  if id or name == symbols.KEY then text = text .. " " .. symbols.letter(numbering(name, id)) end
  return (count or 1) > 1 and ("%s ×%d"):format(text, count) or text
end

---@param game maze.Game
---@param numbering maze.Numbering
---@param item maze.Entity that was taken, and gives something
---@return string
function narrator.found(game, numbering, item)
  local rule = assert(game.map:get_rule(item.kind))
  local id = symbols.id_of(item, rule)
  return ("You found %s."):format(spell(numbering, rule.gives, id, rule.count))
end

---@param game maze.Game
---@param numbering maze.Numbering
---@param lever maze.Entity
---@return string
function narrator.toggled(game, numbering, lever)
  local rule = assert(game.map:get_rule(lever.kind))
  local id = symbols.id_of(lever, rule)
  local position = game:has(rule.toggles, id) > 0 and "on" or "off"
  return ("You switch %s %s."):format(spell(numbering, rule.toggles, id), position)
end

---Why the player couldn't enter a tile; nil for a plain wall.
---@param game maze.Game
---@param numbering maze.Numbering
---@param x integer
---@param y integer
---@param barring maze.Entity?
---@return string?
function narrator.bumped(game, numbering, x, y, barring)
  if not barring then
    local needs = game.map:walkable(x, y) and game.map:get_kind(game.map:get(x, y)).needs
    if not needs or game:has(needs, false) > 0 then return nil end
    return ("To go there takes %s."):format(needs)
  end
  local rule = assert(game.map:get_rule(barring.kind))
  local id = symbols.id_of(barring, rule)
  if rule.solid then return ("The %s is in the way."):format(barring.kind) end
  if rule.lacks and game:has(rule.lacks, id) > 0 then
    return ("Shut while you have %s."):format(spell(numbering, rule.lacks, id))
  end
  local wanted = rule.spends or rule.needs
  if rule.needs and game:has(rule.needs, id) < (rule.count or 1) then wanted = rule.needs end
  return ("Locked. It takes %s."):format(spell(numbering, assert(wanted), id, rule.count))
end

---All that a level can give or toggle, but for keys, which `player.keys` lists.
---@param map maze.Map
---@return maze.Counter[]
function narrator.counters(map)
  local counters = {}
  local is_listed = {} ---@type table<string, table<any, true>> by name and id
  local function add(name, id)
    is_listed[name] = is_listed[name] or {}
    if name == symbols.KEY or is_listed[name][id] then return end
    is_listed[name][id] = true
    table.insert(counters, { name = name, id = id })
  end
  for _, entity in ipairs(map.entities) do
    local rule = map:get_rule(entity.kind) or {}
    if rule.gives then add(rule.gives, symbols.id_of(entity, rule)) end
    if rule.toggles then add(rule.toggles, symbols.id_of(entity, rule)) end
  end
  return counters
end

---What the player has, such as "Keys ab  coin ×3  flippers".
---@param game maze.Game
---@param numbering maze.Numbering
---@param counters maze.Counter[]
---@return string
function narrator.holdings(game, numbering, counters)
  local letters = {}
  for i, id in ipairs(game.player.keys) do
    letters[i] = symbols.letter(numbering(symbols.KEY, id))
  end
  local parts = { "Keys " .. (letters[1] and table.concat(letters) or "-") }
  for _, counter in ipairs(counters) do
    local count = game:has(counter.name, counter.id)
    if count > 0 then table.insert(parts, spell(numbering, counter.name, counter.id, count)) end
  end
  return table.concat(parts, "  ")
end

return narrator
