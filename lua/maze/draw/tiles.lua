-- Draws a Map: a square for each tile.
local data = require "maze.base.data"
local entities = require "maze.tiles.entities"
local maps = require "maze.tiles.map"
local palette = require "maze.draw.palette"
local terrain = require "maze.tiles.terrain"

---@param map maze.Map
---@param heat maze.Heat
---@return maze.Map steps of heat, and 0 where there is none
---@return table<integer, integer> colors
local function heat_layer(map, heat)
  local layer, colors = maps.new(map.width, map.height, 0), {}
  for y = 1, map.height do
    for x = 1, map.width do
      layer:set(x, y, heat(x, y) or 0)
    end
  end
  for step = 1, palette.HEAT_STEPS do
    colors[step] = palette.heat(step)
  end
  return layer, colors
end

---@param entity maze.Entity
---@return string
local function caption(entity)
  local named, parts = {}, { entity.kind }
  for key, value in pairs(entity) do
    local shown = type(value) == "string" and value
      or type(value) == "number" and value - value == 0 and data.numeral(value)
      or type(value) == "boolean" and tostring(value)
    if type(key) == "string" and key ~= "kind" and key ~= "x" and key ~= "y" then
      named[key] = shown or nil
    end
  end
  for _, key in ipairs(data.sorted_keys(named)) do
    parts[#parts + 1] = key .. ": " .. named[key]
  end
  return table.concat(parts, ", ")
end

---@param pen maze.Pen
---@param map maze.Map
---@param look maze.Look
---@return table<integer, integer> colors by tile
return function(pen, map, look)
  local scale, colors = look.scale, {}
  for _, tile in ipairs(terrain.census(map)) do
    colors[tile] = palette.tile(look.colors, map, tile)
  end
  pen:tiles(map, scale, colors)
  if look.heat then
    local layer, heat_colors = heat_layer(map, look.heat)
    pen:tiles(layer, scale, heat_colors)
  end
  local previous
  for _, point in ipairs(look.points or {}) do
    local x, y = (point.x - 0.5) * scale, (point.y - 0.5) * scale
    local near = previous
      and math.max(math.abs(point.x - previous.x), math.abs(point.y - previous.y)) <= 1
    if not near then pen:move(x, y) end
    pen:line(x, y)
    previous = point
  end
  pen:stroke(look.colors.solution, math.max(1, scale * 0.45))
  for _, entity in ipairs(look.entities and entities.of(map) or {}) do
    -- In a small tile a mark would hide what kind it is, from the eye and from maze.load.
    local has_room = scale > 4 or map:get(entity.x, entity.y) == 0
    if has_room and terrain.contains(map, entity.x, entity.y) then
      local x, y, color =
        (entity.x - 0.5) * scale, (entity.y - 0.5) * scale, palette.entity(look.colors, entity.kind)
      pen:mark(
        x,
        y,
        scale > 4 and math.min(scale * 0.42, scale / 2 - 0.6) or math.max(0.5, scale * 0.42),
        color,
        caption(entity),
        entity.kind == "door"
      )
    end
  end
  return colors
end
