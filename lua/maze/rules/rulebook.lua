-- The way to the one piece of code that says what a step does, src/rules/step.c. The game, its hints
-- and enemies, verify and softlock all ask here. This turns entities and their rules into the numbered
-- things and counters of a puzzle, and the answers back.
local classes = require "maze.base.classes"
local definitions = require "maze.tiles.definitions"
local entities = require "maze.tiles.entities"
local native = require "maze.base.native"
local terrain = require "maze.tiles.terrain"

local rulebook = {}

---A rule as it is played. A game may also have things taken that give nothing.
---@class (private) maze.PlayedRule: maze.Rule
---@field pickup? boolean

---A Map, the rules that are played on it, and what the player has.
---@class (private) maze.Situation
---@field map maze.Map
---@field rule_of fun(kind: string): maze.PlayedRule?
---@field count_of fun(name: string, id: any): integer the id is false where there is none

---Something that is counted.
---@class (private) maze.Counter
---@field name string
---@field id any false where there is none

---An entity with its rule, whose names have become the numbers of counters.
---@class (private) maze.Thing
---@field entity? maze.Entity nil for what a tile needs
---@field [string] any the fields that src/binding/bind_rules.c reads

---@class (private) maze.Puzzle
---@field situation maze.Situation
---@field things maze.Thing[]
---@field counters maze.Counter[]
---@field counts integer[] by counter
---@field package _numbers table<string, table<any, integer>> of the counters, by name and id
---@field map? maze.Map the rest is only for a search
---@field start? maze.Point
---@field tile_needs? table<integer, integer> counters by tile
---@field diagonal? boolean
---@field counts_moves? boolean every move costs 1
local Puzzle = classes.new "puzzle"

local NO_RULE = {}

---The id under which an entity's names are counted. Those without one fit each other.
---@param entity maze.Entity
---@param rule maze.Rule
---@return any
function rulebook.id_of(entity, rule)
  local id = rule.by_id and entity.id
  return id == id and id or false -- NaN can't be a key
end

---@param name string
---@param id any
---@return integer
function Puzzle:number(name, id)
  self._numbers[name] = self._numbers[name] or {}
  local by_id = self._numbers[name]
  if not by_id[id] then
    by_id[id] = #self.counters + 1
    self.counters[by_id[id]] = { name = name, id = id }
    self.counts[by_id[id]] = self.situation.count_of(name, id)
  end
  return by_id[id]
end

---Whether a thing stays shut until it has been entered, whatever the player has.
---@param rule maze.Rule
---@return boolean
local function must_be_opened(rule)
  return (rule.opens or rule.spends) ~= nil
end

---Adds an entity, if it has a rule or is an exit.
---@param entity maze.Entity
function Puzzle:add(entity)
  local is_exit = entity.kind == "exit"
  local rule = self.situation.rule_of(entity.kind) or is_exit and NO_RULE
  if not rule then return end
  local thing = { entity = entity, x = entity.x, y = entity.y, is_exit = is_exit }
  thing.width, thing.height = entities.span_of(entity)
  thing.count = rule.count
  thing.solid = rule.solid
  thing.vanishes = (rule.gives or rule.pickup) and true
  local is_open = must_be_opened(rule) and entity.open
  thing.opens = must_be_opened(rule) and not is_open
  for _, field in ipairs(definitions.NAME_FIELDS) do
    local is_settled = is_open and (field == "needs" or field == "spends")
    if rule[field] and not is_settled then
      thing[field] = self:number(rule[field], rulebook.id_of(entity, rule))
    end
  end
  self.things[#self.things + 1] = thing
end

---@param situation maze.Situation
---@param list maze.Entity[]
---@return maze.Puzzle
local function puzzle_of(situation, list)
  local puzzle = { situation = situation, things = {}, counters = {}, counts = {}, _numbers = {} }
  setmetatable(puzzle, Puzzle)
  for _, entity in ipairs(list) do
    puzzle:add(entity)
  end
  return puzzle
end

---A whole level, for a search.
---@param situation maze.Situation
---@param list maze.Entity[] those that take part
---@param start maze.Point
---@param diagonal boolean
---@return maze.Puzzle
function rulebook.puzzle(situation, list, start, diagonal)
  local puzzle = puzzle_of(situation, list)
  puzzle.map = situation.map
  puzzle.start = start
  puzzle.diagonal = diagonal
  puzzle.tile_needs = {}
  for _, tile in ipairs(terrain.set_tiles(situation.map)) do
    local needs = terrain.needs(situation.map, tile)
    puzzle.tile_needs[tile] = needs and puzzle:number(needs, false)
  end
  return puzzle
end

---A counter that a step changes.
---@class (private) maze.NewCount: maze.Counter
---@field count integer

---What a step does.
---@class (private) maze.Outcome
---@field counts maze.NewCount[]
---@field taken maze.Entity[]
---@field opened maze.Entity[]
---@field toggled maze.Entity[]

---@param puzzle maze.Puzzle
---@param is_arrival boolean
---@return maze.Outcome?
---@return maze.Entity? barring
local function play(puzzle, is_arrival)
  local outcome = { counts = {}, taken = {}, opened = {}, toggled = {} }
  if not puzzle.things[1] then return outcome end
  local counts, barring = native.take_step(puzzle, is_arrival)
  if not counts then return nil, puzzle.things[barring].entity end
  for number, counter in ipairs(puzzle.counters) do
    if counts[number] ~= puzzle.counts[number] then
      table.insert(outcome.counts, { name = counter.name, id = counter.id, count = counts[number] })
    end
  end
  for _, thing in ipairs(puzzle.things) do
    if thing.vanishes then table.insert(outcome.taken, thing.entity) end
    if thing.opens and not is_arrival then table.insert(outcome.opened, thing.entity) end
    if thing.toggles and not is_arrival then table.insert(outcome.toggled, thing.entity) end
  end
  return outcome
end

---The entities that a step meets. One that covers the tile before too is not entered again.
---@param situation maze.Situation
---@param here maze.Entity[] those on the tile that it leads to
---@param from maze.Point
---@return maze.Entity[]
function rulebook.met(situation, here, from)
  local met = {}
  for _, entity in ipairs(here) do
    local is_solid = (situation.rule_of(entity.kind) or NO_RULE).solid
    local is_large = entity.span ~= nil
    if is_solid or not (is_large and entities.covers(situation.map, entity, from.x, from.y)) then
      met[#met + 1] = entity
    end
  end
  return met
end

---What a step onto a walkable tile would do. It changes nothing.
---@param situation maze.Situation
---@param to maze.Point
---@param met maze.Entity[]
---@return maze.Outcome? outcome nil if the step is barred
---@return maze.Entity? barring nil if it is the tile that bars it
function rulebook.step(situation, to, met)
  local puzzle = puzzle_of(situation, met)
  local needs = terrain.needs(situation.map, situation.map:get(to.x, to.y))
  if needs then
    table.insert(puzzle.things, { x = to.x, y = to.y, needs = puzzle:number(needs, false) })
  end
  return play(puzzle, false)
end

---What arriving on a tile does, as at the start: what lies there is taken, and nothing else happens.
---@param situation maze.Situation
---@param here maze.Entity[]
---@return maze.Outcome
function rulebook.arrive(situation, here)
  return assert(play(puzzle_of(situation, here), true))
end

---Gives a function that tells whether an entity is shut now: until it is open if it must be opened, and
---otherwise while it can't be entered. What is shut stops enemies, and sight if it is opaque.
---@param situation maze.Situation
---@return fun(entity: maze.Entity): boolean
function rulebook.shut_test(situation)
  local known = {} ---@type table<maze.Rule, table<any, boolean>> by rule and id
  return function(entity)
    local rule = situation.rule_of(entity.kind)
    if not rule then return false end
    if rule.solid or (must_be_opened(rule) and not entity.open) then return true end
    if not rule.lacks and (must_be_opened(rule) or not rule.needs) then return false end
    local id = rulebook.id_of(entity, rule)
    known[rule] = known[rule] or {}
    if known[rule][id] == nil then
      known[rule][id] = not play(puzzle_of(situation, { entity }), false)
    end
    return known[rule][id]
  end
end

---The kinds of tile that the player can't enter for want of what they need.
---@param situation maze.Situation
---@return integer[]
function rulebook.shut_tiles(situation)
  local shut = {}
  for _, tile in ipairs(terrain.set_tiles(situation.map)) do
    local needs = terrain.needs(situation.map, tile)
    if needs and situation.count_of(needs, false) == 0 then shut[#shut + 1] = tile end
  end
  return shut
end

return rulebook
