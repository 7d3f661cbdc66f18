-- Straight tunnels that make loops. Each joins two places between the same doors, so no door can be gone
-- around, and none touches other floor on its way.
local ground = require "maze.level.ground"
local stage = require "maze.level.stage"
local terrain = require "maze.tiles.terrain"

local tunnels = {}

tunnels.LONGEST = 5

---@class (private) maze.Tunnel: maze.Point the floor tile that it starts from
---@field step integer[] its direction
---@field length integer

---@class (private) maze.Digger
---@field find fun(x: integer, y: integer, step: integer[], longest: integer): maze.Tunnel? if one may be dug
---@field dig fun(tunnel: maze.Tunnel)

---Labels the parts of the floor that doors, and ground that needs something, keep apart.
---@param map maze.Map
---@return maze.RegionAt
local function find_zones(map)
  local zones = ground.sketch(map)
  for _, tile in ipairs(ground.barriers(map)) do
    if terrain.contains(map, tile.x, tile.y) then zones:set(tile.x, tile.y, terrain.WALL) end
  end
  for _, tile in ipairs(terrain.set_tiles(map)) do
    if terrain.needs(map, tile) then zones:set_kind(tile, { solid = true }) end
  end
  stage.pause()
  return (select(2, zones:regions()))
end

---@param map maze.Map
---@param width integer of a tunnel, which grows to the right or down from its first tile
---@return maze.Digger
function tunnels.digger(map, width)
  local walkable = terrain.walkable
  local zone_at = find_zones(map)
  stage.pause()
  local rock = ground.free_rock(map)

  ---The length of a tunnel one tile wide.
  local function measure(x, y, dx, dy, longest, zone)
    for length = 0, longest do
      x, y = x + dx, y + dy
      if walkable(map, x, y) then return length > 0 and zone_at(x, y) == zone and length or nil end
      local is_inside = x > 1 and y > 1 and x < map.width and y < map.height
      if not is_inside or rock:get(x, y) ~= terrain.WALL then return nil end
    end
  end

  local function find(x, y, step, longest)
    local dx, dy = step[1], step[2]
    local zone = zone_at(x, y)
    local length = zone and measure(x, y, dx, dy, longest, zone)
    if not length then return nil end
    local across_x, across_y = math.abs(dy), math.abs(dx)
    for lane = 1, width - 1 do
      local lane_x, lane_y = x + lane * across_x, y + lane * across_y
      if zone_at(lane_x, lane_y) ~= zone then return nil end
      if measure(lane_x, lane_y, dx, dy, longest, zone) ~= length then return nil end
    end
    for i = 1, length do
      local at_x, at_y = x + i * dx, y + i * dy
      if walkable(map, at_x - across_x, at_y - across_y) then return nil end
      if walkable(map, at_x + width * across_x, at_y + width * across_y) then return nil end
    end
    return { x = x, y = y, step = step, length = length }
  end

  local function dig(tunnel)
    local dx, dy = tunnel.step[1], tunnel.step[2]
    for i = 1, tunnel.length do
      for lane = 0, width - 1 do
        local x = tunnel.x + i * dx + lane * math.abs(dy)
        map:set(x, tunnel.y + i * dy + lane * math.abs(dx), terrain.FLOOR)
      end
    end
  end

  return { find = find, dig = dig }
end

return tunnels
