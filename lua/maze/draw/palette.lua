-- Colors, as 0xRRGGBB. All that lies on the floor is light, so a picture still loads as its map.
local check = require "maze.base.check"

local palette = {}

palette.HEAT_STEPS = 48

local DEFAULTS = {
  wall = 0x1c1c24,
  floor = 0xffffff,
  solution = 0xff5a5a,
  stairs = 0x808090,
}
local NAMES = check.names "wall floor solution stairs entities"
local ENTITIES = {
  start = 0x2ecc71,
  exit = 0x409cff,
  key = 0xf0b400,
  door = 0xcd853f,
  enemy = 0xe66ee6,
}
local OTHER_ENTITY = 0x40c8c8
local NAMED = { black = 0, white = 0xffffff, gray = 0x808080, red = 0xff0000, green = 0x008000 }
NAMED.blue, NAMED.yellow, NAMED.orange, NAMED.purple = 0x0000ff, 0xffff00, 0xffa500, 0x800080
local HEAT = { { 255, 250, 200 }, { 175, 230, 170 }, { 115, 200, 215 }, { 150, 150, 235 } }

local function rgb(red, green, blue)
  return math.floor(red) * 65536 + math.floor(green) * 256 + math.floor(blue)
end

---@param text any
---@param name string|number
---@return integer
local function read_color(text, name)
  local hex = type(text) == "string" and text:match "^#(%x+)$" or ""
  local color = NAMED[text]
    or #hex == 6 and tonumber(hex, 16)
    or #hex == 3 and tonumber(hex:gsub(".", "%0%0"), 16)
  if not color then
    check.fail(
      'colors must be like "#c04" or "#cc0044", got %s for %s',
      check.describe(text),
      check.describe(name)
    )
  end
  return color --[[@as integer]]
end

---@param colors any the user's, by name or tile, and by kind under `entities`
---@return table
function palette.check(colors)
  local checked = setmetatable(
    { entities = setmetatable({}, { __index = ENTITIES }) },
    { __index = DEFAULTS }
  )
  for name, value in pairs(colors == nil and {} or check.type(colors, "colors", "table")) do
    if type(name) == "number" then
      checked[check.whole(name, "a tile in colors", 0, 255)] = read_color(value, name)
    elseif check.one_of(name, "a name in colors", NAMES) ~= "entities" then
      checked[name] = read_color(value, name)
    else
      for kind, text in pairs(check.type(value, "colors.entities", "table")) do
        checked.entities[kind] = read_color(text, kind)
      end
    end
  end
  return checked
end

---Other tiles than a plain floor and wall get a color each, dark if they are solid.
---@param colors table
---@param map maze.Map
---@param tile integer
---@return integer
function palette.tile(colors, map, tile)
  local solid = map:get_kind(tile).solid
  if colors[tile] then return colors[tile] end
  if tile == (solid and 1 or 0) then return solid and colors.wall or colors.floor end
  local base, mixed = solid and 20 or 150, tile * 105 % 256
  return rgb(base + mixed % 16 * 6, base + math.floor(mixed / 16) * 6, base + tile * 53 % 90)
end

---@param colors table
---@param kind string
---@return integer
function palette.entity(colors, kind)
  return colors.entities[kind] or kind:find "^stairs_" and colors.stairs or OTHER_ENTITY
end

---@param distance number
---@param farthest number
---@return integer step from 1 to HEAT_STEPS
function palette.heat_step(distance, farthest)
  return 1 + math.floor(distance / (farthest > 0 and farthest or 1) * (palette.HEAT_STEPS - 1))
end

---@param step integer
---@return integer
function palette.heat(step)
  local along = (step - 1) / (palette.HEAT_STEPS - 1) * (#HEAT - 1)
  local index = math.min(math.floor(along), #HEAT - 2)
  local near, far, part = HEAT[index + 1], HEAT[index + 2], along - index
  local function channel(i)
    return near[i] + (far[i] - near[i]) * part
  end
  return rgb(channel(1), channel(2), channel(3))
end

return palette
