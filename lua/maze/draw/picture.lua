-- Draws a picture in either style, with the pen of any format.
local draw_tiles = require "maze.draw.tiles"
local rooms = require "maze.draw.rooms"

---What pictures are drawn with, in pixels. A path is built by `move`, `line`, `arc` and `curve`, and
---then used up by `fill` or `stroke`. Angles are in turns, clockwise from the top.
---@class (private) maze.Pen
---@field move fun(self: maze.Pen, x: number, y: number)
---@field line fun(self: maze.Pen, x: number, y: number)
---@field arc fun(self: maze.Pen, x: number, y: number, radius: number, from: number, to: number) around x and y
---@field curve fun(self: maze.Pen, control_x: number, control_y: number, x: number, y: number) a quadratic Bézier curve
---@field fill fun(self: maze.Pen, color: integer)
---@field stroke fun(self: maze.Pen, color: integer, width: number)
---@field tiles fun(self: maze.Pen, map: maze.Map, scale: integer, colors: table<integer, integer>) leaves out tiles without a color
---@field mark fun(self: maze.Pen, x: number, y: number, radius: number, color: integer, caption: string, is_square: boolean)
---@field figure fun(self: maze.Pen, outline: number[], color: integer, caption: string) a mark that is a polygon: x, y, x, y...

---@param pen maze.Pen
---@param look maze.Look
return function(pen, look)
  if look.style == "tiles" then
    draw_tiles(pen, look.subject --[[@as maze.Map]], look)
  else
    rooms.draw(pen, look.subject --[[@as maze.Maze]], look)
  end
end
