-- Half blocks: two rows of tiles to a line, plain or in a terminal's colors.
local check = require "maze.base.check"
local entities = require "maze.tiles.entities"
local looks = require "maze.draw.look"
local palette = require "maze.draw.palette"
local preview = require "maze.base.preview"

---@param color integer
---@return string
local function channels(color)
  return ("2;%d;%d;%d"):format(
    math.floor(color / 65536),
    math.floor(color / 256) % 256,
    color % 256
  )
end

---@param thing any
---@param options table
---@return (fun(x: integer, y: integer): integer)? color_at
---@return maze.Map|string map or the reason why there is no solution
local function colorist(thing, options)
  local look, reason = looks.new(thing, options, true)
  if not look then
    return nil, reason --[[@as string]]
  end
  local map = look.subject --[[@as maze.Map]]
  local colors, heat, overlay = look.colors, look.heat, {}
  for _, point in ipairs(look.points) do
    overlay[point.y * map.width + point.x] = colors.solution
  end
  for _, entity in ipairs(entities.of(map)) do
    if map:walkable(entity.x, entity.y) then
      overlay[entity.y * map.width + entity.x] = palette.entity(colors, entity.kind)
    end
  end
  local function color_at(x, y)
    local step = heat and heat(x, y)
    return overlay[y * map.width + x]
      or step and palette.heat(step)
      or palette.tile(colors, map, map:get(x, y))
  end
  return color_at, map
end

---@param thing any
---@param options table
---@return string?, string?
return function(thing, options)
  if not check.flag(options.color, "color") then
    for _, name in ipairs { "solution", "heat", "colors" } do
      if options[name] then
        check.fail('%s needs color = true in blocks; "text" shows a solution without', name)
      end
    end
    local map = looks.map_of(thing, options.floor)
    return preview.blocks(map.width, map.height, function(x, y)
      return not map:walkable(x, y)
    end) .. "\n"
  end
  local style = { style = "tiles", floor = options.floor, solution = options.solution }
  style.heat, style.colors = options.heat, options.colors
  local color_at, map = colorist(thing, style)
  if not color_at then
    return nil, map --[[@as string]]
  end
  local lines = {}
  for y = 1, map.height, 2 do
    local line, upper, lower = {}, nil, nil
    for x = 1, map.width do
      local new_upper, new_lower = color_at(x, y), y < map.height and color_at(x, y + 1) or nil
      line[x] = (new_upper ~= upper and "\27[38;" .. channels(new_upper) .. "m" or "")
        .. (
          new_lower and new_lower ~= lower and "\27[48;" .. channels(new_lower) .. "m▀" or "▀"
        )
      upper, lower = new_upper, new_lower
    end
    lines[#lines + 1] = table.concat(line) .. "\27[0m\n"
  end
  return table.concat(lines)
end
