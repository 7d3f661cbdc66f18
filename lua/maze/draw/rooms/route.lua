-- Draws a route through the rooms of a Maze, and out through the entrances at its ends.
local geometry = require "maze.draw.geometry"

local ROUTE_WIDTH = 0.18 -- in units

---The edge of a room that leads somewhere; nil if none does, as for stairs.
---@param drawn maze.DrawnRoom
---@param destination integer|maze.Side|nil
---@return maze.RoomEdge?
local function edge_to(drawn, destination)
  if not destination then return nil end
  for _, edge in ipairs(drawn.edges) do
    if edge.leads == destination then return edge end
  end
end

---The angle at which a route passes an edge of a room in a ring.
---@param sheet maze.Sheet
---@param drawn maze.DrawnRoom
---@param edge maze.RoomEdge? nil for the room's centre
---@return number
local function angle_of(sheet, drawn, edge)
  if edge then return (edge.from + edge.to) / 2 end
  return geometry.room_angle(sheet.maze, drawn.x, drawn.y)
end

---Draws from one edge of a room to another, or to its centre where an edge is nil. In a ring the
---route follows the ring's curve, and elsewhere it goes through the room's centre.
---@param sheet maze.Sheet
---@param drawn maze.DrawnRoom
---@param entry maze.RoomEdge?
---@param exit maze.RoomEdge?
local function pass_through(sheet, drawn, entry, exit)
  local pen = sheet.pen
  local middle = sheet.geometry.middle
  pen:move(sheet:gate(drawn, entry))
  if middle and drawn.y > 1 then
    local radius = geometry.ring_radius(drawn.y)
    local from = angle_of(sheet, drawn, entry)
    local dx, dy = geometry.around(radius, from)
    pen:line(sheet:at(middle + dx, middle + dy))
    sheet:arc(radius, from, angle_of(sheet, drawn, exit))
  else
    pen:line(sheet:gate(drawn))
  end
  pen:line(sheet:gate(drawn, exit))
end

---@param sheet maze.Sheet
---@param route integer[] rooms, each linked to the next
return function(sheet, route)
  for i, room in ipairs(route) do
    local drawn = sheet:visit(room)
    if drawn then
      local gaps = sheet:gaps_of(room)
      local entry = edge_to(drawn, route[i - 1] or gaps[1])
      local exit = edge_to(drawn, route[i + 1] or gaps[#gaps])
      pass_through(sheet, drawn, entry, exit)
    end
  end
  local look = sheet.look
  sheet.pen:stroke(look.colors.solution, math.max(1, look.scale * ROUTE_WIDTH))
end
