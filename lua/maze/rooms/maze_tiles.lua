-- A square Maze as tiles: a grid, a Map or a printed picture.
local Map = require "maze.tiles.map"
local check = require "maze.base.check"
local entrances = require "maze.rooms.entrances"
local grids = require "maze.rooms.grid"
local native = require "maze.base.native"
local plans = require "maze.rooms.options"
local preview = require "maze.base.preview"

---@class maze.Maze
local Maze = require "maze.rooms.maze"

local tiles = {}

local MAP_OPTIONS = check.names "corridor wall floor"

---@param m maze.Maze
---@param floor integer
---@param unfinished? boolean rooms with no passage yet are wall
---@param most? integer only so many rooms across and down
---@return maze.Tiles
function tiles.draw(m, floor, unfinished, most)
  local drawn = grids.tiles_of(m, floor, unfinished, most)
  for _, entrance in ipairs(m.entrances) do
    if select(3, m:position(entrance.room)) == floor then
      entrances.each_tile(m, entrance, function(x, y)
        native.write(drawn, x, y, "\0")
      end)
    end
  end
  return drawn
end

---@param m maze.Maze
---@param floor any
---@return integer
local function check_floor(m, floor)
  check.instance(m, Maze)
  local reason = plans.why_no_tiles(m)
  if reason then check.fail('a maze as tiles %s; "svg" draws every maze', reason) end
  if floor == nil and m.floors > 1 then
    check.fail("tiles show one floor at a time: give a floor from 1 to %d", m.floors)
  end
  return check.whole_or(floor, "floor", 1, m.floors, 1)
end

---A new grid of a square maze. Room (x, y) is `grid[2 * y][2 * x]`.
---@param floor? integer needed if there are several
---@return maze.Grid
function Maze:grid(floor)
  floor = check_floor(self, floor)
  grids.check_size(self.width, self.height)
  return grids.new(tiles.draw(self, floor), self.seed)
end

---Where entities go on a floor: at its stairs, and in the gaps of its entrances.
---@param m maze.Maze
---@param floor integer
---@param add fun(kind: string, x: integer, y: integer)
local function each_landmark(m, floor, add)
  for i, entrance in ipairs(m.entrances) do
    local gap_x, gap_y
    entrances.each_tile(m, entrance, function(x, y)
      gap_x, gap_y = x, y
    end)
    if select(3, m:position(entrance.room)) == floor then
      add(i == 1 and "start" or "exit", gap_x, gap_y)
    end
  end
  for y = 1, m.floors > 1 and m.height or 0 do
    for x = 1, m.width do
      local room = m:room(x, y, floor)
      for _, other in ipairs(room and m:links(room) or {}) do
        local level = select(3, m:position(other))
        if level ~= floor then add(level > floor and "stairs_up" or "stairs_down", 2 * x, 2 * y) end
      end
    end
  end
end

---A square maze as a Map. Entrances become its start and exits, and stairs become entities.
---@param options? { corridor?: integer, wall?: integer, floor?: integer } widths are in tiles
---@return maze.Map
function Maze:map(options)
  options = check.options(options, MAP_OPTIONS)
  local floor = check_floor(self, options.floor)
  local corridor = check.whole_or(options.corridor, "corridor", 1, Map._MAX_TILES, 1)
  local wall = check.whole_or(options.wall, "wall", 1, Map._MAX_TILES, 1)
  local pitch = corridor + wall
  Map._check_size(self.width * pitch + wall, self.height * pitch + wall)
  local map = Map._wrap(tiles.draw(self, floor))
  if pitch > 2 then map = Map._stretch(map, wall, corridor) end
  map.seed = self.seed
  local function middle(tile)
    local start = math.floor((tile - 1) / 2) * pitch + (tile % 2 == 0 and wall or 0)
    return start + math.ceil((tile % 2 == 0 and corridor or wall) / 2)
  end
  each_landmark(self, floor, function(kind, x, y)
    map.entities[#map.entities + 1] = { kind = kind, x = middle(x), y = middle(y) }
  end)
  return map
end

---@param m maze.Maze
---@return string
local function summary(m)
  local size = m.shape == "polar" and ("%d-ring"):format(m.height)
    or ("%dx%d"):format(m.width, m.height)
  local parts = { ("%s %s maze"):format(size, m.shape) }
  if m.floors > 1 then parts[#parts + 1] = ("%d floors"):format(m.floors) end
  parts[#parts + 1] = m.wrap
  parts[#parts + 1] = m.weave and "woven"
  parts[#parts + 1] = type(m.algorithm) == "string" and tostring(m.algorithm) or "own algorithm"
  parts[#parts + 1] = "seed " .. check.describe(m.seed)
  return table.concat(parts, ", ")
end

---@param m maze.Maze
---@param unfinished? boolean
---@return string
function tiles.preview(m, unfinished)
  if plans.why_no_tiles(m) then return summary(m) .. '; maze.save(m, "maze.svg") draws it' end
  local width, height, note = preview.window(2 * m.width + 1, 2 * m.height + 1)
  local drawn = tiles.draw(m, 1, unfinished, math.max(width, height))
  local picture = preview.blocks(width, height, function(x, y)
    return native.get(drawn, x, y) == 1
  end)
  return ("%s%s\n%s%s"):format(picture, note, m.floors > 1 and "floor 1 of a " or "", summary(m))
end

function Maze:__tostring()
  return tiles.preview(self)
end

return tiles
