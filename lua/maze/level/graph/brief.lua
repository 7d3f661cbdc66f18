-- What a layout is asked for: a design, the room that there is for it, and what each hall may be.
local check = require "maze.base.check"
local forms = require "maze.level.graph.forms"
local stage = require "maze.level.stage"

local briefs = {}

---@class (private) maze.Brief
---@field design maze.Design
---@field corridor integer
---@field is_sized boolean false if the level is to be as large as its layout
---@field width integer of the level, with its outer wall; the most that it may be if it has no size
---@field height integer
---@field start? maze.Point the tile that must be in the start's hall
---@field halls maze.HallBrief[]

---The longest side of a level that has no size.
briefs.LARGEST_UNSIZED = 32768

local SMALL_HALL = 4 -- the shortest side of a plain hall is drawn from here to LARGE_HALL
local LARGE_HALL = 7
local STRETCH = 4 -- its sides may be so much longer than that
local CROWDED_SHARE = 0.625
local USUAL_JOINS = 3 -- each join beyond these makes a hall a tile larger

---When they have shrunk so many times, the plain halls are about as small as they can be.
briefs.SHRINKS = 3

---The indices of the prefabs in a hall's pool that have gaps for all its joins.
---@param hall maze.DesignedHall
---@param corridor integer
---@return integer[]
local function usable_prefabs(hall, corridor)
  local usable = {}
  for i, prefab in ipairs(hall.prefabs) do
    local doorways = forms.doorways(forms.of_prefab(prefab, corridor), corridor)
    if #doorways >= #hall.joins then usable[#usable + 1] = i end
  end
  return usable
end

---@param design maze.Design
---@param corridor integer
---@param size? maze.Span of the level
---@param start? maze.Point
---@return maze.Brief brief whose halls are still to be drawn
function briefs.new(design, corridor, size, start)
  return {
    design = design,
    corridor = corridor,
    is_sized = size ~= nil,
    width = size and size.width or briefs.LARGEST_UNSIZED,
    height = size and size.height or briefs.LARGEST_UNSIZED,
    start = start,
    halls = {},
  }
end

---The fewest tiles that a hall takes, with the wall on two of its sides.
---@param brief maze.Brief
---@param hall maze.DesignedHall
---@return number area infinite if it can't fit the level in any way
local function least_area(brief, hall)
  local function area_of(width, height)
    local fits = math.max(width, height) + 2 <= math.max(brief.width, brief.height)
      and math.min(width, height) + 2 <= math.min(brief.width, brief.height)
    return fits and (width + 1) * (height + 1) or math.huge
  end
  if not hall.prefabs then
    local side = forms.least_side(#hall.joins, brief.corridor)
    return area_of(side, side)
  end
  local least = math.huge
  for _, index in ipairs(usable_prefabs(hall, brief.corridor)) do
    least = math.min(least, area_of(hall.prefabs[index].width, hall.prefabs[index].height))
  end
  return least
end

---@param brief maze.Brief
---@return string?
local function why_no_start(brief)
  local start = brief.start
  if not start then return nil end
  if math.min(start.x, start.y) < 2 or start.x >= brief.width or start.y >= brief.height then
    return "the start's tile must lie within the level's outer wall"
  end
  for _, prefab in ipairs(brief.design.halls[brief.design.start].prefabs or {}) do
    if prefab:find "start" then return "a prefab has a start, and so has the option start" end
  end
end

---Why no layout could meet a brief, if that is plain without trying.
---@param brief maze.Brief
---@return string?
function briefs.refusal(brief)
  local area = 0
  for _, hall in ipairs(brief.design.halls) do
    if hall.prefabs and #usable_prefabs(hall, brief.corridor) == 0 then
      local format =
        "no prefab of %s has gaps for all its joins: it needs %d, %d wide and off the corners"
      return format:format(check.describe(hall.name), #hall.joins, brief.corridor)
    end
    area = area + least_area(brief, hall)
  end
  if area > (brief.width - 1) * (brief.height - 1) then
    local format = "it doesn't fit in %dx%d: its halls alone need more room"
    return format:format(brief.width, brief.height)
  end
  return why_no_start(brief)
end

---Draws each hall's prefab, or its range of sizes.
---@param brief maze.Brief
---@param shrinks integer how many times the halls have proved too large
---@param rng maze.Rng
function briefs.draw_halls(brief, shrinks, rng)
  local corridor = brief.corridor
  for i, hall in ipairs(brief.design.halls) do
    if hall.prefabs then
      local index = rng:pick(usable_prefabs(hall, corridor))
      local turns = forms.all_turns(hall.prefabs[index], corridor)
      brief.halls[i] = { least = 1, most = 1, forms = rng:shuffle(turns), prefab = index }
      stage.pause()
    else
      local smallest = forms.least_side(#hall.joins, corridor)
      local side = rng:int(SMALL_HALL, LARGE_HALL) + math.max(0, #hall.joins - USUAL_JOINS)
      local kept = briefs.SHRINKS - shrinks
      local spare = math.max(0, side + corridor - 1 - smallest)
      local least = smallest + math.floor(spare * kept / briefs.SHRINKS)
      brief.halls[i] = { least = least, most = least + STRETCH - shrinks, forms = {} }
    end
  end
end

---Whether the halls as they are drawn take so much of the level that no search is likely to succeed.
---@param brief maze.Brief
---@return boolean
function briefs.is_crowded(brief)
  local area = 0
  for _, hall in ipairs(brief.halls) do
    local form = hall.forms[1] or { width = hall.least + 1, height = hall.least + 1 }
    area = area + (form.width + 1) * (form.height + 1)
  end
  return area > CROWDED_SHARE * brief.width * brief.height
end

return briefs
