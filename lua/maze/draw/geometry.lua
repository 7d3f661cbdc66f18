-- Where each shape's rooms lie in a picture, in units of about one room.
local geometry = {}

---A stretch of a room's outline, clockwise, and the place of the room beyond it.
---@class (private) maze.Edge
---@field x integer
---@field y integer
---@field [integer] number x1, y1, x2, y2
---@field radius? number of an arc around the centre, which runs between the angles `from` and `to`
---@field from? number in turns, clockwise from the top
---@field to? number
---@field [string] any what the drawing finds out about it

---@class (private) maze.Geometry
---@field width number
---@field height number
---@field centre fun(x: integer, y: integer): number, number
---@field edges fun(x: integer, y: integer): maze.Edge[]
---@field middle? number of a polar maze, across and down

local ROOT_3, TAU = 1.7320508075688772, 6.283185307179586

---By its series, since libm's last digits differ from system to system.
---@param turns number
---@return number
local function sine(turns)
  local angle = ((turns + 0.5) % 1 - 0.5) * TAU
  local sum = 0
  for n = 21, 3, -2 do
    sum = (1 - sum) * angle * angle / (n * (n - 1))
  end
  return angle * (1 - sum)
end

---The point at an angle, clockwise from the top, around (0, 0).
---@param radius number
---@param turns number
---@return number x, number y
function geometry.around(radius, turns)
  return radius * sine(turns), -radius * sine(turns + 0.25)
end

---A lattice, from each room's centre and its corners: { dx, dy, step in x, step in y } for the corner
---and the room beyond the edge that starts there.
---@param centre fun(x: integer, y: integer): number, number
---@param corners_of fun(x: integer, y: integer): number[][]
---@return maze.Geometry
local function lattice(width, height, centre, corners_of)
  local function edges(x, y)
    local list, corners, cx, cy = {}, corners_of(x, y), centre(x, y)
    for i, from in ipairs(corners) do
      local to = corners[i + 1] or corners[1]
      list[i] =
        { cx + from[1], cy + from[2], cx + to[1], cy + to[2], x = x + from[3], y = y + from[4] }
    end
    return list
  end
  return { width = width, height = height, centre = centre, edges = edges }
end

local SQUARE =
  { { -0.5, -0.5, 0, -1 }, { 0.5, -0.5, 1, 0 }, { 0.5, 0.5, 0, 1 }, { -0.5, 0.5, -1, 0 } }

function geometry.square(m)
  return lattice(m.width, m.height, function(x, y)
    return x - 0.5, y - 0.5
  end, function()
    return SQUARE
  end)
end

function geometry.hex(m)
  local side, rows = 1 / ROOT_3, {}
  for east = 0, 1 do
    rows[east] = {
      { 0, -side, east, -1 },
      { 0.5, -side / 2, 1, 0 },
      { 0.5, side / 2, east, 1 },
      { 0, side, east - 1, 1 },
      { -0.5, side / 2, -1, 0 },
      { -0.5, -side / 2, east - 1, -1 },
    }
  end
  return lattice(
    m.width + (m.height > 1 and 0.5 or 0),
    (1.5 * m.height + 0.5) * side,
    function(x, y)
      return x - 0.5 + (y - 1) % 2 / 2, (1.5 * y - 0.5) * side
    end,
    function(_, y)
      return rows[(y - 1) % 2]
    end
  )
end

function geometry.triangle(m)
  local half, third = 0.75, ROOT_3 / 4 -- of a side, and of the height
  local up = { { 0, -2 * third, 1, 0 }, { half, third, 0, 1 }, { -half, third, -1, 0 } }
  local down = { { -half, -third, 0, -1 }, { half, -third, 1, 0 }, { 0, 2 * third, -1, 0 } }
  return lattice((m.width + 1) * half, 3 * third * m.height, function(x, y)
    return x * half, (3 * y - 1 - (x + y) % 2) * third
  end, function(x, y)
    return (x + y) % 2 == 0 and up or down
  end)
end

---@param m maze.Maze
---@param ring_size fun(y: integer): integer
---@return maze.Geometry
function geometry.polar(m, ring_size)
  local middle = m.height - 0.25 -- the centre room has a radius of 0.75
  local function point(radius, turns)
    local x, y = geometry.around(radius, turns)
    return middle + x, middle + y
  end
  local function edge(x, y, radius, from, end_radius, to)
    local x1, y1 = point(radius, from)
    local x2, y2 = point(end_radius, to)
    return {
      x1,
      y1,
      x2,
      y2,
      x = x,
      y = y,
      from = from,
      to = to,
      radius = from ~= to and radius or nil,
    }
  end
  local function edges(x, y)
    local size, inner, outer, list = ring_size(y), y - 1.25, y - 0.25, {}
    local first, last = (x - 1) / size, x / size
    local parts = y < m.height and math.floor(ring_size(y + 1) / size) or y == 1 and 6 or 1
    for i = 1, parts do
      local part = (x - 1) * parts + i
      list[i] = edge(part, y + 1, outer, (part - 1) / size / parts, outer, part / size / parts)
    end
    if y == 1 then return list end
    list[parts + 1] = edge(x % size + 1, y, outer, last, inner, last)
    list[parts + 2] = edge(math.ceil(x * ring_size(y - 1) / size), y - 1, inner, last, inner, first)
    list[parts + 3] = edge((x - 2) % size + 1, y, inner, first, outer, first)
    return list
  end
  local function centre(x, y)
    return point(y == 1 and 0 or y - 0.75, (x - 0.5) / ring_size(y))
  end
  return { width = 2 * middle, height = 2 * middle, middle = middle, centre = centre, edges = edges }
end

return geometry
