-- Straight tunnels that make loops. Each joins two places between the same doors, so no door can be gone
-- around, and none touches other floor on its way. src/layout/tunnel.c measures them.
local ground = require "maze.level.ground"
local native = require "maze.base.native"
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
---@return table labels
local function find_zones(map)
  stage.pause()
  local zones = ground.sketch(map)
  for _, tile in ipairs(ground.barriers(map)) do
    if terrain.contains(map, tile.x, tile.y) then zones:set(tile.x, tile.y, terrain.WALL) end
  end
  -- A link that leads one way may be a door too.
  for _, link in ipairs(map.links) do
    if link.one_way then zones:set(link.from.x, link.from.y, terrain.WALL) end
  end
  for _, tile in ipairs(terrain.set_tiles(map)) do
    if terrain.needs(map, tile) then zones:set_kind(tile, { solid = true }) end
  end
  stage.pause()
  return (native.regions(zones))
end

---@param map maze.Map
---@param width integer of a tunnel, which grows to the right or down from its first tile
---@return maze.Digger
function tunnels.digger(map, width)
  local zones = find_zones(map)
  stage.pause()
  local rock = ground.free_rock(map)

  local function find(x, y, step, longest)
    local length = native.tunnel_length(map, rock, zones, width, x, y, step[1], step[2], longest)
    return length and { x = x, y = y, step = step, length = length }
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
