-- A Map's links as the terminal game offers them.
local portals = {}

---The direction from a tile to one beside it; nil for any other.
---@param from maze.Point
---@param to maze.Point
---@return maze.Direction?
function portals.direction(from, to)
  local dx, dy = to.x - from.x, to.y - from.y
  if math.abs(dx) + math.abs(dy) ~= 1 then return nil end
  if dx == 0 then return dy < 0 and "up" or "down" end
  return dx < 0 and "left" or "right"
end

---The tiles to which links lead from a tile, but for those that an arrow key reaches.
---@param map maze.Map
---@param at maze.Point
---@return maze.Point[]
function portals.from(map, at)
  local ends = {}
  local function add(from, to)
    local starts_here = from.x == at.x and from.y == at.y
    if starts_here and not portals.direction(from, to) then table.insert(ends, to) end
  end
  for _, link in ipairs(map.links) do
    add(link.from, link.to)
    if not link.one_way then add(link.to, link.from) end
  end
  return ends
end

return portals
