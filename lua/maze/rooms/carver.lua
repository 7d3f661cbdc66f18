-- maze.new and maze.carver: one carving, all at once or a few passages at a time.
local LiveGrid = require "maze.rooms.live_grid"
local Script = require "maze.rooms.script"
local check = require "maze.base.check"
local classes = require "maze.base.classes"
local entrances = require "maze.rooms.entrances"
local native = require "maze.base.native"
local plans = require "maze.rooms.options"
local rngs = require "maze.base.rng"
local tiles = require "maze.rooms.maze_tiles"

local carvers = {}

---A maze in the making.
---@class maze.Carver
---@field maze maze.Maze the live Maze
---@field seed maze.Seed
---@field package _plan table
---@field package _core? table nil once finished
---@field package _script? maze.Script a user's algorithm, until it has run; the native stages follow
---@field package _live? maze.LiveGrid nil until a grid is asked for
---@field package _last any[] the last step's changes, ENTRY values each
---@field package _count integer
---@field package _watcher maze.Watcher
local Carver = classes.new "carver"

---@class maze.Change
---@field from integer a room
---@field to integer the room on the wall's other side
---@field open boolean false where the wall was closed
---@field x? integer the tile of `to`, if the maze has a grid
---@field y? integer
---@field wall_x? integer
---@field wall_y? integer

-- A change travels as seven values, which spares a table for each wall: the rooms `from` and `to`, the
-- action, and the tiles x, y, wall_x and wall_y.
local ENTRY, SAMPLES = 7, 500

---Hears of `link` and `unlink` on a Maze while it is being carved.
---@class (private) maze.Watcher
---@field carver? maze.Carver nil once it has finished
local Watcher = classes.new "watcher"

function Watcher:before_edit()
  local script = self.carver and self.carver._script
  if script and script:is_watched() then script:before_edit() end
end

---@param from integer? nil if the edit changed nothing
function Watcher:after_edit(from, to, ...)
  local carver = self.carver
  if not (from and carver) then return end
  if carver._script and carver._script:is_watched() then
    carver._script:record { from, to, ... }
  elseif carver._live then
    carver._live:patch(...)
  end
end

---Notes a change, and tells the hooks. All is in order by then, so they may do anything.
---@param carver maze.Carver
---@param last any[]?
---@param from integer? nil if there was no change
local function report(carver, last, from, to, action, x, y, wall_x, wall_y)
  if not from then return end
  local plan, live = carver._plan, carver._live
  carver._count = carver._count + 1
  if live then live:patch(action, x, y, wall_x, wall_y) end
  if last then
    local n = #last
    last[n + 1], last[n + 2], last[n + 3] = from, to, action
    last[n + 4], last[n + 5], last[n + 6], last[n + 7] = x, y, wall_x, wall_y
  end
  if live and plan.show then plan.show(live.grid, x, y, wall_x, wall_y) end
  if plan.on_change then plan.on_change(carver.maze, from, to) end
end

---@param carver maze.Carver
local function conclude(carver)
  carver.maze.entrances = entrances.place(carver.maze, carver._plan.entrances)
  carver._core, carver._watcher.carver = nil, nil
  if carver._live then carver._live:open_entrances(carver._plan.show) end
end

---Makes one change, or does a bounded amount of work towards one.
---@param carver maze.Carver
---@param last any[]?
local function advance(carver, last)
  local script = carver._script
  if script then
    local edit = script:next_edit()
    if script.done then carver._script = nil end
    if edit then
      report(carver, last, edit[1], edit[2], edit[3], edit[4], edit[5], edit[6], edit[7])
    end
  else
    report(carver, last, native.carver_step(carver._core))
  end
  if carver._core and not carver._script and not native.carver_has_more(carver._core) then
    conclude(carver)
  end
end

---Carves up to `n` passages, in time that is bounded by `n`. True while more remain.
---@param n? integer 1 if not given
---@return boolean
function Carver:step(n, ...)
  check.method(self, Carver, ...)
  n = n == nil and 1 or check.whole(n, "n", 0)
  local last = {}
  self._last = last
  for _ = 1, n do
    if not self._core then break end
    advance(self, last)
  end
  return self._core ~= nil
end

---The walls that the last `step` opened or closed, in order.
---@return maze.Change[]
function Carver:changes(...)
  check.method(self, Carver, ...)
  local changes, last = {}, self._last
  local has_grid = not plans.why_no_tiles(self.maze) and self.maze.floors == 1
  for i = 0, #last - 1, ENTRY do
    local change = { from = last[i + 1], to = last[i + 2], open = last[i + 3] == LiveGrid.OPENS }
    if has_grid then
      change.x, change.y, change.wall_x, change.wall_y =
        last[i + 4], last[i + 5], last[i + 6], last[i + 7]
    end
    changes[#changes + 1] = change
  end
  return changes
end

---Whether rooms that have no passage yet are drawn as wall.
---@param carver maze.Carver
---@return boolean
function carvers.hides_fresh_rooms(carver)
  local traits = carver._plan.traits
  return carver._core ~= nil and traits.number > 0 and not traits.adds_walls
end

---The live grid: the same table each time, kept current by every step.
---@return maze.Grid
function Carver:grid(...)
  check.method(self, Carver, ...)
  self._live = self._live or LiveGrid.new(self.maze, carvers.hides_fresh_rooms(self))
  return self._live.grid
end

---About how far the carving has come, from a sample: a perfect maze has two links to a room.
---@param carver maze.Carver
---@return number
local function share_done(carver)
  local m, rooms, links = carver.maze, 0, 0
  for i = 1, SAMPLES do
    local room =
      m:room(i * 40507 % m.width + 1, math.ceil(m.height * i / SAMPLES), i % m.floors + 1)
    rooms, links = rooms + (room and 1 or 0), links + (room and #m:links(room) or 0)
  end
  local share = links / math.max(1, 2 * rooms)
  return math.max(0, math.min(1, carver._plan.traits.adds_walls and 2 - share or share))
end

---Carves the rest, and gives the Maze.
---@param progress? fun(share: number) told now and then, on a long job, about how far it has come
---@return maze.Maze
function Carver:finish(progress, ...)
  check.method(self, Carver, ...)
  check.hook(progress, "progress")
  local steps = 0
  while self._core do
    local watched = self._live or self._plan.on_change
    if self._script then self._script.hurried = not watched end
    if watched or self._script then
      advance(self)
      steps = steps + 1
    elseif not native.carver_run(self._core) then
      conclude(self)
    end
    if progress and self._core and steps % 65536 == 0 then progress(share_done(self)) end
  end
  return self.maze
end

function Carver:__tostring()
  local state = self._core and ("%d walls changed so far"):format(self._count) or "finished"
  return ("%s\ncarver, %s"):format(tiles.preview(self.maze, carvers.hides_fresh_rooms(self)), state)
end

---Starts to carve a Maze whose walls are all closed.
---@param m maze.Maze
---@param plan table
---@return maze.Carver
---@return maze.Watcher watcher is to hear of edits of the Maze
function carvers.new(m, plan)
  local carver =
    setmetatable({ maze = m, seed = m.seed, _plan = plan, _last = {}, _count = 0 }, Carver)
  carver._core = native.carver_new(m, plan.recipe, plan.seed)
  if not carver._core then
    check.fail(
      "%s walks at random, and would take far too long on a maze this long and thin; keep it "
        .. "within 32768 rooms from end to end, or use kruskal or prim, which take any length",
      plan.algorithm
    )
  end
  if plan.traits.number == 0 then
    carver._script = Script.new(plan.algorithm, m, rngs.new(plan.seed):stream "walls")
  end
  if plan.show then carver:grid() end
  carver._watcher = setmetatable({ carver = carver }, Watcher)
  return carver, carver._watcher
end

---The number of walls that its steps have changed so far.
---@param carver maze.Carver
---@return integer
function carvers.change_count(carver)
  return carver._count
end

return carvers
