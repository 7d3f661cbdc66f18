-- Loops for a level. Each joins two places between the same doors, so no door can be gone around.
local STEPS = require "maze.base.steps"
local loot = require "maze.level.stages.place"

local BLOCK, LONGEST_TUNNEL, LEAST_SAVING = 10, 5, 16

---Gives a function that finds the length of a straight tunnel from a tile, if one may be dug.
---@param map maze.Map
---@param doors maze.Point[]
---@return fun(x: integer, y: integer, step: integer[], longest: integer): integer?
local function surveyor(map, doors)
  local zones, rock = map:copy(), map:crop(2, 2, map.width - 2, map.height - 2)
  for _, door in ipairs(doors) do
    zones:set(door.x, door.y, 1)
  end
  for _, hall in ipairs(map.halls or {}) do
    if hall.prefab then rock:fill(hall.x - 1, hall.y - 1, hall.width, hall.height, 0) end
  end
  local _, zone_at = zones:regions()
  return function(x, y, step, longest)
    local zone, dx, dy = zone_at(x, y), step[1], step[2]
    for length = 0, zone and longest or -1 do
      x, y = x + dx, y + dy
      if map:walkable(x, y) then return length > 0 and zone_at(x, y) == zone and length or nil end
      local inside = x > 1 and y > 1 and x < map.width and y < map.height
      if not inside or rock:walkable(x - 1, y - 1) then return nil end
      if map:walkable(x + dy, y + dx) or map:walkable(x - dy, y - dx) then return nil end
    end
  end
end

local function dig(map, x, y, step, length)
  for i = 1, length do
    map:set(x + i * step[1], y + i * step[2], 0)
  end
end

---@param map maze.Map
---@param tunnel function
---@param share number
---@param rng maze.Rng
local function open_dead_ends(map, tunnel, share, rng)
  for y = 2, map.height - 1 do
    for x = 2, map.width - 1 do
      if loot.is_dead_end(map, x, y) and rng:float() < share then
        local first = rng:int(4)
        for turn = first, first + 3 do
          local step = STEPS[turn % 4 + 1]
          if tunnel(x, y, step, 1) then
            dig(map, x, y, step, 1)
            break
          end
        end
      end
    end
  end
end

---The tunnel from a block of the map that would save the longest walk.
---@param map maze.Map
---@param tunnel function
---@param distances maze.Field
---@return table?
local function best_shortcut(map, tunnel, distances, left, top)
  local best, most = nil, LEAST_SAVING
  for y = top, math.min(top + BLOCK - 1, map.height) do
    for x = left, math.min(left + BLOCK - 1, map.width) do
      for way = 2, 3 do
        local step = STEPS[way]
        local length = tunnel(x, y, step, LONGEST_TUNNEL)
        local beyond = length
          and distances:get(x + (length + 1) * step[1], y + (length + 1) * step[2])
        local saving = beyond and math.abs(beyond - distances:get(x, y)) / length
        if saving and saving > most then
          best, most = { x, y, step, length }, saving
        end
      end
    end
  end
  return best
end

---@param map maze.Map
---@param start maze.Point
---@param doors maze.Point[]
---@param plan table
---@param rng maze.Rng
return function(map, start, doors, plan, rng)
  local tunnel = surveyor(map, doors)
  if plan.style == "maze" then return open_dead_ends(map, tunnel, plan.braid, rng) end
  local distances = map:copy():distances { start } -- of a copy, so that digging doesn't renew it
  for top = 1, map.height, BLOCK do
    for left = 1, map.width, BLOCK do
      local cut = rng:float() < plan.braid and best_shortcut(map, tunnel, distances, left, top)
      if cut then dig(map, cut[1], cut[2], cut[3], cut[4]) end
    end
  end
end
