-- Draws a Maze of any shape with thin walls, its floors side by side.
local classes = require "maze.base.classes"
local data = require "maze.base.data"
local entrances = require "maze.rooms.entrances"
local geometry = require "maze.draw.geometry"
local mazes = require "maze.rooms.maze"
local palette = require "maze.draw.palette"

---@class (private) maze.Sheet
---@field pen maze.Pen
---@field m maze.Maze
---@field look maze.Look
---@field shape maze.Geometry
---@field gaps table<integer, maze.Side[]> the entrances, by room
---@field left number of the floor being drawn, in units
---@field top number
local Sheet = classes.new "sheet"

local MARGIN, FLOOR_GAP, PIPE = 0.75, 1.5, 0.6

local rooms = {}

---@param m maze.Maze
---@return maze.Geometry
local function shape_of(m)
  return geometry[m.shape](m, function(y)
    return mazes.row_size(m, y)
  end)
end

---@param m maze.Maze
---@param floors integer
---@return number width, number height in units
function rooms.measure(m, floors)
  local shape = shape_of(m)
  return floors * (shape.width + FLOOR_GAP) - FLOOR_GAP + 2 * MARGIN, shape.height + 2 * MARGIN
end

---@return number x, number y in pixels
function Sheet:at(x, y)
  return (self.left + x) * self.look.scale, (self.top + y) * self.look.scale
end

---Turns to a room's floor, and gives its place; nil if that floor isn't drawn.
---@param room integer
---@return integer? x, integer y, integer floor
function Sheet:visit(room)
  local x, y, floor = self.m:position(room)
  self.left = MARGIN + (self.look.floor and 0 or floor - 1) * (self.shape.width + FLOOR_GAP)
  return (self.look.floor or floor) == floor and x or nil, y, floor
end

---Goes on along an edge, or around the centre of a polar maze.
function Sheet:follow(edge)
  if not edge.radius then return self.pen:line(self:at(edge[3], edge[4])) end
  local x, y = self:at(self.shape.middle, self.shape.middle)
  self.pen:arc(x, y, edge.radius * self.look.scale, edge.from, edge.to)
end

---@param edge maze.Edge
---@return number x, number y
function Sheet:middle_of(edge)
  if not edge.radius then return (edge[1] + edge[3]) / 2, (edge[2] + edge[4]) / 2 end
  local x, y = geometry.around(edge.radius, (edge.from + edge.to) / 2)
  return self.shape.middle + x, self.shape.middle + y
end

---A room's edges, each with the room `beyond` it, whether it is `open`, and where it `leads`.
---@param room integer
---@return table[] edges
---@return table<integer, true> linked
function Sheet:survey(room, x, y, floor)
  local m, edges, linked = self.m, self.shape.edges(x, y), data.set_of(self.m:links(room))
  for _, edge in ipairs(edges) do
    local to_x = m.wrap and (edge.x - 1) % m.width + 1 or edge.x
    local to_y = m.wrap == "torus" and (edge.y - 1) % m.height + 1 or edge.y
    edge.beyond, edge.wraps = m:room(to_x, to_y, floor), to_x ~= edge.x or to_y ~= edge.y
    local past = m.weave and m:room(2 * edge.x - x, 2 * edge.y - y, floor)
    local tunnels = past and linked[past] and edge.beyond and mazes.is_crossing(m, edge.beyond)
    edge.leads = linked[edge.beyond] and edge.beyond or tunnels and past or nil
    edge.open = edge.leads ~= nil
  end
  for _, side in ipairs(self.gaps[room] or {}) do
    self:open_gap(edges, side, x, y)
  end
  return edges, linked
end

---Opens the outer edge that faces a side best.
---@param edges table[]
---@param side maze.Side
function Sheet:open_gap(edges, side, x, y)
  local step, best, most = entrances.STEPS[side], nil, -math.huge
  local cx, cy = self.shape.centre(x, y)
  for _, edge in ipairs(edges) do
    local mx, my = self:middle_of(edge)
    local facing = (mx - cx) * step[1] + (my - cy) * step[2]
    if self.shape.middle and edge.y <= y then facing = facing - 100 end
    if not edge.beyond and not edge.open and facing > most + 1e-6 then
      best, most = edge, facing
    end
  end
  if best then
    best.open, best.leads = true, side
  end
end

---Calls `draw` for each room that is drawn.
---@param draw fun(room: integer, x: integer, y: integer, edges: table[], linked: table)
---@param list? integer[] all rooms if not given
function Sheet:each_room(draw, list)
  for _, room in ipairs(list or self.m:rooms()) do
    local x, y, floor = self:visit(room)
    if x then draw(room, x, y, self:survey(room, x, y, floor)) end
  end
end

---The rooms of each color other than the floor's: by heat, or not yet carved.
---@return { color: integer, [integer]: integer }[]
function Sheet:shades()
  local look, groups = self.look, {}
  for step = 1, look.distances and palette.HEAT_STEPS or 1 do
    groups[step] = { color = look.distances and palette.heat(step) or look.colors.wall }
  end
  for _, room in ipairs((look.distances or look.unfinished) and self.m:rooms() or {}) do
    local distance = look.distances and look.distances[room]
    local group = distance and groups[palette.heat_step(distance, look.farthest)]
      or look.unfinished and not self.m:links(room)[1] and groups[1]
    if group then group[#group + 1] = room end
  end
  return groups
end

function Sheet:draw_walls()
  local pen = self.pen
  for _, group in ipairs(self:shades()) do
    self:each_room(function(_, _, _, edges)
      pen:move(self:at(edges[1][1], edges[1][2]))
      for _, edge in ipairs(edges) do
        self:follow(edge)
      end
    end, group)
    pen:fill(group.color)
  end
  self:each_room(function(room, _, _, edges)
    for _, edge in ipairs(edges) do
      if not edge.open and (edge.wraps or not edge.beyond or edge.beyond > room) then
        pen:move(self:at(edge[1], edge[2]))
        self:follow(edge)
      end
    end
  end)
  pen:stroke(self.look.colors.wall, self.look.thickness)
end

---A woven maze is drawn as pipes, which leaves room to show one passing under another.
function Sheet:draw_pipes()
  local pen, look = self.pen, self.look
  local function pipes(color, width, list)
    self:each_room(function(_, x, y, edges)
      local cx, cy = self.shape.centre(x, y)
      for _, edge in ipairs(edges) do
        -- A pipe with no room to meet ends at the edge, and its floor goes farther, to open it.
        local reach = not edge.open and 0
          or (edge.wraps or not edge.beyond) and (color == look.colors.wall and 0.3 or 0.45)
          or edge.leads ~= edge.beyond and 0.7
          or 0.5
        pen:move(self:at(cx, cy))
        pen:line(self:at(cx + (edge.x - x) * reach, cy + (edge.y - y) * reach))
      end
    end, list)
    pen:stroke(color, width)
  end
  local width = PIPE * look.scale
  pipes(look.colors.wall, width + 2 * look.thickness)
  pipes(look.colors.floor, width)
  local shades = look.distances and self:shades() or {}
  for _, group in ipairs(shades) do
    pipes(group.color, width, group)
  end
  for _, group in ipairs(shades) do -- the crossings again, over their tunnels
    for _, room in ipairs(group) do
      if mazes.is_crossing(self.m, room) then pipes(group.color, width, { room }) end
    end
  end
  self:each_room(function(room, x, y, edges)
    local cx, cy = self.shape.centre(x, y)
    local out = (PIPE + look.thickness / look.scale) / 2
    for _, edge in ipairs(mazes.is_crossing(self.m, room) and edges or {}) do
      local dx, dy = (edge.x - x) * out, (edge.y - y) * out
      if edge.beyond and data.set_of(self.m:links(edge.beyond))[2 * room - edge.beyond] then
        pen:move(self:at(cx + dx - 1.3 * dy, cy + dy - 1.3 * dx))
        pen:line(self:at(cx + dx + 1.3 * dy, cy + dy + 1.3 * dx))
      end
    end
  end)
  pen:stroke(look.colors.wall, look.thickness)
end

---Where a route leaves a room by an edge, in pixels: past it at an entrance or a tunnel's mouth.
---@param edge table? nil for the room's centre
---@return number x, number y
function Sheet:gate(x, y, edge)
  local cx, cy = self.shape.centre(x, y)
  if not edge then return self:at(cx, cy) end
  local mx, my = self:middle_of(edge)
  local reach = type(edge.leads) == "string" and 1.6 or edge.leads ~= edge.beyond and 1.15 or 1
  return self:at(cx + (mx - cx) * reach, cy + (my - cy) * reach)
end

---Draws from one edge of a room to another, or to its centre where an edge is nil.
function Sheet:pass_through(x, y, entry, exit)
  local pen, middle = self.pen, self.shape.middle
  pen:move(self:gate(x, y, entry))
  if middle and y > 1 then
    local own = (x - 0.5) / mazes.row_size(self.m, y)
    local from = entry and (entry.from + entry.to) / 2 or own
    local dx, dy = geometry.around(y - 0.75, from)
    pen:line(self:at(middle + dx, middle + dy))
    self:follow { radius = y - 0.75, from = from, to = exit and (exit.from + exit.to) / 2 or own }
  else
    pen:line(self:gate(x, y))
  end
  pen:line(self:gate(x, y, exit))
end

function Sheet:draw_route()
  local route = self.look.rooms or {}
  for i, room in ipairs(route) do
    local x, y, floor = self:visit(room)
    local gaps, by_end = self.gaps[room] or {}, {}
    for _, edge in ipairs(x and self:survey(room, x, y, floor) or {}) do
      by_end[edge.leads or false] = edge
    end
    if x then
      self:pass_through(
        x,
        y,
        by_end[route[i - 1] or gaps[1] or 0],
        by_end[route[i + 1] or gaps[#gaps] or 0]
      )
    end
  end
  self.pen:stroke(self.look.colors.solution, math.max(1, self.look.scale * 0.18))
end

---A dot outside each entrance, as the gaps alone are hard to find.
function Sheet:draw_entrances()
  for i, entrance in ipairs(self.m.entrances) do
    local kind = i == 1 and "start" or "exit"
    self:each_room(function(_, x, y, edges)
      for _, edge in ipairs(edges) do
        if edge.leads == entrance.side then
          local dot_x, dot_y = self:gate(x, y, edge)
          self.pen:mark(
            dot_x,
            dot_y,
            self.look.scale * 0.25,
            palette.entity(self.look.colors, kind),
            kind,
            false
          )
        end
      end
    end, { entrance.room })
  end
end

---Stairs are triangles that point the way that they lead.
function Sheet:draw_stairs()
  local pen = self.pen
  self:each_room(function(room, x, y, _, linked)
    local cx, cy = self.shape.centre(x, y)
    local floor = select(3, self.m:position(room))
    local up, down = linked[self.m:room(x, y, floor + 1)], linked[self.m:room(x, y, floor - 1)]
    for toward = up and -1 or 1, down and 1 or -1, 2 do
      local base = cy + toward * (up and down and 0.04 or -0.12)
      pen:move(self:at(cx - 0.2, base))
      pen:line(self:at(cx + 0.2, base))
      pen:line(self:at(cx, base + toward * 0.28))
    end
  end)
  pen:fill(self.look.colors.stairs)
end

---@param pen maze.Pen
---@param m maze.Maze
---@param look maze.Look
function rooms.draw(pen, m, look)
  local sheet =
    { pen = pen, m = m, look = look, shape = shape_of(m), gaps = {}, left = 0, top = MARGIN }
  setmetatable(sheet, Sheet)
  for _, entrance in ipairs(m.entrances) do
    sheet.gaps[entrance.room] = sheet.gaps[entrance.room] or {}
    table.insert(sheet.gaps[entrance.room], entrance.side)
  end
  if m.weave then
    sheet:draw_pipes()
  else
    sheet:draw_walls()
  end
  sheet:draw_route()
  if look.entities then sheet:draw_entrances() end
  if m.floors > 1 then sheet:draw_stairs() end
end

return rooms
