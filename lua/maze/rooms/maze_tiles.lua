-- A square Maze as tiles: for a grid, a Map or a printed picture.
local check = require "maze.base.check"
local entrances = require "maze.rooms.entrances"
local grids = require "maze.rooms.grid"
local native = require "maze.base.native"
local plans = require "maze.rooms.options"
local preview = require "maze.base.preview"

local tiles = {}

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
function tiles.check_floor(m, floor)
  local reason = plans.why_no_tiles(m)
  if reason then check.fail('a maze as tiles %s; "svg" draws every maze', reason) end
  if floor == nil and m.floors > 1 then
    check.fail("tiles show one floor at a time: give a floor from 1 to %d", m.floors)
  end
  return check.whole_or(floor, "floor", 1, m.floors, 1)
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

return tiles
