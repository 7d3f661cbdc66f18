-- Finds places for a design's halls and corridors. A quick search, in src/layout/arrange.c, gives
-- compact layouts of the graphs that designers mostly draw. Where it fails, a planar drawing that
-- can't fail is compacted. In a level of a given size, both are tried again with smaller halls.
local briefs = require "maze.level.graph.brief"
local compact = require "maze.level.graph.compaction"
local embed = require "maze.level.graph.planarity"
local framing = require "maze.level.graph.framing"
local native = require "maze.base.native"
local sketch = require "maze.level.graph.sketch"
local stage = require "maze.level.stage"

---@class (private) maze.LaidHall: maze.Rectangle
---@field form? maze.HallForm always there for a prefab

---The way that the top left tile of a square brush takes, from just inside one hall to just inside
---another. It turns at every point between.
---@class (private) maze.Corridor
---@field from integer
---@field to integer
---@field points maze.Point[]

---Whatever isn't joined has a wall between, at its corners too.
---@class (private) maze.Layout
---@field halls maze.LaidHall[] in the design's order
---@field corridors maze.Corridor[] in the order of its joins
---@field width? integer of the level, once it is placed in one
---@field height? integer

---What the quick search is given.
---@class (private) maze.ArrangeRequest
---@field halls maze.HallBrief[]
---@field joins maze.Join[]
---@field corridor integer
---@field root integer the first hall, which covers the tile (0, 0)
---@field width integer the most tiles that the layout may span
---@field height integer
---@field room_left integer the tiles that it may use on each side of (0, 0)
---@field room_right integer
---@field room_above integer
---@field room_below integer
---@field longest integer corridor
---@field looseness integer from 0: how much room a hall leaves for those that come after it
---@field seed integer

---@class (private) maze.Effort
---@field looseness integer
---@field steps integer after which the search is given up
---@field is_free? boolean it may outgrow the level, as compaction may make it fit after all

-- The searches of a round. Loose ones succeed more often, and are less compact.
---@type maze.Effort[]
local EFFORTS = {
  { looseness = 0, steps = 1 },
  { looseness = 0, steps = 1 },
  { looseness = 1, steps = 1 },
  { looseness = 1, steps = 2 },
  { looseness = 2, steps = 2 },
  { looseness = 2, steps = 4, is_free = true },
  { looseness = 3, steps = 4 },
  { looseness = 4, steps = 6, is_free = true },
  { looseness = 6, steps = 6 },
  { looseness = 8, steps = 8, is_free = true },
  { looseness = 12, steps = 8, is_free = true },
  { looseness = 12, steps = 8 },
  { looseness = 16, steps = 12, is_free = true },
  { looseness = 16, steps = 12 },
}
local LONGEST_TIGHT = 5 -- corridor, with no looseness
local LONGER_WHEN_LOOSE = 6 -- for each degree of it
local HALLS_PER_RIVAL = 10 -- a layout is compared with one more for each so many halls
local WORK = 500000 -- of one step: about a millisecond
local LAST_SEED = 2147483647
local SEARCHES_BEFORE_PLANARITY = 2 -- a layout that is found proves it too, and sooner
local SPARE_ROUNDS = 2 -- more with the smallest halls, for a level that only just has room
local TIGHT_CELL = 8 -- the side of the square that a small hall takes
local CELL_PER_LOOSENESS = 3 -- how much each degree of looseness adds to that

local NOT_PLANAR = "it isn't planar: however its halls lie, some corridors would cross"

---@param design maze.Design
---@return integer
local function busiest_hall(design)
  local busiest = 1
  for index, hall in ipairs(design.halls) do
    if #hall.joins > #design.halls[busiest].joins then busiest = index end
  end
  return busiest
end

---@param brief maze.Brief
---@param effort maze.Effort
---@param rng maze.Rng
---@return maze.Layout?
local function search(brief, effort, rng)
  local start = brief.start
  local is_free = effort.is_free and not start
  local width = is_free and briefs.LARGEST_UNSIZED or brief.width
  local height = is_free and briefs.LARGEST_UNSIZED or brief.height
  local step = native.hall_search {
    halls = brief.halls,
    joins = brief.design.joins,
    corridor = brief.corridor,
    root = start and brief.design.start or busiest_hall(brief.design),
    width = width - 2,
    height = height - 2,
    room_left = start and start.x - 2 or width,
    room_right = start and width - 1 - start.x or width,
    room_above = start and start.y - 2 or height,
    room_below = start and height - 1 - start.y or height,
    longest = LONGEST_TIGHT + LONGER_WHEN_LOOSE * effort.looseness + 2 * (brief.corridor - 1),
    looseness = effort.looseness,
    seed = rng:int(0, LAST_SEED),
  }
  for _ = 1, effort.steps do
    local halls, corridors = step(WORK)
    stage.pause()
    if halls then
      for i, hall in ipairs(halls) do
        hall.form = brief.halls[i].forms[hall.form]
      end
      return { halls = halls, corridors = corridors }
    end
  end
end

---An effort that is no looser than the level has room for.
---@param brief maze.Brief
---@param effort maze.Effort
---@return maze.Effort
local function within_room(brief, effort)
  if effort.is_free then return effort end
  local looseness = effort.looseness
  local function tiles_needed()
    local cell = TIGHT_CELL + CELL_PER_LOOSENESS * looseness
    return #brief.halls * cell * cell
  end
  while looseness > 0 and tiles_needed() > brief.width * brief.height do
    looseness = looseness - 1
  end
  return { looseness = looseness, steps = effort.steps }
end

---@param brief maze.Brief
---@return string
local function why_no_fit(brief)
  local where = brief.is_sized and (" in %dx%d"):format(brief.width, brief.height) or ""
  if brief.start then
    where = ("%s with its start at (%d, %d)"):format(where, brief.start.x, brief.start.y)
  end
  return ("it doesn't fit%s: every layout that was tried needs more room"):format(where)
end

---@param layout maze.Layout
---@param corridor integer
---@return integer
local function girth(layout, corridor)
  local bounds = framing.bounds(layout, corridor)
  return bounds.width + bounds.height
end

---Large layouts may sprawl, so once a search has worked it is tried a few more times.
---@param brief maze.Brief
---@param effort maze.Effort
---@param rng maze.Rng
---@return maze.Layout?
local function search_for_best(brief, effort, rng)
  local best = search(brief, effort, rng)
  if not best then return nil end
  for _ = 1, math.floor((#brief.halls - 1) / HALLS_PER_RIVAL) do
    local rival = search(brief, effort, rng)
    if rival and girth(rival, brief.corridor) < girth(best, brief.corridor) then best = rival end
  end
  if effort.looseness > 0 then compact(best, brief.corridor) end
  return best
end

---@param brief maze.Brief with its halls drawn
---@param may_draw boolean a planar drawing is slow, and its size depends little on that of the halls
---@param rng maze.Rng
---@return maze.Layout? layout
---@return string? reason if no other round would do better
local function try_round(brief, may_draw, rng)
  local joins = brief.design.joins
  local embedding
  for number, effort in ipairs(EFFORTS) do
    local layout = search_for_best(brief, within_room(brief, effort), rng)
    if layout and framing.place(brief, layout) then return layout end
    if number == SEARCHES_BEFORE_PLANARITY and joins[1] then
      embedding = embed(brief.design, rng:pick(joins))
      if not embedding then return nil, NOT_PLANAR end
    end
  end
  if not (embedding and may_draw) then return nil end
  local layout = sketch(brief, embedding, rng)
  compact(layout, brief.corridor)
  if framing.place(brief, layout) then return layout end
end

---@param brief maze.Brief
---@param rng maze.Rng
---@return maze.Layout? layout
---@return string? reason
return function(brief, rng)
  for round = 0, briefs.SHRINKS + SPARE_ROUNDS do
    briefs.draw_halls(brief, math.min(round, briefs.SHRINKS), rng)
    if round >= briefs.SHRINKS or not briefs.is_crowded(brief) then
      local layout, reason = try_round(brief, round == 0 or round == briefs.SHRINKS, rng)
      if layout or reason then return layout, reason end
    end
  end
  return nil, why_no_fit(brief)
end
