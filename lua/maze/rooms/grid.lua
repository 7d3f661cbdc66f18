-- Grids: plain rows of tiles. What else is known of one is kept outside it.
local check = require "maze.base.check"
local native = require "maze.base.native"
local preview = require "maze.base.preview"

local grids = {}

---`grid[y][x]` is 1 for wall and 0 for floor.
---@alias maze.Grid integer[][]

---Told of each wall that changes: the room's tile and the wall's.
---@alias maze.Show fun(grid: maze.Grid, x: integer, y: integer, wall_x: integer, wall_y: integer)

grids.MAX_ROOMS = 16777216

local MAX_RESULTS = 7900 -- Lua 5.1 and LuaJIT allow a call 8000

local BYTES_A_TILE = 16

local seeds = setmetatable({}, { __mode = "k" })

local Grid = {}

function Grid:__tostring()
  local width, height, note = preview.window(type(self[1]) == "table" and #self[1] or 0, #self)
  return preview.blocks(width, height, function(x, y)
    return type(self[y]) == "table" and self[y][x] == 1
  end) .. note
end

---@param width integer in rooms
---@param height integer
function grids.check_size(width, height)
  if width * height > grids.MAX_ROOMS then
    local format = "width times height may be %d (2^24) rooms for a grid, got %d by %d"
    check.fail(format .. "; a packed Maze from maze.new holds 2^28", grids.MAX_ROOMS, width, height)
  end
end

---@param tiles maze.Tiles|maze.Terrain
---@return integer[][]
local function build_rows(tiles)
  local rows, row, narrow = {}, native.row, tiles.width <= MAX_RESULTS
  for y = 1, tiles.height do
    -- A constructor fills a table at least twice as fast as the C API does.
    rows[y] = narrow and { row(tiles, y):byte(1, -1) } or native.row_table(tiles, y)
  end
  return rows
end

---@param tiles maze.Tiles|maze.Terrain
---@return integer[][]
function grids.rows(tiles)
  return native.build(BYTES_A_TILE * tiles.width * tiles.height, build_rows, tiles)
end

---@param tiles maze.Tiles|maze.Terrain
---@param seed maze.Seed?
---@return maze.Grid
function grids.new(tiles, seed)
  local grid = setmetatable(grids.rows(tiles), Grid)
  seeds[grid] = seed
  return grid
end

---A second list of a grid's rows, which a hook can't tamper with.
---@param grid maze.Grid
---@return integer[][]
function grids.rows_in(grid)
  local rows = {}
  for y, row in ipairs(grid) do
    rows[y] = row
  end
  return rows
end

---The tiles of a floor of a square Maze, or of its top left corner.
---@param m table
---@param floor integer
---@param unfinished? boolean rooms with no passage yet are wall
---@param most? integer rooms across and down
---@return maze.Tiles
function grids.tiles_of(m, floor, unfinished, most)
  local columns, rows = math.min(m.width, most or m.width), math.min(m.height, most or m.height)
  return native.map_of_maze(m, floor, columns, rows, unfinished)
end

---The seed that gives this grid again; nil for a table that was not generated.
---@param grid maze.Grid
---@return maze.Seed?
function grids.seed_of(grid)
  return seeds[check.type(grid, "grid", "table")]
end

return grids
