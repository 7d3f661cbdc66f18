-- The doors that wait for their keys, between a doors stage and the next keys stage.
local ground = require "maze.level.ground"

---Stages may have taken a door away, or given a copy of the Map, so it is known by its kind and id.
---@param map maze.Map
---@param door maze.Entity
---@return maze.Entity?
local function find_again(map, door)
  for _, entity in ipairs(map.entities) do
    if entity.kind == door.kind and entity.id == door.id then return entity end
  end
end

---An insertion sort by the steps from the start, which keeps the order of ties.
---@param map maze.Map
---@param doors maze.KeylessDoor[]
local function sort_along_route(map, doors)
  local field = map:reach(assert(map:find "start"), ground.walker(map))
  local function steps_to(index)
    return field:get(doors[index].door.x, doors[index].door.y) or math.huge
  end
  for last = 2, #doors do
    local index = last
    while index > 1 and steps_to(index) < steps_to(index - 1) do
      doors[index - 1], doors[index] = doors[index], doors[index - 1]
      index = index - 1
    end
  end
end

---Takes the waiting doors that are still on the Map, in the order in which the player meets them.
---@param map maze.Map
---@param options maze.StageOptions
---@return maze.KeylessDoor[]
return function(map, options)
  local doors = {}
  for _, waiting in ipairs(options.done.doors or {}) do
    local door = find_again(map, waiting.door)
    if door then doors[#doors + 1] = { door = door, lock = waiting.lock } end
  end
  if options.done.mixed_doors and map:find "start" then sort_along_route(map, doors) end
  options.done.doors = nil
  options.done.mixed_doors = nil
  return doors
end
