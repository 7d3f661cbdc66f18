-- A carver's grid, patched as each wall changes: building it anew for every frame would be quadratic.
local classes = require "maze.base.classes"
local entrances = require "maze.rooms.entrances"
local grids = require "maze.rooms.grid"
local native = require "maze.base.native"
local plans = require "maze.rooms.options"
local tiles = require "maze.rooms.maze_tiles"

---@class (private) maze.LiveGrid
---@field grid maze.Grid what the user sees
---@field private rows integer[][] the same rows, as a hook may put what it likes in `grid`
---@field private maze maze.Maze
---@field private open_tile fun(x: integer, y: integer)
local LiveGrid = classes.new "live grid"

LiveGrid.OPENS, LiveGrid.FILLS = 0, 2 -- of the Actions in carver.h

---@param m maze.Maze
---@param unfinished boolean rooms with no passage yet are wall
---@return maze.LiveGrid
function LiveGrid.new(m, unfinished)
  plans.check_live_grid(m, "a live grid")
  local grid = grids.new(tiles.draw(m, 1, unfinished), m.seed)
  local rows = grids.rows_in(grid)
  local function open_tile(x, y)
    rows[y][x] = 0
  end
  if m.algorithm == "backtracker" or m.algorithm == "shuffled_backtracker" then
    local x, y = m:position(native.first_room(m))
    open_tile(2 * x, 2 * y)
  end
  return setmetatable({ grid = grid, rows = rows, maze = m, open_tile = open_tile }, LiveGrid)
end

---@param action integer
---@param x integer the tile of the room that the change leads to
---@param y integer
---@param wall_x integer
---@param wall_y integer
function LiveGrid:patch(action, x, y, wall_x, wall_y)
  local rows, width, height = self.rows, 2 * self.maze.width, 2 * self.maze.height
  local tile = action == LiveGrid.OPENS and 0 or 1
  rows[wall_y][wall_x] = tile
  -- A wall that wraps around is in the grid twice.
  if wall_x == 1 or wall_x > width then rows[wall_y][width + 2 - wall_x] = tile end
  if wall_y == 1 or wall_y > height then rows[height + 2 - wall_y][wall_x] = tile end
  if action == LiveGrid.FILLS then rows[y][x] = 1 end
  if action ~= LiveGrid.OPENS then return end
  rows[y][x] = 0
  rows[(2 * wall_y - y - 1) % height + 1][(2 * wall_x - x - 1) % width + 1] = 0
end

---@param show maze.Show?
function LiveGrid:open_entrances(show)
  for _, entrance in ipairs(self.maze.entrances) do
    entrances.each_tile(self.maze, entrance, self.open_tile)
    local x, y = self.maze:position(entrance.room)
    local step = entrances.STEPS[entrance.side]
    if show then show(self.grid, 2 * x, 2 * y, 2 * x + step[1], 2 * y + step[2]) end
  end
end

return LiveGrid
