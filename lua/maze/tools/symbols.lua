-- What the command makes of a Map's rules: the part that a thing plays, and a letter for each name.
local symbols = {}

---@alias (private) maze.RuleRole "solid"|"bar"|"lever"|"gift"

---Keys are small letters and their doors capitals, less those that `maze.parse` has a use for.
symbols.LETTERS = "abcdfhijklmnqrtu"

---The name that the usual keys give. Its ids have the same letters on every Map.
symbols.KEY = "key"

---@param rule maze.Rule?
---@return maze.RuleRole? role nil for a thing that does nothing
---@return string? name that it plays this part with
function symbols.role(rule)
  if not rule then return nil end
  if rule.solid then return "solid" end
  local barring = rule.spends or rule.needs or rule.lacks
  if barring then return "bar", barring end
  if rule.toggles then return "lever", rule.toggles end
  return rule.gives and "gift", rule.gives
end

---The id under which an entity's names are counted; false for none.
---@param entity maze.Entity
---@param rule maze.Rule
---@return any
function symbols.id_of(entity, rule)
  return rule.by_id and entity.id == entity.id and entity.id or false
end

---Whether a thing that bars would let the player through as it is, with nothing to open or to pay.
---@param entity maze.Entity
---@param rule maze.Rule
---@param has fun(name: string, id: any): integer
---@return boolean
function symbols.is_open(entity, rule, has)
  local id = symbols.id_of(entity, rule)
  if rule.lacks and has(rule.lacks, id) > 0 then return false end
  if rule.opens or rule.spends then return entity.open and true or false end
  return not rule.needs or has(rule.needs, id) >= (rule.count or 1)
end

---@param name string
---@param id any
---@return integer?
local function fixed_number(name, id)
  if name ~= symbols.KEY or type(id) ~= "number" or id % 1 ~= 0 then return nil end
  return math.floor((id - 1) % #symbols.LETTERS) + 1
end

---Gives a function that numbers names and ids from 1, for their letters and colors. A name gets its
---initial if that is free. Letters are used again only when all are taken.
---@param map maze.Map
---@return fun(name: string, id: any): integer
function symbols.numbering(map)
  local is_taken = {}
  for _, entity in ipairs(map.entities) do
    local rule = map:get_rule(entity.kind)
    local _, name = symbols.role(rule)
    local fixed = rule and name and fixed_number(name, symbols.id_of(entity, rule))
    if fixed then is_taken[fixed] = true end
  end
  local numbers = {} ---@type table<string, table<any, integer>> by name and id
  local last = 0
  local function free_number(word)
    local initial = word ~= "" and symbols.LETTERS:find(word:sub(1, 1):lower(), 1, true)
    if initial and not is_taken[initial] then return initial end
    repeat
      last = last + 1
    until not is_taken[last]
    return (last - 1) % #symbols.LETTERS + 1
  end
  return function(name, id)
    numbers[name] = numbers[name] or {}
    if not numbers[name][id] then
      numbers[name][id] = fixed_number(name, id) or free_number(type(id) == "string" and id or name)
      is_taken[numbers[name][id]] = true
    end
    return numbers[name][id]
  end
end

---@param number integer
---@return string
function symbols.letter(number)
  return symbols.LETTERS:sub(number, number)
end

---A user's text, made harmless to a terminal.
---@param text string
---@return string
function symbols.printable(text)
  return (text:gsub("%c", " "):gsub("\194[\128-\159]", " "))
end

return symbols
