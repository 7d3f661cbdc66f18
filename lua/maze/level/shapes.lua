-- The shapes of halls. Each says which tiles of a rectangle are floor. That floor is connected, touches all
-- four sides, and is nowhere narrower than two tiles, once the rectangle is as large as `least`.
local check = require "maze.base.check"

local shapes = {}

---@class (private) maze.HallShape
---@field least integer width and height; a smaller hall is a plain rectangle
---@field weight integer how often it is picked among all
---@field has_floor fun(x: integer, y: integer, width: integer, height: integer, variant: integer): boolean

shapes.NAMES = check.names "rectangle round cross corner tee octagon pillars ring"

---A shape that can face several ways takes a variant from 0 to this.
shapes.LAST_VARIANT = 3

---How many tiles lie between a tile and the nearer end of its row or column.
---@param at integer
---@param size integer
---@return integer
local function inset(at, size)
  return math.min(at - 1, size - at)
end

---Mirrors a place by the two bits of a variant.
---@return integer x, integer y
local function mirrored(x, y, width, height, variant)
  if variant % 2 == 1 then x = width + 1 - x end
  if variant >= 2 then y = height + 1 - y end
  return x, y
end

---@type table<string, maze.HallShape>
shapes.ALL = {
  rectangle = {
    least = 1,
    weight = 6,
    has_floor = function()
      return true
    end,
  },
  round = {
    least = 5,
    weight = 3,
    has_floor = function(x, y, width, height)
      -- An ellipse, in half tiles so that all is whole numbers.
      local across = (2 * x - width - 1) * height
      local down = (2 * y - height - 1) * width
      return across * across + down * down <= width * width * height * height
    end,
  },
  cross = {
    least = 5,
    weight = 2,
    has_floor = function(x, y, width, height)
      return inset(x, width) >= math.floor((width + 1) / 4)
        or inset(y, height) >= math.floor((height + 1) / 4)
    end,
  },
  corner = {
    least = 5,
    weight = 2,
    has_floor = function(x, y, width, height, variant)
      x, y = mirrored(x, y, width, height, variant)
      return 2 * x > width - 1 or 2 * y > height - 1
    end,
  },
  tee = {
    least = 5,
    weight = 1,
    has_floor = function(x, y, width, height, variant)
      x, y = mirrored(x, y, width, height, variant)
      return inset(x, width) >= math.floor((width + 1) / 4) or 2 * y > height - 1
    end,
  },
  octagon = {
    least = 4,
    weight = 1,
    has_floor = function(x, y, width, height)
      return inset(x, width) + inset(y, height) >= math.floor(math.min(width, height) / 3)
    end,
  },
  pillars = {
    least = 5,
    weight = 2,
    has_floor = function(x, y, width, height)
      -- They stand at every third tile from the walls, and leave no lane of one tile in the middle.
      local function is_in_line(at, size)
        local between = size - 2 * inset(at, size) - 2
        return inset(at, size) % 3 == 2 and between ~= 1
      end
      return not (is_in_line(x, width) and is_in_line(y, height))
    end,
  },
  ring = {
    least = 6,
    weight = 1,
    has_floor = function(x, y, width, height)
      return inset(x, width) < math.max(2, math.floor(width / 3)) or inset(y, height) < 2
    end,
  },
}

---Gives a function that tells whether a tile of a hall is floor, counting from 1.
---@param name string
---@param width integer
---@param height integer
---@param variant integer
---@return fun(x: integer, y: integer): boolean has_floor
---@return string name of the shape that there was room for
function shapes.floor_of(name, width, height, variant)
  if math.min(width, height) < shapes.ALL[name].least then name = "rectangle" end
  local has_floor = shapes.ALL[name].has_floor
  return function(x, y)
    return has_floor(x, y, width, height, variant)
  end, name
end

return shapes
