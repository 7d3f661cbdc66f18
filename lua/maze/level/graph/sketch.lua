-- Turns an embedding into a layout that is sure to be right, and is far too large. It is an
-- orthogonal drawing in the manner of Biedl and Kant: each hall has a band of rows to itself, in
-- st-order, and each join has a column. Round each hall, river routing on nested rings takes the
-- corridors from their doorways to their columns.
local forms = require "maze.level.graph.forms"
local stage = require "maze.level.stage"

---A strip of the drawing from top to bottom, for a hall or for a join.
---@class (private) maze.Column
---@field width integer
---@field x? integer
---@field join? integer nil for a hall, and for a join that only the embedding has

---One end of a join, as a hall sees it.
---@class (private) maze.JoinEnd
---@field column maze.Column
---@field goes_up boolean
---@field goes_left? boolean

---@class (private) maze.Band
---@field hall integer
---@field column maze.Column
---@field ends maze.JoinEnd[] those of the design, clockwise from the middle of the left side
---@field form maze.HallForm
---@field doorways maze.Doorway[] one for each of the ends

local SIDE = forms.SIDE
local RINGS = 8 -- one for each join that a hall may have
local EXITS = 4 -- the most joins that leave towards one corner
local MARGIN = RINGS + EXITS + 1 -- round a hall, in corridors and their walls

---A hall's neighbours, clockwise: those before it from left to right, then the rest from right to left.
---@param embedding maze.Embedding
---@param rank integer[] by hall, its place in the order
---@param hall integer
---@return integer[]
local function clockwise_neighbors(embedding, rank, hall)
  local order = embedding.order
  local after = embedding.after[hall]
  local first = order[#order] -- the join between the first and last halls is the rightmost
  if hall == order[#order] then
    first = after[order[1]]
  elseif hall ~= order[1] then
    for _, other in ipairs(order) do
      local following = after[other]
      if following and rank[other] > rank[hall] and rank[following] < rank[hall] then
        first = following
      end
    end
  end
  local around = { first }
  while after[around[#around]] ~= first do
    around[#around + 1] = after[around[#around]]
  end
  return around
end

---Sends half of some ends to the left of their hall and half to the right. Only real joins count.
---@param ends maze.JoinEnd[] from left to right
---@param rng maze.Rng
---@return integer count of those on the left
local function split_ends(ends, rng)
  local real = 0
  for _, join_end in ipairs(ends) do
    if join_end.column.join then real = real + 1 end
  end
  local wanted = math.floor((real + rng:int(0, 1)) / 2)
  local count = 0
  while wanted > 0 do
    count = count + 1
    ends[count].goes_left = true
    if ends[count].column.join then wanted = wanted - 1 end
  end
  return count
end

---Adds the columns of a hall and of its joins to later halls, amid those of its joins to earlier ones.
---@param columns maze.Column[] from left to right
---@param own maze.Column
---@param ups maze.JoinEnd[] from left to right
---@param downs maze.JoinEnd[] from left to right
---@param rng maze.Rng
local function insert_columns(columns, own, ups, downs, rng)
  local ups_on_left = split_ends(ups, rng)
  local place = 1
  if #ups > 0 then
    while columns[place] ~= ups[math.max(ups_on_left, 1)].column do
      place = place + 1
    end
    if ups_on_left > 0 then place = place + 1 end
  end
  for i, join_end in ipairs(downs) do
    table.insert(columns, place + i - 1, join_end.column)
  end
  table.insert(columns, place + split_ends(downs, rng), own)
end

---@param design maze.Design
---@param hall integer
---@param other integer
---@return integer?
local function join_between(design, hall, other)
  for _, index in ipairs(design.halls[hall].joins) do
    local join = design.joins[index]
    if join.from == other or join.to == other then return index end
  end
end

---Gives each end a doorway, in the same order round the hall and as near as can be to where it is bound.
---@param ends maze.JoinEnd[]
---@param doorways maze.Doorway[] at least as many
---@return maze.Doorway[] chosen
---@return integer detour how far they are from where they should be, in all
local function match_doorways(ends, doorways)
  local chosen = {}
  local detour = 0
  local first = 1
  for i, join_end in ipairs(ends) do
    local bearing = forms.bearing(join_end.goes_up, join_end.goes_left)
    local best = first
    for index = first, #doorways - (#ends - i) do
      local miss = math.abs(doorways[index].bearing - bearing)
      if miss < math.abs(doorways[best].bearing - bearing) then best = index end
    end
    chosen[i] = doorways[best]
    detour = detour + math.abs(doorways[best].bearing - bearing)
    first = best + 1
  end
  return chosen, detour
end

---Chooses the form whose doorways suit a hall's joins best.
---@param band maze.Band
---@param choices maze.HallForm[]
---@param corridor integer
local function choose_form(band, choices, corridor)
  local least = math.huge
  for _, form in ipairs(choices) do
    local doorways, detour = match_doorways(band.ends, forms.doorways(form, corridor))
    if detour < least then
      least = detour
      band.form = form
      band.doorways = doorways
    end
  end
end

---Puts the halls in bands, and them and their joins in columns.
---@param brief maze.Brief
---@param embedding maze.Embedding
---@param rng maze.Rng
---@return maze.Band[] from top to bottom
local function arrange(brief, embedding, rng)
  local pitch = brief.corridor + 1
  local rank = {}
  for place, hall in ipairs(embedding.order) do
    rank[hall] = place
  end
  local bands = {}
  local columns = {}
  local columns_from = {} -- by a join's earlier hall, and then its later one
  for _, hall in ipairs(embedding.order) do
    local ups = {}
    local downs = {}
    local ends = {}
    columns_from[hall] = {}
    for _, other in ipairs(clockwise_neighbors(embedding, rank, hall)) do
      local join_end = { goes_up = rank[other] < rank[hall] }
      if join_end.goes_up then
        join_end.column = columns_from[other][hall]
        ups[#ups + 1] = join_end
      else
        join_end.column = { width = pitch, join = join_between(brief.design, hall, other) }
        columns_from[hall][other] = join_end.column
        table.insert(downs, 1, join_end)
      end
      if join_end.column.join then ends[#ends + 1] = join_end end
    end
    local band = { hall = hall, column = { width = 0 }, ends = ends }
    insert_columns(columns, band.column, ups, downs, rng)
    choose_form(band, forms.choices(brief.halls[hall], brief.corridor, rng), brief.corridor)
    band.column.width = band.form.width + 2 * MARGIN * pitch
    bands[#bands + 1] = band
    stage.pause()
  end
  local x = 0
  for _, column in ipairs(columns) do
    column.x = x
    x = x + column.width
  end
  return bands
end

---Where an end leaves the rings for its column: on which side, and in which row. Within each
---quarter the farthest column has the row nearest to the hall, so that none cross.
---@param band maze.Band
---@param index integer of the end
---@param hall maze.Rectangle
---@param corridor integer
---@return integer side, integer y
local function find_exit(band, index, hall, corridor)
  local own = band.ends[index]
  local steps = 0
  for _, other in ipairs(band.ends) do
    if other.goes_up == own.goes_up and other.goes_left == own.goes_left then
      local beyond = own.column.x - other.column.x
      if beyond == 0 or (beyond > 0) == (own.goes_left == true) then steps = steps + 1 end
    end
  end
  local reach = steps * (corridor + 1)
  if own.goes_up then return own.goes_left and SIDE.UPPER_LEFT or SIDE.RIGHT, hall.y - reach end
  return own.goes_left and SIDE.LOWER_LEFT or SIDE.RIGHT, hall.y + hall.height - corridor + reach
end

---The way from a doorway to its column. Of two corridors that go the same way round a hall, the one
---in front takes the inner ring.
---@param band maze.Band
---@param index integer of the end
---@param hall maze.Rectangle
---@param corridor integer
---@return maze.Point[]
local function route_end(band, index, hall, corridor)
  local doorway = band.doorways[index]
  local inside = { x = hall.x + doorway.x, y = hall.y + doorway.y }
  local side = doorway.side
  local exit_side, exit_y = find_exit(band, index, hall, corridor)
  local is_clockwise = side < exit_side
  if side == exit_side then is_clockwise = (side == SIDE.RIGHT) == (exit_y > inside.y) end

  local pitch = corridor + 1
  local reach = (is_clockwise and #band.ends + 1 - index or index) * pitch
  local left = hall.x - reach
  local right = hall.x + hall.width - corridor + reach
  local top = hall.y - reach - EXITS * pitch
  local bottom = hall.y + hall.height - corridor + reach + EXITS * pitch
  local ring = { { x = left }, { y = top }, { x = right }, { y = bottom }, { x = left } } -- by side

  local points = { inside }
  local function go_to(line)
    local last = points[#points]
    points[#points + 1] = { x = line.x or last.x, y = line.y or last.y }
  end
  for passed = side, exit_side, is_clockwise and 1 or -1 do
    go_to(ring[passed])
  end
  go_to { y = exit_y }
  go_to { x = band.ends[index].column.x }
  return points
end

---Lays out any embedding whose halls have doorways enough. Its corridors may have needless points.
---@param brief maze.Brief
---@param embedding maze.Embedding
---@param rng maze.Rng
---@return maze.Layout
return function(brief, embedding, rng)
  local margin = MARGIN * (brief.corridor + 1)
  local layout = { halls = {}, corridors = {} }
  local y = 0
  for _, band in ipairs(arrange(brief, embedding, rng)) do
    local form = band.form
    local hall = { x = band.column.x + margin, y = y, form = form }
    hall.width = form.width
    hall.height = form.height
    layout.halls[band.hall] = hall
    for index, join_end in ipairs(band.ends) do
      local points = route_end(band, index, hall, brief.corridor)
      if join_end.goes_up then
        local corridor = layout.corridors[join_end.column.join]
        corridor.to = band.hall
        for i = #points, 1, -1 do
          table.insert(corridor.points, points[i])
        end
      else
        layout.corridors[join_end.column.join] = { from = band.hall, points = points }
      end
    end
    y = y + form.height + 2 * margin
  end
  return layout
end
