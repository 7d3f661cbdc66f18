-- The built-in stages and styles. This is loaded with the engine, so a stage's own file is read only when
-- the stage is first needed.
local check = require "maze.base.check"

local catalog = {}

---The names of the modules in stages/.
catalog.STAGES = {
  "halls",
  "maze",
  "dungeon",
  "cave",
  "lakes",
  "prefabs",
  "loops",
  "connect",
  "ends",
  "doors",
  "keys",
  "locks",
  "place",
}

---@param name string
---@param options? table
---@return maze.Stage
function catalog.make(name, options)
  return require("maze.level.stages." .. name)(options)
end

---What scripts get as `maze.stages`.
---@type table<string, fun(options?: table): maze.Stage>
catalog.public_stages = {}

---@type table<function, string>
catalog.names_of_makers = {}

for _, name in ipairs(catalog.STAGES) do
  local function maker(options, ...)
    check.no_options(...)
    return catalog.make(name, options)
  end
  catalog.public_stages[name] = maker
  catalog.names_of_makers[maker] = name
end

local stand_ins = {} ---@type table<maze.Stage, fun(): maze.Stage>

---Stands in for a stage until that is needed.
---@param name string
---@param options? table
---@return maze.Stage
local function later(name, options)
  local made
  local function make()
    made = made or catalog.make(name, options)
    return made
  end
  local function stand_in(...)
    return make()(...)
  end
  stand_ins[stand_in] = make
  return stand_in
end

---The stage that a function stands in for, or else the function itself.
---@param given maze.Stage
---@return maze.Stage
function catalog.resolve(given)
  return stand_ins[given] and stand_ins[given]() or given
end

local ends = later "ends"
local any_doors = later("doors", { in_halls = false })
local any_keys = later("keys", { in_halls = false })
local shortcuts = later("loops", { at = "shortcuts", braid = 0 })

-- Doors come before loops, while every passage of the route is the only way on. Keys come after them,
-- once it is known where the route runs.
catalog.STYLES = {
  halls = { later "halls", ends, later "doors", later "loops", later "keys" },
  maze = {
    later "maze",
    ends,
    any_doors,
    later("loops", { at = "dead_ends", braid = 0 }),
    any_keys,
  },
  dungeon = { later "dungeon", ends, any_doors, shortcuts, any_keys },
  cave = { later "cave", ends, any_doors, shortcuts, any_keys },
}

---The copies of those that scripts get, and may add their own to.
---@type table<string, maze.Stage[]>
catalog.public_styles = {}

for name, list in pairs(catalog.STYLES) do
  catalog.public_styles[name] = {}
  for i, stage in ipairs(list) do
    catalog.public_styles[name][i] = stage
  end
end

return catalog
