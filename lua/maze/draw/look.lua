-- Checks the options of a picture, and settles what is to be drawn and how large.
local check = require "maze.base.check"
local draw_tiles = require "maze.draw.tiles"
local maps = require "maze.tiles.map"
local mazes = require "maze.rooms.maze"
local overlays = require "maze.draw.overlays"
local palette = require "maze.draw.palette"
local rooms = require "maze.draw.rooms"

---What pictures are drawn with, in pixels. A path is built by `move`, `line` and `arc`, and then
---used up by `fill` or `stroke`.
---@class (private) maze.Pen
---@field move fun(self: maze.Pen, x: number, y: number)
---@field line fun(self: maze.Pen, x: number, y: number)
---@field arc fun(self: maze.Pen, x: number, y: number, radius: number, from: number, to: number)
---@field fill fun(self: maze.Pen, color: integer)
---@field stroke fun(self: maze.Pen, color: integer, width: number)
---@field tiles fun(self: maze.Pen, map: maze.Map, scale: integer, colors: table<integer, integer>)
---@field mark fun(self: maze.Pen, x: number, y: number, radius: number, color: integer, caption: string, square: boolean)

---@class (private) maze.Look
---@field subject maze.Map|maze.Maze
---@field style "tiles"|"lines"
---@field width integer in pixels
---@field height integer
---@field scale integer
---@field thickness number
---@field colors table
---@field floor? integer the only one that is drawn
---@field entities? boolean
---@field points? maze.Point[] the solution, on tiles
---@field heat? maze.Heat of tiles
---@field rooms? integer[] the solution, in a Maze
---@field distances? table<integer, integer>
---@field farthest? integer
---@field unfinished? boolean

local looks = {}

looks.OPTIONS = "style scale thickness colors solution heat entities floor"

local STYLES = check.names "tiles lines"
local MAX_ROOMS, MAX_SCALE, USUAL_SIZE = 1048576, 1024, 2400

---@param width number in units
---@param height number
---@param look maze.Look
---@param scale any
---@param usual integer
---@param least integer by default
local function fit(width, height, look, scale, usual, least)
  local fitting = math.max(least, math.min(usual, math.floor(USUAL_SIZE / math.max(width, height))))
  look.scale = check.whole_or(scale, "scale", 1, MAX_SCALE, fitting)
  look.width, look.height = math.ceil(width * look.scale), math.ceil(height * look.scale)
end

---@param m maze.Maze
---@param options table
---@param look maze.Look
---@return string? reason
local function plan_lines(m, options, look)
  mazes.check(m, 'what is drawn with style = "lines"')
  for name in pairs(options.colors or {}) do
    if type(name) == "number" then check.fail('a color for tile %d needs style = "tiles"', name) end
  end
  if mazes.room_count(m) > MAX_ROOMS or m.width * m.height * m.floors > 4 * MAX_ROOMS then
    local format = 'style = "lines" draws %d (2^20) rooms, got %d; a square maze can be "tiles"'
    check.fail(format, MAX_ROOMS, mazes.room_count(m))
  end
  look.subject = m
  look.floor = options.floor ~= nil and check.whole(options.floor, "floor", 1, m.floors) or nil
  local width, height = rooms.measure(m, look.floor and 1 or m.floors)
  fit(width, height, look, options.scale, 24, 4)
  look.thickness =
    check.number(options.thickness, "thickness", 0.1, look.scale, math.max(1, look.scale / 12))
  if options.heat then
    look.distances, look.farthest = overlays.room_distances(m, options.heat)
  end
  local reason
  look.rooms, reason = overlays.rooms(m, options.solution)
  return reason
end

---The Map that a thing is drawn or written as.
---@param thing any
---@param floor any
---@return maze.Map
function looks.map_of(thing, floor)
  if mazes.is(thing) then return thing:map { floor = floor } end
  if floor ~= nil then check.fail "floor needs a Maze, got a grid or a Map" end
  return maps.of(thing, "thing")
end

---@param thing any
---@param options table
---@param look maze.Look
---@return string? reason
local function plan_tiles(thing, options, look)
  if options.thickness ~= nil then check.fail 'thickness needs a Maze with style = "lines"' end
  local map = looks.map_of(thing, options.floor)
  look.subject, look.floor = map, options.floor
  fit(map.width, map.height, look, options.scale, 12, 1)
  look.heat = options.heat and overlays.heat(thing, map, options) or nil
  local reason
  look.points, reason = overlays.points(thing, map, options)
  return reason
end

---@param thing any
---@param options table
---@param prefers_tiles boolean where a Maze could be drawn in either style
---@return maze.Look? look
---@return string? reason why there is no solution
function looks.new(thing, options, prefers_tiles)
  local look = { colors = palette.check(options.colors) } ---@type any
  look.entities = check.flag(options.entities, "entities", true)
  local is_maze = mazes.is(thing)
  local could_be_tiles = is_maze and thing.floors == 1 and mazes.has_tiles(thing)
  local tiles = not is_maze
    or could_be_tiles
      and options.thickness == nil
      and (prefers_tiles or mazes.room_count(thing) > MAX_ROOMS)
  local style = options.style == nil and (tiles and "tiles" or "lines") or options.style
  look.style = check.one_of(style, "style", STYLES) --[[@as "tiles"|"lines"]]
  local reason = (look.style == "tiles" and plan_tiles or plan_lines)(thing, options, look)
  if reason then return nil, reason end
  return look
end

---@param pen maze.Pen
---@param look maze.Look
---@return table<integer, integer>? colors by tile, in the tiles style
function looks.draw(pen, look)
  if look.style == "tiles" then
    return draw_tiles(pen, look.subject --[[@as maze.Map]], look)
  end
  rooms.draw(pen, look.subject --[[@as maze.Maze]], look)
end

return looks
