-- Moves things along a line until the strings between them are as short as their spacings allow.
-- That is a linear program whose dual is a minimum-cost flow, and this solves it exactly by
-- successive shortest paths. The places are the potentials, so they are allowed at every moment.
local stage = require "maze.level.stage"

local tension = {}

---@class (private) maze.Bead
---@field at integer its place on the line
---@field pull integer the strings that pull it up the line, less those that pull it down
---@field spacings maze.Spacing[] those at either end of which it is

---`high.at - low.at` must be at least `least`.
---@class (private) maze.Spacing
---@field low maze.Bead
---@field high maze.Bead
---@field least integer
---@field force integer that it passes on; one with any is tight, and must stay so

---A search from one bead. A distance is how far that bead can move before it moves this one.
---@class (private) maze.Push
---@field distance table<maze.Bead, integer>
---@field by table<maze.Bead, maze.Spacing>
---@field frontier maze.Bead[]

local BEADS_PER_PAUSE = 400

---Keeps one bead at least so far above another, as it must be already. `least` may be negative.
---@param low maze.Bead
---@param high maze.Bead
---@param least integer
function tension.space(low, high, least)
  local spacing = { low = low, high = high, least = least, force = 0 }
  table.insert(low.spacings, spacing)
  table.insert(high.spacings, spacing)
end

---Ties a string between two beads, whose spacings must keep them in their order.
---@param low maze.Bead
---@param high maze.Bead
function tension.tie(low, high)
  low.pull = low.pull + 1
  high.pull = high.pull - 1
end

---Takes the nearest bead from the frontier.
---@param push maze.Push
---@param least integer none is nearer than this
---@return maze.Bead
local function take_nearest(push, least)
  local frontier = push.frontier
  local distance = push.distance
  local best = #frontier
  for i = #frontier - 1, 1, -1 do
    if distance[frontier[best]] == least then break end
    if distance[frontier[i]] < distance[frontier[best]] then best = i end
  end
  return table.remove(frontier, best)
end

---Adds the beads that one would push ahead of it or drag behind it.
---@param push maze.Push
---@param bead maze.Bead
local function reach_from(push, bead)
  local distance = push.distance
  for _, spacing in ipairs(bead.spacings) do
    local other, slack
    if spacing.low == bead then
      other = spacing.high
      slack = other.at - bead.at - spacing.least
    elseif spacing.force > 0 then
      other = spacing.low
      slack = 0
    end
    if other and distance[bead] + slack < (distance[other] or math.huge) then
      if not distance[other] then table.insert(push.frontier, other) end
      distance[other] = distance[bead] + slack
      push.by[other] = spacing
    end
  end
end

---Moves a bead up, with all that it meets, until it leans on one that is pulled down: Dijkstra's
---algorithm. One unit of their pulls then cancels.
---@param source maze.Bead
---@return integer count of the beads that it met
local function push_once(source)
  ---@type maze.Push
  local push = { distance = { [source] = 0 }, by = {}, frontier = {} }
  local moved = {}
  local bead = source
  while bead.pull >= 0 do
    moved[#moved + 1] = bead
    reach_from(push, bead)
    bead = take_nearest(push, push.distance[bead])
  end
  for _, other in ipairs(moved) do
    other.at = other.at + push.distance[bead] - push.distance[other]
  end
  source.pull = source.pull - 1
  bead.pull = bead.pull + 1
  while bead ~= source do
    local spacing = push.by[bead]
    local was_pushed = spacing.high == bead
    spacing.force = spacing.force + (was_pushed and 1 or -1)
    bead = was_pushed and spacing.low or spacing.high
  end
  return #moved
end

---Moves the beads to where the sum of the strings' lengths is least.
---@param beads maze.Bead[]
function tension.relax(beads)
  local met = 0
  for _, bead in ipairs(beads) do
    while bead.pull > 0 do
      met = met + push_once(bead)
      if met > BEADS_PER_PAUSE then
        met = 0
        stage.pause()
      end
    end
  end
end

return tension
