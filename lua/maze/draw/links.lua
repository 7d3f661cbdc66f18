-- Draws a Map's links: a curve between far tiles, and a short stroke over the edge between two that
-- touch. One that leads only one way has an arrowhead.
local links = require "maze.tiles.links"
local native = require "maze.base.native"

-- In tiles.
local LINE_WIDTH = 0.15
local DOOR_REACH = 0.3 -- on each side of the edge
local ARROWHEAD = 0.28 -- how far its barbs lie behind its tip, and to each side
local END_SIZE = 0.45 -- across the dot at each end of a curve

-- How far a curve's control point lies from the straight line, as a share of that line's length.
local BOW = 0.25

-- A pen holds its path until that is stroked, so many links are drawn in several goes.
local LINKS_PER_STROKE = 1024

---@param tile_x integer
---@param tile_y integer
---@param scale integer
---@return number x, number y in pixels
local function centre_of(tile_x, tile_y, scale)
  return (tile_x - 0.5) * scale, (tile_y - 0.5) * scale
end

---@param pen maze.Pen
---@param x number of the tip
---@param y number
---@param dx number the way that it points, of any length but 0
---@param dy number
---@param scale integer
local function add_arrowhead(pen, x, y, dx, dy, scale)
  local stretch = ARROWHEAD * scale / math.sqrt(dx * dx + dy * dy)
  local ahead_x = dx * stretch
  local ahead_y = dy * stretch
  pen:move(x - ahead_x - ahead_y, y - ahead_y + ahead_x)
  pen:line(x, y)
  pen:line(x - ahead_x + ahead_y, y - ahead_y - ahead_x)
end

---@param pen maze.Pen
---@param x number the middle of an edge
---@param y number
---@param step maze.Point which crosses it
---@param one_way boolean?
---@param scale integer
local function add_crossing(pen, x, y, step, one_way, scale)
  local reach_x = step.x * DOOR_REACH * scale
  local reach_y = step.y * DOOR_REACH * scale
  pen:move(x - reach_x, y - reach_y)
  pen:line(x + reach_x, y + reach_y)
  if one_way then add_arrowhead(pen, x + reach_x, y + reach_y, step.x, step.y, scale) end
end

---Across a wrap, the edge between two tiles is at both ends of the picture.
---@param pen maze.Pen
---@param link maze.KeptLink
---@param step maze.Point which it takes the place of
---@param scale integer
local function add_door(pen, link, step, scale)
  local x, y = centre_of(link.x, link.y, scale)
  add_crossing(pen, x + step.x * scale / 2, y + step.y * scale / 2, step, link.one_way, scale)
  if link.x + step.x == link.to_x and link.y + step.y == link.to_y then return end
  x, y = centre_of(link.to_x, link.to_y, scale)
  add_crossing(pen, x - step.x * scale / 2, y - step.y * scale / 2, step, link.one_way, scale)
end

---A quadratic Bézier curve that bows to its left, so that two opposite links lie apart. Its
---arrowhead is halfway, where no entity at its end can hide it.
---@param pen maze.Pen
---@param link maze.KeptLink
---@param look maze.Look
local function add_curve(pen, link, look)
  local x, y = centre_of(link.x, link.y, look.scale)
  local to_x, to_y = centre_of(link.to_x, link.to_y, look.scale)
  local dx = to_x - x
  local dy = to_y - y
  -- A curve stays in the picture if its control point does.
  local control_x = math.max(0, math.min(x + dx / 2 + dy * BOW, look.width))
  local control_y = math.max(0, math.min(y + dy / 2 - dx * BOW, look.height))
  pen:move(x, y)
  pen:curve(control_x, control_y, to_x, to_y)
  if not link.one_way then return end
  local halfway_x = (x + 2 * control_x + to_x) / 4
  local halfway_y = (y + 2 * control_y + to_y) / 4
  add_arrowhead(pen, halfway_x, halfway_y, dx, dy, look.scale)
end

---@param pen maze.Pen
---@param tile_x integer
---@param tile_y integer
---@param scale integer
local function add_dot(pen, tile_x, tile_y, scale)
  local x, y = centre_of(tile_x, tile_y, scale)
  pen:move(x, y)
  pen:line(x, y) -- a line's ends are round
end

---@param pen maze.Pen
---@param map maze.Map
---@param look maze.Look
return function(pen, map, look)
  local all = links.of(map)
  for first = 1, #all, LINKS_PER_STROKE do
    local far = {}
    for i = first, math.min(first + LINKS_PER_STROKE - 1, #all) do
      local steps = links.steps_along(map, all[i])
      for _, step in ipairs(steps) do
        add_door(pen, all[i], native.steps[step], look.scale)
      end
      if #steps == 0 then
        add_curve(pen, all[i], look)
        far[#far + 1] = all[i]
      end
    end
    pen:stroke(look.colors.link, math.max(1, look.scale * LINE_WIDTH))
    for _, link in ipairs(far) do
      add_dot(pen, link.x, link.y, look.scale)
      add_dot(pen, link.to_x, link.to_y, look.scale)
    end
    pen:stroke(look.colors.link, math.max(1, look.scale * END_SIZE))
  end
end
