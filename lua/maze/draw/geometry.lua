-- Where the rooms of a Maze lie in a picture, in units of about one room. Angles are in turns,
-- clockwise from the top.
local mazes = require "maze.rooms.maze"
local tilings = require "maze.rooms.tiling"

local geometry = {}

---A stretch of a room's outline, clockwise, and the place of the room beyond it.
---@class (private) maze.Edge
---@field x1 number where it starts
---@field y1 number
---@field x2 number where it ends
---@field y2 number
---@field beyond_x integer this place may be outside the maze
---@field beyond_y integer
---@field from? number in rings, the angle at which it starts
---@field to? number and ends
---@field radius? number if it is an arc around the middle

---One floor.
---@class (private) maze.Geometry
---@field width number
---@field height number
---@field centre fun(x: integer, y: integer): number, number
---@field edges fun(x: integer, y: integer): maze.Edge[] a new list of new edges
---@field middle? number of rings, across and down

local TAU = 6.283185307179586
local HIGHEST_POWER = 21 -- of the sine's series; the error is then below 1e-10

local CENTRE_RADIUS = 0.75 -- of the room in the middle of the rings, each of which is 1 deep
local CENTRE_ARCS = 6 -- the outline of that room when it is alone

---The Taylor series, summed by Horner's rule, since libm's last digits differ from system to system.
---@param turns number
---@return number
local function sine(turns)
  local angle = ((turns + 0.5) % 1 - 0.5) * TAU -- from -pi to pi
  local sum = 0
  for n = HIGHEST_POWER, 3, -2 do
    sum = (1 - sum) * angle * angle / (n * (n - 1))
  end
  return angle * (1 - sum)
end

---The point at an angle around (0, 0).
---@param radius number
---@param turns number
---@return number x, number y
function geometry.around(radius, turns)
  local cosine = sine(turns + 0.25)
  return radius * sine(turns), -radius * cosine
end

---The radius of the circle through the centres of a ring's rooms.
---@param y integer the ring, from 2
---@return number
function geometry.ring_radius(y)
  return CENTRE_RADIUS + y - 1.5
end

---The angle of the centre of a room in a ring.
---@param m maze.Maze
---@param x integer
---@param y integer
---@return number
function geometry.room_angle(m, x, y)
  return (x - 0.5) / mazes.row_size(m, y)
end

---@param m maze.Maze
---@param lattice maze.RoomLattice
---@return maze.Geometry
local function of_lattice(m, lattice)
  local function edges(x, y)
    local centre_x, centre_y = lattice.centre(x, y)
    local ways = tilings.ways_at(lattice, x, y)
    local list = {}
    for i, way in ipairs(ways) do
      local next_way = ways[i + 1] or ways[1]
      list[i] = {
        x1 = centre_x + way.corner[1],
        y1 = centre_y + way.corner[2],
        x2 = centre_x + next_way.corner[1],
        y2 = centre_y + next_way.corner[2],
        beyond_x = x + way.dx,
        beyond_y = y + way.dy,
      }
    end
    return list
  end
  local width, height = lattice.extent(m.width, m.height)
  return { width = width, height = height, centre = lattice.centre, edges = edges }
end

---Into how many arcs the outer side of a ring's room falls: one for each room beyond it.
---@param m maze.Maze
---@param y integer
---@return integer
local function outer_arcs(m, y)
  if y < m.height then return math.floor(mazes.row_size(m, y + 1) / mazes.row_size(m, y)) end
  return y == 1 and CENTRE_ARCS or 1
end

---@param m maze.Maze
---@return maze.Geometry
local function of_rings(m)
  local middle = CENTRE_RADIUS + m.height - 1

  local function point(radius, turns)
    local x, y = geometry.around(radius, turns)
    return middle + x, middle + y
  end

  -- An edge is either an arc, which keeps its radius, or a spoke, which keeps its angle.
  local function edge(beyond_x, beyond_y, radius, from, end_radius, to)
    local made = { beyond_x = beyond_x, beyond_y = beyond_y, from = from, to = to }
    made.x1, made.y1 = point(radius, from)
    made.x2, made.y2 = point(end_radius, to)
    if from ~= to then made.radius = radius end
    return made
  end

  local function edges(x, y)
    local size = mazes.row_size(m, y)
    local outer = CENTRE_RADIUS + y - 1
    local arcs = outer_arcs(m, y)
    local list = {}
    for i = 1, arcs do
      local outer_x = (x - 1) * arcs + i
      local from = (outer_x - 1) / size / arcs
      local to = outer_x / size / arcs
      list[i] = edge(outer_x, y + 1, outer, from, outer, to)
    end
    if y == 1 then return list end
    local inner = outer - 1
    local first_angle = (x - 1) / size
    local last_angle = x / size
    local clockwise_x = x % size + 1
    local inner_x = math.ceil(x * mazes.row_size(m, y - 1) / size)
    local anticlockwise_x = (x - 2) % size + 1
    list[arcs + 1] = edge(clockwise_x, y, outer, last_angle, inner, last_angle)
    list[arcs + 2] = edge(inner_x, y - 1, inner, last_angle, inner, first_angle)
    list[arcs + 3] = edge(anticlockwise_x, y, inner, first_angle, outer, first_angle)
    return list
  end

  local function centre(x, y)
    if y == 1 then return middle, middle end
    return point(geometry.ring_radius(y), geometry.room_angle(m, x, y))
  end

  return { width = 2 * middle, height = 2 * middle, middle = middle, centre = centre, edges = edges }
end

---@param m maze.Maze
---@return maze.Geometry
function geometry.of(m)
  local lattice = tilings.named(m.shape).lattice
  if lattice then return of_lattice(m, lattice) end
  return of_rings(m)
end

return geometry
