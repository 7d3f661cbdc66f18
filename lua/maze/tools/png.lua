-- PNG for the engine, by libpng.
local image = require "maze.tools.image"

return { canvas = image.canvas, decode = image.read_png }
