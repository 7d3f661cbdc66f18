-- The Maze: rooms, the passages between them, and questions about those.
local check = require "maze.base.check"
local native = require "maze.base.native"

---Rooms and passages, in any shape. A room is an integer.
---@class maze.Maze
---@field width integer in rooms; of a polar maze, the outer ring
---@field height integer
---@field floors integer
---@field shape maze.Shape
---@field wrap? "cylinder"|"torus"
---@field weave? number
---@field seed maze.Seed
---@field algorithm maze.Algorithm
---@field entrances maze.Entrance[]
---@field _native userdata
---@field _plan table
---@field _watcher? maze.Watcher
local Maze = check.class "Maze"

---@class maze.Entrance
---@field room integer
---@field side maze.Side

---@class maze.Stats
---@field rooms integer
---@field passages integer
---@field dead_ends integer
---@field junctions integer rooms with three passages or more
---@field crossings integer
---@field loops integer passages that could be closed without cutting anything off
---@field regions integer

---Every room, in reading order.
---@type fun(self: maze.Maze): integer[]
Maze.rooms = native.rooms

---The rooms next to a room, linked or not.
---@type fun(self: maze.Maze, room: integer): integer[]
Maze.neighbors = native.neighbors

---The rooms that a passage leads to from a room.
---@type fun(self: maze.Maze, room: integer): integer[]
Maze.links = native.links

---The room at a place; nil where there is none.
---@type fun(self: maze.Maze, x: integer, y: integer, floor?: integer): integer?
Maze.room = native.room

---The x, y and floor of a room.
---@type fun(self: maze.Maze, room: integer): integer, integer, integer
Maze.position = native.position

---The rooms with exactly one passage.
---@type fun(self: maze.Maze): integer[]
Maze.dead_ends = native.dead_ends

---The steps from a room to each room that it can reach, by room.
---@type fun(self: maze.Maze, room: integer): table<integer, integer>
Maze.distances = native.room_distances

---@type fun(self: maze.Maze): maze.Stats
Maze.stats = native.stats

---@param m maze.Maze
---@param a integer
---@param b integer
---@param open boolean
local function set_link(m, a, b, open)
  local watcher = type(m) == "table" and m._watcher
  if not watcher then return (native.set_link(m, a, b, open)) end
  watcher:before_edit()
  watcher:after_edit(native.set_link(m, a, b, open))
end

---Opens the wall between two neighbours.
---@param a integer
---@param b integer
function Maze:link(a, b)
  set_link(self, a, b, true)
end

---Closes the wall between two neighbours.
---@param a integer
---@param b integer
function Maze:unlink(a, b)
  set_link(self, a, b, false)
end

---A shortest route, both ends included. By default it runs from the first entrance to the last if
---there are two, and otherwise from the first room to the last.
---@param from? integer
---@param to? integer
---@return integer[]? rooms
---@return string? reason
function Maze:solve(from, to)
  check.instance(self, Maze)
  local entrances = self.entrances
  if from == nil and to == nil and #entrances > 1 then
    from, to = entrances[1].room, entrances[#entrances].room
  end
  if type(from) == "table" then
    check.fail "from must be a room, got a table; m:room(x, y) gives one"
  end
  local route, reason = native.solve(self, from --[[@as integer?]], to)
  if route then return route end
  return nil,
    reason .. (self._plan.is_on and "; connect() joins the islands of a mask that is a Map" or "")
end

---A shortest route between the two rooms that are farthest apart.
---@return integer[] rooms
function Maze:longest_route()
  return (assert(native.solve(self, native.farthest_pair(self))))
end

return Maze
