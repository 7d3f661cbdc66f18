-- Shrinks a layout by one-dimensional compaction, as for the layout of a chip. Along each axis in
-- turn, things that face each other keep their order and a wall between them, and within that the
-- corridors are made as short as they can be. Bends that shrink to nothing are dropped.
local forms = require "maze.level.graph.forms"
local stage = require "maze.level.stage"
local tension = require "maze.level.graph.tension"

---The names of the fields that belong to an axis.
---@class (private) maze.Axis
---@field along "x"|"y"
---@field across "x"|"y"
---@field length "width"|"height"
---@field breadth "width"|"height"
---@field sides string[] the two that run along it

---A hall, or a piece of corridor that lies across the axis.
---@class (private) maze.Block: maze.Bead
---@field length integer along the axis
---@field first integer the rows across the axis that it takes, with the wall after it
---@field last integer
---@field corridor? maze.Corridor
---@field index integer among all blocks
---@field stubs? table<string, maze.Block[]> of a hall: by side, the pieces that leave it there

---One pass along an axis.
---@class (private) maze.Squeeze
---@field layout maze.Layout
---@field axis maze.Axis
---@field width integer of corridors
---@field blocks maze.Block[] the halls come first, in their order
---@field block_of table<maze.Point, maze.Block> what each point of a corridor moves with
---@field offset_of table<maze.Point, integer> from its block

---@type maze.Axis[]
local AXES = {
  { along = "y", across = "x", length = "height", breadth = "width", sides = { "left", "right" } },
  { along = "x", across = "y", length = "width", breadth = "height", sides = { "top", "bottom" } },
}
local MAX_ROUNDS = 12
local ROWS_PER_PAUSE = 10000

---Drops the points of a corridor at which it doesn't turn.
---@param corridor maze.Corridor
local function straighten(corridor)
  local kept = {}
  for _, point in ipairs(corridor.points) do
    while #kept >= 2 do
      local before = kept[#kept - 1]
      local middle = kept[#kept]
      local in_column = before.x == middle.x and middle.x == point.x
      local in_row = before.y == middle.y and middle.y == point.y
      if not (in_column or in_row) then break end
      kept[#kept] = nil
    end
    kept[#kept + 1] = point
  end
  corridor.points = kept
end

---@param squeeze maze.Squeeze
---@param at integer
---@param length integer
---@param first integer
---@param last integer
---@return maze.Block
local function add_block(squeeze, at, length, first, last)
  local index = #squeeze.blocks + 1
  local block = { at = at, length = length, first = first, last = last, index = index }
  block.pull = 0
  block.spacings = {}
  squeeze.blocks[index] = block
  return block
end

---Lets the piece that leaves a hall slide along the gap that its doorway is in. The rows beside the
---hall are left to the hall, which already keeps all else away from them.
---@param squeeze maze.Squeeze
---@param stub maze.Block
---@param index integer of the hall
---@param leaves_upward boolean towards higher coordinates
local function attach_stub(squeeze, stub, index, leaves_upward)
  local hall = squeeze.blocks[index]
  local side = squeeze.axis.sides[leaves_upward and 2 or 1]
  local gaps = squeeze.layout.halls[index].form[side]
  local offset = stub.at - hall.at
  local least = offset + 1 - #gaps:sub(1, offset + 1):match "1*$"
  local most = offset - 1 + #gaps:match("^1*", offset + 1)
  tension.space(hall, stub, least)
  tension.space(stub, hall, -most)
  if leaves_upward then
    stub.first = hall.last + 1
  else
    stub.last = hall.first - 1
  end
  table.insert(hall.stubs[side], stub)
end

---@param squeeze maze.Squeeze
---@param corridor maze.Corridor
local function add_corridor(squeeze, corridor)
  local along = squeeze.axis.along
  local across = squeeze.axis.across
  local points = corridor.points
  local block_of = squeeze.block_of
  block_of[points[1]] = squeeze.blocks[corridor.from]
  block_of[points[#points]] = squeeze.blocks[corridor.to]
  for i = 2, #points do
    local a = points[i - 1]
    local b = points[i]
    if a[along] == b[along] then
      local first = math.min(a[across], b[across])
      local last = math.max(a[across], b[across]) + squeeze.width
      local block = add_block(squeeze, a[along], squeeze.width, first, last)
      block.corridor = corridor
      block_of[a] = block
      block_of[b] = block
      if i == 2 then attach_stub(squeeze, block, corridor.from, b[across] > a[across]) end
      if i == #points then attach_stub(squeeze, block, corridor.to, a[across] > b[across]) end
    end
  end
  for i, point in ipairs(points) do
    squeeze.offset_of[point] = point[along] - block_of[point].at
    local before = points[i - 1] or point
    if before[along] < point[along] then tension.tie(block_of[before], block_of[point]) end
    if before[along] > point[along] then tension.tie(block_of[point], block_of[before]) end
  end
end

---@param a maze.Block
---@param b maze.Block
---@return boolean
local function comes_before(a, b)
  if a.at ~= b.at then return a.at < b.at end
  return a.index < b.index
end

---Pieces of one corridor may meet, which is how its bends go.
---@param low maze.Block
---@param high maze.Block
local function keep_apart(low, high)
  local may_meet = low.corridor and low.corridor == high.corridor
  tension.space(low, high, may_meet and 0 or low.length + 1)
end

---Spaces each block from those that it faces, by a sweep that knows the latest block in each row.
---@param blocks maze.Block[] in order along the axis
local function space_facing_blocks(blocks)
  local latest = {}
  local rows = 0
  for _, block in ipairs(blocks) do
    local previous
    for row = block.first, block.last do
      local facing = latest[row]
      if facing and facing ~= previous then keep_apart(facing, block) end
      previous = facing
      latest[row] = block
    end
    rows = rows + block.last - block.first
    if rows > ROWS_PER_PAUSE then
      rows = 0
      stage.pause()
    end
  end
end

---@param stubs maze.Block[] those on one side of a hall
local function space_stubs(stubs)
  table.sort(stubs, comes_before)
  for i = 2, #stubs do
    keep_apart(stubs[i - 1], stubs[i])
  end
end

---@param layout maze.Layout
---@param axis maze.Axis
---@param width integer
local function squeeze_along(layout, axis, width)
  ---@type maze.Squeeze
  local squeeze =
    { layout = layout, axis = axis, width = width, blocks = {}, block_of = {}, offset_of = {} }
  for _, hall in ipairs(layout.halls) do
    local first = hall[axis.across]
    local last = first + hall[axis.breadth]
    local block = add_block(squeeze, hall[axis.along], hall[axis.length], first, last)
    block.stubs = { [axis.sides[1]] = {}, [axis.sides[2]] = {} }
  end
  for _, corridor in ipairs(layout.corridors) do
    add_corridor(squeeze, corridor)
  end
  stage.pause()

  local sorted = {}
  for i, block in ipairs(squeeze.blocks) do
    sorted[i] = block
    if block.stubs then
      space_stubs(block.stubs[axis.sides[1]])
      space_stubs(block.stubs[axis.sides[2]])
    end
  end
  table.sort(sorted, comes_before)
  stage.pause()
  space_facing_blocks(sorted)
  tension.relax(sorted)

  for i, hall in ipairs(layout.halls) do
    hall[axis.along] = squeeze.blocks[i].at
  end
  for _, corridor in ipairs(layout.corridors) do
    for _, point in ipairs(corridor.points) do
      point[axis.along] = squeeze.block_of[point].at + squeeze.offset_of[point]
    end
    straighten(corridor)
  end
  stage.pause()
end

---@param layout maze.Layout
---@return integer
local function total_length(layout)
  local length = 0
  for _, corridor in ipairs(layout.corridors) do
    local points = corridor.points
    for i = 2, #points do
      length = length + math.abs(points[i].x - points[i - 1].x)
      length = length + math.abs(points[i].y - points[i - 1].y)
    end
  end
  return length
end

---Shrinks a layout in place.
---@param layout maze.Layout
---@param width integer of corridors
return function(layout, width)
  for _, hall in ipairs(layout.halls) do
    hall.form = hall.form or forms.plain(hall.width, hall.height, width)
  end
  for _, corridor in ipairs(layout.corridors) do
    straighten(corridor)
  end
  local length = total_length(layout)
  for _ = 1, MAX_ROUNDS do
    for _, axis in ipairs(AXES) do
      squeeze_along(layout, axis, width)
    end
    local before = length
    length = total_length(layout)
    if length == before then break end
  end
end
