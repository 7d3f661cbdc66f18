-- The module's table. Each public function is added by the file that implements it.
local native = require "maze.base.native"

---`maze(width, height, seed, show)` is `maze.generate`.
---@class maze
---@overload fun(width: integer, height: integer, seed?: maze.Seed, show?: maze.Show): maze.Grid
local maze = {}

---@type string
maze._VERSION = native.version

---An integer, a whole float up to 2^53, or a string.
---@alias maze.Seed number|string

---`grid[y][x]` is 1 for wall and 0 for floor.
---@alias maze.Grid integer[][]

---Told of each wall that changes: the room's tile and the wall's.
---@alias maze.Show fun(grid: maze.Grid, x: integer, y: integer, wall_x: integer, wall_y: integer)

---@class maze.Point
---@field x integer
---@field y integer

---@alias maze.AnyPoint maze.Point|integer[]

return maze
