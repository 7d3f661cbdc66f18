-- How links follow their tiles to another Map, and how a wrap that can't follow becomes links.
-- Nothing here changes a Map.
local links = require "maze.tiles.links"
local native = require "maze.base.native"
local terrain = require "maze.tiles.terrain"
local transforms = require "maze.tiles.transforms"

local moved_links = {}

---@param link maze.KeptLink
---@param x integer
---@param y integer
---@param to_x integer
---@param to_y integer
---@return maze.KeptLink
local function with_ends(link, x, y, to_x, to_y)
  return { x = x, y = y, to_x = to_x, to_y = to_y, one_way = link.one_way, cost = link.cost }
end

---@param link maze.KeptLink
---@param target maze.Terrain
---@param transform maze.Transform
---@return maze.KeptLink? landed nil if an end falls outside the target
local function land(link, target, transform)
  local x, y = transforms.tile(transform, link.x, link.y)
  local to_x, to_y = transforms.tile(transform, link.to_x, link.to_y)
  if not (terrain.contains(target, x, y) and terrain.contains(target, to_x, to_y)) then
    return nil
  end
  return with_ends(link, x, y, to_x, to_y)
end

---Where a tile's edge lies within the square that it has become, along one axis.
---@param direction integer -1, 0 or 1: where a step across that edge goes on this axis
---@param along integer from 0: the place on the edge
---@param size integer of the square
---@return integer offset from 0
local function edge_offset(direction, along, size)
  if direction == 0 then return along end
  return direction > 0 and size - 1 or 0
end

---Adds a link for each pair of tiles along the edge that a scaled step crosses.
---@param moved maze.KeptLink[]
---@param link maze.KeptLink
---@param step integer which it takes the place of
---@param target maze.Terrain
---@param transform maze.Transform
local function cover_edge(moved, link, step, target, transform)
  local left, top, size = transform(link.x, link.y, 1, 1)
  links.check_count(#moved + size)
  for along = 0, size - 1 do
    local x = left + edge_offset(native.steps[step].x, along, size)
    local y = top + edge_offset(native.steps[step].y, along, size)
    moved[#moved + 1] = with_ends(link, x, y, native.step(target, x, y, step))
  end
end

---The links of `source` whose ends both land on `target`. Where tiles grow, a link between two that
---touch covers all of their shared edge, or a one-way door could be walked around.
---@param source maze.Terrain
---@param target maze.Terrain if tiles grow, it has the wrap of `source` and is not turned
---@param transform maze.Transform
---@return maze.KeptLink[]
function moved_links.of(source, target, transform)
  local _, _, tile_size = transform(1, 1, 1, 1)
  local moved = {}
  for _, link in ipairs(links.of(source)) do
    local steps = tile_size > 1 and links.steps_along(source, link) or {}
    for _, step in ipairs(steps) do
      cover_edge(moved, link, step, target, transform)
    end
    if #steps == 0 then moved[#moved + 1] = land(link, target, transform) end
  end
  return moved
end

---Whether the step across a wrap can be walked, and no link has taken its place.
---@param map maze.Terrain
---@param step maze.KeptLink
---@return boolean
local function is_open(map, step)
  local x, y, to_x, to_y = step.x, step.y, step.to_x, step.to_y
  if not (terrain.walkable(map, x, y) and terrain.walkable(map, to_x, to_y)) then return false end
  return not (links.leads(map, x, y, to_x, to_y) or links.leads(map, to_x, to_y, x, y))
end

---Adds links for the steps between two opposite edges of a map.
---@param moved maze.KeptLink[]
---@param source maze.Terrain
---@param target maze.Terrain
---@param transform maze.Transform
---@param edge maze.Rectangle the first column or row
---@param dx integer how far the last is from it
---@param dy integer
local function bridge_edges(moved, source, target, transform, edge, dx, dy)
  if dx + dy == 0 then return end -- it wraps onto itself
  if not terrain.overlaps(target, transform(1, 1, edge.width, edge.height)) then return end
  if not terrain.overlaps(target, transform(1 + dx, 1 + dy, edge.width, edge.height)) then
    return
  end
  for y = 1, edge.height do
    for x = 1, edge.width do
      local step = { x = x, y = y, to_x = x + dx, to_y = y + dy }
      local landed = is_open(source, step) and land(step, target, transform)
      if landed and #links.steps_along(target, landed) == 0 then
        links.check_count(#moved + 1)
        moved[#moved + 1] = landed
      end
    end
  end
end

---Links in place of the wrap of `source`: one between each two walkable tiles that touched across
---it, if both land on `target` and don't touch there.
---@param source maze.Terrain
---@param target maze.Terrain
---@param transform maze.Transform
---@param kept? maze.Wrap as much of the wrap as is known to need none
---@return maze.KeptLink[]
function moved_links.for_wrap(source, target, transform, kept)
  local wrap = terrain.wrap_of(source)
  local moved = {}
  if wrap and not kept then
    local column = { x = 1, y = 1, width = 1, height = source.height }
    bridge_edges(moved, source, target, transform, column, source.width - 1, 0)
  end
  if wrap == "torus" and kept ~= "torus" then
    local row = { x = 1, y = 1, width = source.width, height = 1 }
    bridge_edges(moved, source, target, transform, row, 0, source.height - 1)
  end
  return moved
end

return moved_links
