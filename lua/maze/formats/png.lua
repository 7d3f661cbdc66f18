-- The format "png": a picture of any shape, which loads back as its Map if it is drawn as tiles.
local check = require "maze.base.check"
local codecs = require "maze.formats.support.codecs"
local looks = require "maze.draw.look"
local notes = require "maze.formats.support.png_note"
local raster = require "maze.formats.support.raster_pen"
local read_picture = require "maze.formats.read.picture"

local png = {}

local MAX_PIXELS = 134217728 -- 2^27
local MAX_READ_SCALE = 65536

---@param thing any
---@param options maze.RenderOptions
---@return string? content
---@return string? reason
function png.write(thing, options)
  local codec = codecs.png("PNG", "save as SVG")
  local look, reason = looks.new(thing, options, "tiles")
  if not look then return nil, reason end
  raster.check_pixels(look, "PNG", MAX_PIXELS)
  return raster.paint(codec.canvas, look, true):png(notes.write(look))
end

---@param content string
---@param options maze.LoadOptions
---@return maze.Map? map
---@return string? reason
function png.read(content, options)
  local scale
  if options.scale ~= nil then scale = check.whole(options.scale, "scale", 1, MAX_READ_SCALE) end
  return read_picture(content, check.flag(options.invert, "invert"), scale)
end

return png
