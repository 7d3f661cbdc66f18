-- Functions that stand in for built-in stages, so that a stage's file is read only when it is needed.
local stand_ins = {}

local makers = {} ---@type table<maze.Stage, fun(): maze.Stage>

---The functions of `maze.stages`, which are easily put into a list without being called.
---@type table<function, string>
stand_ins.names_of_makers = {}

---@param make fun(options?: table): maze.Stage
---@param options? table
---@return maze.Stage
function stand_ins.new(make, options)
  local made
  local function make_once()
    made = made or make(options)
    return made
  end
  local function stand_in(...)
    return make_once()(...)
  end
  makers[stand_in] = make_once
  return stand_in
end

---The stage that a function stands in for, or else the function itself.
---@param given maze.Stage
---@return maze.Stage
function stand_ins.resolve(given)
  return makers[given] and makers[given]() or given
end

return stand_ins
