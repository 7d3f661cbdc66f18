-- A pen that writes SVG elements.
local classes = require "maze.base.classes"
local data = require "maze.base.data"
local geometry = require "maze.draw.geometry"
local terrain = require "maze.tiles.terrain"
local unicode = require "maze.formats.support.unicode"
local xml = require "maze.formats.support.xml"

local pens = {}

-- libxml2 allows an attribute or a text 10,000,000 bytes (XML_MAX_TEXT_LENGTH). A path of twice so
-- many commands, and a caption in which every byte is escaped, both stay far below that.
local COMMANDS_PER_PATH = 20000
local MAX_CAPTION_BYTES = 100000

-- A mark with a caption is two elements, and a document may have a million in all.
local MAX_CAPTIONED_MARKS = 490000

---@class (private) maze.SvgMark
---@field x number
---@field y number
---@field radius number
---@field color integer
---@field caption string
---@field is_square boolean

---A mark that is a polygon.
---@class (private) maze.SvgFigure
---@field path string
---@field color integer
---@field caption string

---@class (private) maze.SvgPen: maze.Pen
---@field private document maze.SvgDocument
---@field private commands string[] of the path that is being built
---@field private marks (maze.SvgMark|maze.SvgFigure)[] that wait until it is known how many they are
---@field private background? integer its color, until a layer of tiles has covered it
local Pen = classes.new "SVG pen"

---@param document maze.SvgDocument
---@param background integer the color that the document has so far
---@return maze.SvgPen
function pens.new(document, background)
  local pen = { document = document, commands = {}, marks = {}, background = background }
  return setmetatable(pen, Pen)
end

local DECIMALS = { [0] = "" }
for hundredths = 1, 99 do
  DECIMALS[hundredths] = (".%02d"):format(hundredths):gsub("0$", "")
end

---A number to two decimals. It is made without %f, whose point follows the locale.
---@param number number
---@return string
local function decimal(number)
  local hundredths = math.floor(number * 100 + 0.5)
  local size = math.abs(hundredths)
  local format = hundredths < 0 and "-%d%s" or "%d%s"
  return format:format(math.floor(size / 100), DECIMALS[size % 100])
end

---@param x number
---@param y number
---@return string
local function pair(x, y)
  return decimal(x) .. " " .. decimal(y)
end

---Where the element that begins at `first` ends: before a move if one comes soon enough, and
---otherwise after a straight line. Only an open line is ever that long, so no filled shape is cut.
---@param commands string[]
---@param first integer
---@return integer last
local function end_of_element(commands, first)
  local last = math.min(first + COMMANDS_PER_PATH, #commands)
  while last < #commands and not commands[last + 1]:find "^M" do
    if last > first + 2 * COMMANDS_PER_PATH and commands[last]:find "^L" then break end
    last = last + 1
  end
  return last
end

---Adds a path, as several elements if it is long.
---@param document maze.SvgDocument
---@param commands string[]
---@param attributes string
local function add_path(document, commands, attributes)
  local first = 1
  while first <= #commands do
    local last = end_of_element(commands, first)
    local path = table.concat(commands, "", first, last)
    if not path:find "^M" then -- a line that was cut in two goes on from where it was
      path = "M" .. commands[first - 1]:sub(2) .. path
    end
    document:add(('<path %s d="%s"/>'):format(attributes, path), 1)
    first = last + 1
  end
end

-- Marks

---@param mark maze.SvgMark|maze.SvgFigure
---@return string
local function captioned_mark(mark)
  local caption = xml.escape(unicode.shorten(mark.caption, MAX_CAPTION_BYTES))
  local rest = ('fill="#%06x"><title>%s</title>'):format(mark.color, caption)
  if mark.path then return ('<path d="%s" %s</path>'):format(mark.path, rest) end
  if not mark.is_square then
    local format = '<circle cx="%s" cy="%s" r="%s" %s</circle>'
    return format:format(decimal(mark.x), decimal(mark.y), decimal(mark.radius), rest)
  end
  local left = decimal(mark.x - mark.radius)
  local top = decimal(mark.y - mark.radius)
  local side = decimal(2 * mark.radius)
  local format = '<rect x="%s" y="%s" width="%s" height="%s" %s</rect>'
  return format:format(left, top, side, side, rest)
end

---@param mark maze.SvgMark
---@return string commands
local function outline_of(mark)
  local radius = decimal(mark.radius)
  local side = decimal(2 * mark.radius)
  if mark.is_square then
    local corner = pair(mark.x - mark.radius, mark.y - mark.radius)
    return ("M%sh%sv%sh-%sz"):format(corner, side, side, side)
  end
  local half_turn = ("a%s %s 0 0 0 "):format(radius, radius)
  local leftmost = pair(mark.x - mark.radius, mark.y)
  return ("M%s%s%s 0%s-%s 0"):format(leftmost, half_turn, side, half_turn, side)
end

---Adds marks of one size without their captions, as a path for each shape and color. That changes
---their order, so those that a later mark hides are left out. What remains at a place is at most a
---square with a circle on it. Figures lie under both.
---@param document maze.SvgDocument
---@param marks (maze.SvgMark|maze.SvgFigure)[]
local function add_merged_marks(document, marks)
  local figures = {} ---@type table<integer, string[]> outlines by color
  local squares = {} ---@type table<integer, string[]>
  local circles = {} ---@type table<integer, string[]>
  local covers = {} ---@type table<string, maze.SvgMark> by place, the largest of the later marks
  local function add(by_color, color, outline)
    by_color[color] = by_color[color] or {}
    table.insert(by_color[color], outline)
  end
  local function add_unless_hidden(mark)
    local place = pair(mark.x, mark.y)
    local cover = covers[place]
    if not cover or (mark.is_square and not cover.is_square) then
      covers[place] = mark
      add(mark.is_square and squares or circles, mark.color, outline_of(mark))
    end
  end
  for i = #marks, 1, -1 do
    local mark = marks[i]
    if mark.path then
      add(figures, mark.color, mark.path)
    else
      add_unless_hidden(mark)
    end
  end
  for _, by_color in ipairs { figures, squares, circles } do
    for _, color in ipairs(data.sorted_keys(by_color)) do
      add_path(document, by_color[color], ('fill="#%06x"'):format(color))
    end
  end
end

function Pen:figure(outline, color, caption)
  local corners = {}
  for i = 1, #outline, 2 do
    corners[#corners + 1] = pair(outline[i], outline[i + 1])
  end
  local path = "M" .. table.concat(corners, "L") .. "z"
  self.marks[#self.marks + 1] = { path = path, color = color, caption = caption }
end

function Pen:mark(x, y, radius, color, caption, is_square)
  self.marks[#self.marks + 1] =
    { x = x, y = y, radius = radius, color = color, caption = caption, is_square = is_square }
end

---Adds the marks that wait. Call it after the last drawing.
function Pen:flush()
  if not self.marks[1] then return end
  if #self.marks > MAX_CAPTIONED_MARKS then
    add_merged_marks(self.document, self.marks)
  else
    for _, mark in ipairs(self.marks) do
      self.document:add(captioned_mark(mark), 2)
    end
  end
  self.marks = {}
end

-- Paths

function Pen:move(x, y)
  self.commands[#self.commands + 1] = "M" .. pair(x, y)
end

function Pen:line(x, y)
  self.commands[#self.commands + 1] = "L" .. pair(x, y)
end

function Pen:arc(x, y, radius, from, to)
  local dx, dy = geometry.around(radius, to)
  local sweep = to > from and 1 or 0
  local command = ("A%s 0 0 %d %s"):format(pair(radius, radius), sweep, pair(x + dx, y + dy))
  self.commands[#self.commands + 1] = command
end

function Pen:curve(control_x, control_y, x, y)
  self.commands[#self.commands + 1] = "Q" .. pair(control_x, control_y) .. " " .. pair(x, y)
end

---@private
---@param attributes string
function Pen:end_path(attributes)
  self:flush()
  add_path(self.document, self.commands, attributes)
  self.commands = {}
end

function Pen:fill(color)
  -- The hairline hides the seams between rooms of different colors.
  self:end_path(('fill="#%06x" stroke="#%06x" stroke-width="0.5"'):format(color, color))
end

function Pen:stroke(color, width)
  self:end_path(('stroke="#%06x" stroke-width="%s"'):format(color, decimal(width)))
end

-- Tiles

-- For each tile, a pattern that matches any other. Lua 5.1 allows no zero byte in a pattern.
local ANY_OTHER = { [0] = "[\1-\255]" }
for tile = 1, terrain.LAST_TILE do
  local escaped = string.char(tile):gsub("[%^%]%%%-]", "%%%0")
  ANY_OTHER[tile] = "[^" .. escaped .. "]"
end

---Run-length encoding: adds a rectangle for each run of equal tiles in a row.
---@param map maze.Map
---@param rectangles table<integer, string[]> by tile; other tiles are left out
local function gather_runs(map, rectangles)
  for y = 1, map.height do
    local row = terrain.row(map, y)
    local x = 1
    while x <= #row do
      local tile = row:byte(x)
      local after = row:find(ANY_OTHER[tile], x) or #row + 1
      local list = rectangles[tile]
      if list then list[#list + 1] = ("M%d %dh%dv1H%dz"):format(x - 1, y - 1, after - x, x - 1) end
      x = after
    end
  end
end

function Pen:tiles(map, scale, colors)
  self:flush()
  local rectangles = {}
  for tile, color in pairs(colors) do
    if color ~= self.background then rectangles[tile] = {} end
  end
  gather_runs(map, rectangles)
  for _, tile in ipairs(data.sorted_keys(rectangles)) do
    local format = 'fill="#%06x" transform="scale(%d)" shape-rendering="crispEdges"'
    add_path(self.document, rectangles[tile], format:format(colors[tile], scale))
  end
  self.background = nil
end

return pens
