-- PNG and GIF: a pen that draws on a canvas of the tools package.
local carvers = require "maze.rooms.carver"
local check = require "maze.base.check"
local classes = require "maze.base.classes"
local codec = require "maze.formats.support.codecs"
local geometry = require "maze.draw.geometry"
local grids = require "maze.rooms.grid"
local looks = require "maze.draw.look"
local maps = require "maze.tiles.map"
local mazes = require "maze.rooms.maze"
local notes = require "maze.formats.support.png_note"
local palette = require "maze.draw.palette"
local terrain = require "maze.tiles.terrain"
local tiles = require "maze.rooms.maze_tiles"

---@class (private) maze.RasterPen: maze.Pen
---@field canvas table
---@field paths number[][] each x, y, x, y...
local Pen = classes.new "raster pen"

local raster = {}

local MAX_PIXELS, MAX_GIF_SIDE, MAX_GIF_PIXELS = 134217728, 65535, 16777216
local MAX_FRAMES, MIN_FRAMES, FRAME_DELAY, LAST_DELAY = 120, 8, 5, 250 -- delays in 1/100 s

function Pen:move(x, y)
  self.paths[#self.paths + 1] = { x, y }
end

function Pen:line(x, y)
  local path = self.paths[#self.paths]
  path[#path + 1], path[#path + 2] = x, y
end

function Pen:arc(x, y, radius, from, to)
  -- Chords that stray from the arc by a tenth of a pixel at most.
  local chords = math.max(1, math.ceil(math.abs(to - from) * 7 * math.sqrt(radius)))
  for i = 1, chords do
    local dx, dy = geometry.around(radius, from + (to - from) * i / chords)
    self:line(x + dx, y + dy)
  end
end

function Pen:fill(color)
  for _, path in ipairs(self.paths) do
    self.canvas:fill(path, color)
  end
  self.paths = {}
end

function Pen:stroke(color, width)
  self.canvas:stroke(self.paths, color, width)
  self.paths = {}
end

function Pen:tiles(map, scale, colors)
  local rows = {}
  for y = 1, map.height do
    rows[y] = terrain.row(map, y)
  end
  self.canvas:draw_tiles(table.concat(rows), scale, colors)
end

function Pen:mark(x, y, radius, color, _, square)
  local left, top, right, bottom = x - radius, y - radius, x + radius, y + radius
  if square then
    return self.canvas:fill({ left, top, right, top, right, bottom, left, bottom }, color)
  end
  self.canvas:stroke({ { x, y, x, y } }, color, 2 * radius)
end

---@param tools table
---@param look maze.Look
---@param smooth boolean
---@return table canvas
---@return table<integer, integer>? colors by tile
local function paint(tools, look, smooth)
  local canvas = tools.canvas(look.width, look.height, look.colors.floor, smooth)
  return canvas, looks.draw(setmetatable({ canvas = canvas, paths = {} }, Pen), look)
end

---@param look maze.Look
---@param name string
---@param limit integer
local function check_pixels(look, name, limit)
  if 1.0 * look.width * look.height <= limit then return end
  check.fail(
    "a %s may have %d pixels, got %.0f by %.0f; try a smaller scale",
    name,
    limit,
    look.width,
    look.height
  )
end

---@param thing any
---@param options table
---@return string? png
---@return string? reason
function raster.png(thing, options)
  local tools = codec("png", "PNG", "save as SVG")
  local look, reason = looks.new(thing, options, true)
  if not look then return nil, reason end
  check_pixels(look, "PNG", MAX_PIXELS)
  local canvas, colors = paint(tools, look, true)
  local map = look.subject --[[@as maze.Map]]
  for _, tile in ipairs(colors and terrain.set_tiles(map) or {}) do
    colors[tile] = palette.tile(look.colors, map, tile)
  end
  return canvas:png(colors and notes.write(map, look.scale, colors) or notes.LINES)
end

---A Maze that was carved as the thing was, if that is known.
---@param thing any
---@param look maze.Look
---@return maze.Maze?
local function origin_of(thing, look)
  if mazes.is(thing) then return thing end
  local map = look.subject --[[@as maze.Map]]
  local seed = grids.seed_of(thing)
  if not seed or map.width % 2 == 0 or map.height % 2 == 0 or map.width < 3 or map.height < 3 then
    return nil
  end
  local m = mazes.new { width = (map.width - 1) / 2, height = (map.height - 1) / 2, seed = seed }
  local again = m:map()
  for y = 1, map.height do
    if terrain.row(again, y) ~= terrain.row(map, y) then return nil end
  end
  return m
end

---Calls `show` with the look of the maze at even stages of its carving, before the last.
---@param m maze.Maze
---@param final maze.Look
---@param frames integer
---@param show fun(look: maze.Look)
local function each_stage(m, final, frames, show)
  local rehearsal = m:replay()
  repeat
  until not rehearsal:step(4096)
  local carver, changes = m:replay(), carvers.change_count(rehearsal)
  local look =
    { subject = carver.maze, style = final.style, colors = final.colors, floor = final.floor }
  look.width, look.height, look.scale, look.thickness =
    final.width, final.height, final.scale, final.thickness
  frames = math.min(frames - 1, changes)
  for frame = 0, frames - 1 do
    local goal = math.floor(changes * frame / frames)
    repeat
    until carvers.change_count(carver) >= goal
      or not carver:step(math.min(goal - carvers.change_count(carver), 4096))
    look.unfinished = carvers.hides_fresh_rooms(carver)
    if look.style == "tiles" then
      look.subject =
        maps.adopt(terrain.of_tiles(tiles.draw(carver.maze, look.floor or 1, look.unfinished)))
    end
    show(look --[[@as maze.Look]])
  end
end

---@param thing any
---@param options table
---@return string? gif
---@return string? reason
function raster.gif(thing, options)
  local tools = codec("gif", "GIF")
  local look, reason = looks.new(thing, options, true)
  if not look then return nil, reason end
  check_pixels(look, "GIF", MAX_GIF_PIXELS)
  if math.max(look.width, look.height) > MAX_GIF_SIDE then
    check.fail(
      "a GIF may be %d pixels wide and high, got %d by %d",
      MAX_GIF_SIDE,
      look.width,
      look.height
    )
  end
  -- Large pictures get fewer frames, and lines cost more to draw than tiles.
  local effort = look.style == "lines" and mazes.room_count(look.subject) * 400
    or look.width * look.height
  local usual = math.max(MIN_FRAMES, math.min(MAX_FRAMES, math.floor(1e8 / effort)))
  local frames = check.whole_or(options.frames, "frames", 1, 1000, usual)
  local delay = math.max(FRAME_DELAY, math.floor(400 / frames))
  local film, m = tools.film(), origin_of(thing, look)
  if not m and options.frames then
    check.fail "frames needs something that can be carved again, such as a Maze from maze.new"
  end
  if m and frames > 1 then
    each_stage(m, look, frames, function(stage)
      film.add((paint(tools, stage, false)), math.min(delay, 40))
    end)
  end
  film.add((paint(tools, look, false)), LAST_DELAY)
  return film.finish()
end

return raster
