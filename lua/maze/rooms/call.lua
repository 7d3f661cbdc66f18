-- maze(width, height, seed, show): the backtracker straight into a grid.
local check = require "maze.base.check"
local grids = require "maze.rooms.grid"
local native = require "maze.base.native"

local BACKTRACKER = { algorithm = 1, bias = 128 }
local WALL = 1

---Hooks are called from Lua, so that they may yield.
---@alias (private) maze.Projector fun(carver: table, rows: integer[][], grid: maze.Grid, show: maze.Show)

---@type maze.Projector
local function play_singly(carver, rows, grid, show)
  for x, y, wall_x, wall_y in native.carver_frames(carver, 1) do
    rows[y][x], rows[wall_y][wall_x] = 0, 0
    show(grid, x, y, wall_x, wall_y)
  end
end

---@type maze.Projector
local function play_in_batches(carver, rows, grid, show)
  local next_batch = native.carver_frames(carver, 256)
  repeat
    local batch = { next_batch() }
    for i = 1, #batch, 4 do
      local x, y, wall_x, wall_y = batch[i], batch[i + 1], batch[i + 2], batch[i + 3]
      rows[y][x], rows[wall_y][wall_x] = 0, 0
      show(grid, x, y, wall_x, wall_y)
    end
  until #batch == 0
end

-- LuaJIT compiles the loop over a batch but not a call to C. An interpreter is faster with the call.
local play = jit and play_in_batches or play_singly

---Carves a perfect maze of `width` by `height` rooms with the backtracker.
---@param width integer
---@param height integer
---@param seed? maze.Seed a fresh one if not given
---@param show? maze.Show runs after each new room is opened
---@return maze.Grid
return function(width, height, seed, show)
  if type(width) == "table" then
    check.fail "width must be a whole number, got a table; options go to maze.new"
  end
  width = check.whole(width, "width", 1, grids.MAX_ROOMS)
  height = check.whole(height, "height", 1, grids.MAX_ROOMS)
  grids.check_size(width, height)
  seed = native.seed(seed)
  check.hook(show, "show")
  local m = assert(native.maze_new(0, 0, width, height, 1))
  local carver = assert(native.carver_new(m, BACKTRACKER, seed, true))
  if not show then
    repeat
    until not native.carver_run(carver)
    return grids.new(grids.tiles_of(m, 1), seed)
  end
  local walls = native.map_new(2 * width + 1, 2 * height + 1, WALL)
  local grid = grids.new(walls, seed)
  local rows = grids.rows_in(grid)
  rows[2][2] = 0
  play(carver, rows, grid, show)
  return grid
end
