-- Where the tiles of one Map land on another.
local transforms = {}

---Where a rectangle of one map lands on another.
---@alias (private) maze.Transform fun(x: integer, y: integer, width: integer, height: integer): integer, integer, integer, integer

---@param dx integer
---@param dy integer
---@return maze.Transform
function transforms.shift(dx, dy)
  return function(x, y, width, height)
    return x + dx, y + dy, width, height
  end
end

---Where a tile lands: in the middle, if it becomes several.
---@param transform maze.Transform
---@param x integer
---@param y integer
---@return integer x, integer y
function transforms.tile(transform, x, y)
  local left, top, width, height = transform(x, y, 1, 1)
  return left + math.floor((width - 1) / 2), top + math.floor((height - 1) / 2)
end

return transforms
