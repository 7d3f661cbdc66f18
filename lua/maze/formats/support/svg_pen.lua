-- SVG: a pen that writes elements.
local check = require "maze.base.check"
local classes = require "maze.base.classes"
local data = require "maze.base.data"
local geometry = require "maze.draw.geometry"
local looks = require "maze.draw.look"
local native = require "maze.base.native"
local terrain = require "maze.tiles.terrain"
local xml = require "maze.formats.support.xml"

---@class (private) maze.SvgPen: maze.Pen
---@field elements string[]
---@field path string[]
---@field background integer
---@field tiled? boolean a layer of tiles hides the background
local Pen = classes.new "SVG pen"

local MAX_TILES = 16777216
local PARTS_PER_PATH = 20000 -- XML parsers limit the length of an attribute

local DECIMALS = { [0] = "" }
for cents = 1, 99 do
  DECIMALS[cents] = (".%02d"):format(cents):gsub("0$", "")
end

---Without %f, whose point follows the locale.
---@param number number
---@return string
local function length(number)
  local cents = math.floor(number * 100 + 0.5)
  local size = math.abs(cents)
  return (cents < 0 and "-%d%s" or "%d%s"):format(math.floor(size / 100), DECIMALS[size % 100])
end

---@param command string
function Pen:go(command, x, y)
  self.path[#self.path + 1] = command .. length(x) .. " " .. length(y)
end

function Pen:move(x, y)
  self:go("M", x, y)
end

function Pen:line(x, y)
  self:go("L", x, y)
end

function Pen:arc(x, y, radius, from, to)
  local dx, dy = geometry.around(radius, to)
  self:go(
    ("A%s %s 0 0 %d "):format(length(radius), length(radius), to > from and 1 or 0),
    x + dx,
    y + dy
  )
end

---@param attributes string
function Pen:flush(attributes)
  local path, first = self.path, 1
  while path[first] do
    local last = math.min(first + PARTS_PER_PATH, #path)
    while path[last + 1] and not path[last + 1]:find "^M" do
      if last > first + 2 * PARTS_PER_PATH and path[last]:find "^L" then break end
      last = last + 1
    end
    -- A line that is cut in two goes on from where it was.
    local lead = path[first]:find "^M" and "" or "M" .. path[first - 1]:sub(2)
    self.elements[#self.elements + 1] = ('<path %s d="%s%s"/>'):format(
      attributes,
      lead,
      table.concat(path, "", first, last)
    )
    first = last + 1
  end
  self.path = {}
end

function Pen:fill(color)
  -- The hairline hides the seams between rooms of different colors.
  self:flush(('fill="#%06x" stroke="#%06x" stroke-width="0.5"'):format(color, color))
end

function Pen:stroke(color, width)
  self:flush(('stroke="#%06x" stroke-width="%s"'):format(color, length(width)))
end

function Pen:tiles(map, scale, colors)
  for _, tile in ipairs(data.sorted_keys(colors)) do
    local only = ("."):rep(tile) .. "#" .. ("."):rep(255 - tile)
    for y = 1, (self.tiled or colors[tile] ~= self.background) and map.height or 0 do
      for x, after in native.translate(terrain.row(map, y), only):gmatch "()#+()" do
        self.path[#self.path + 1] = ("M%d %dh%dv1H%dz"):format(x - 1, y - 1, after - x, x - 1)
      end
    end
    self:flush(
      ('fill="#%06x" transform="scale(%d)" shape-rendering="crispEdges"'):format(
        colors[tile],
        scale
      )
    )
  end
  self.tiled = true
end

function Pen:mark(x, y, radius, color, caption, square)
  local name, size = square and "rect" or "circle", length(2 * radius)
  local place = square
      and ('x="%s" y="%s" width="%s" height="%s"'):format(
        length(x - radius),
        length(y - radius),
        size,
        size
      )
    or ('cx="%s" cy="%s" r="%s"'):format(length(x), length(y), length(radius))
  self.elements[#self.elements + 1] = ('<%s %s fill="#%06x"><title>%s</title></%s>'):format(
    name,
    place,
    color,
    (xml.escape(caption)),
    name
  )
end

---@param thing any
---@param options table
---@return string? svg
---@return string? reason
return function(thing, options)
  local look, reason = looks.new(thing, options, false)
  if not look then return nil, reason end
  if look.style == "tiles" and look.subject.width * look.subject.height > MAX_TILES then
    local format = "an SVG may have %d (2^24) tiles, got %d by %d; a PNG holds more"
    check.fail(format, MAX_TILES, look.subject.width, look.subject.height)
  end
  local size = ('width="%s" height="%s"'):format(
    data.numeral(look.width),
    data.numeral(look.height)
  )
  local pen = setmetatable({ path = {}, background = look.colors.floor }, Pen)
  pen.elements = {
    ('<svg xmlns="http://www.w3.org/2000/svg" %s viewBox="0 0 %s %s"'):format(
      size,
      data.numeral(look.width),
      data.numeral(look.height)
    ) .. ' fill="none" stroke-linecap="round" stroke-linejoin="round">',
    ('<rect %s fill="#%06x"/>'):format(size, look.colors.floor),
  }
  looks.draw(pen, look)
  return table.concat(pen.elements, "\n") .. "\n</svg>\n"
end
