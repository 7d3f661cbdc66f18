-- maze(width, height, seed, show): the backtracker straight into a grid.
local check = require "maze.check"
local grids = require "maze.grid"
local native = require "maze.native"

---@class maze
local maze = require "maze.api"

local BACKTRACKER = { algorithm = 1, bias = 128 }
local WALL = 1

---The hook is called from Lua so that it may yield, and frames come in batches to spare calls to C.
---@param carver table
---@param grid maze.Grid
---@param show maze.Show
local function play(carver, grid, show)
  local rows = {} -- the hook may put what it likes in `grid`
  for y, row in ipairs(grid) do
    rows[y] = row
  end
  rows[2][2] = 0
  repeat
    local frames = { native.carver_frames(carver) }
    for i = 1, #frames, 4 do
      local x, y, wall_x, wall_y = frames[i], frames[i + 1], frames[i + 2], frames[i + 3]
      rows[y][x], rows[wall_y][wall_x] = 0, 0
      show(grid, x, y, wall_x, wall_y)
    end
  until #frames == 0
end

---Carves a perfect maze of `width` by `height` rooms with the backtracker.
---@param width integer
---@param height integer
---@param seed? maze.Seed a fresh one if not given
---@param show? maze.Show runs after each new room is opened
---@return maze.Grid
function maze.generate(width, height, seed, show)
  width = check.whole(width, "width", 1, grids.MAX_ROOMS)
  height = check.whole(height, "height", 1, grids.MAX_ROOMS)
  grids.check_size(width, height)
  seed = native.seed(seed)
  check.hook(show, "show")
  local m = { _native = native.maze_new(0, 0, width, height, 1), width = width, height = height }
  local carver = { _native = native.carver_new(m, BACKTRACKER, seed, true) }
  if not show then
    native.carver_finish(carver)
    return grids.new(grids.tiles_of(m, 1), seed)
  end
  local walls = { width = 2 * width + 1, height = 2 * height + 1 }
  walls._native = native.map_new(walls.width, walls.height, WALL)
  local grid = grids.new(walls, seed)
  play(carver, grid, show)
  return grid
end
