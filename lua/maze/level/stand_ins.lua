-- Functions that stand in for built-in stages, so that a stage's file is read only when it is needed.
local stand_ins = {}

---@type table<maze.Stage, { make: function, options?: table, made?: maze.Stage }>
local recipes = {}

---The functions of `maze.stages`, which are easily put into a list without being called.
---@type table<function, string>
stand_ins.names_of_makers = {}

---@param make fun(options?: table): maze.Stage
---@param options? table
---@return maze.Stage
function stand_ins.new(make, options)
  local function stand_in(...)
    return stand_ins.resolve(stand_in)(...)
  end
  recipes[stand_in] = { make = make, options = options }
  return stand_in
end

---The stage that a function stands in for, or else the function itself.
---@param given maze.Stage
---@return maze.Stage
function stand_ins.resolve(given)
  local recipe = recipes[given]
  if not recipe then return given end
  recipe.made = recipe.made or recipe.make(recipe.options)
  return recipe.made
end

return stand_ins
