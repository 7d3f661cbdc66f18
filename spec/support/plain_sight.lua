-- Sight, lines and rays in plain Lua, written from the rules in docs/sight.md. Nothing here casts a
-- shadow: it tries single lines from the eye, one at a time.
local plain = {}

-- Moves a line off a border between two tiles. The maps are small, so it crosses no other.
local NUDGE = 1e-7

local function round(number)
  return math.floor(number + 0.5)
end

local function wrapped(map, x, y)
  if map.wrap then x = (x - 1) % map.width + 1 end
  if map.wrap == "torus" then y = (y - 1) % map.height + 1 end
  return x, y
end

-- A function of x and y that says whether a place is opaque, as the Map is now.
function plain.opacity(map, blocked)
  local opaque, kinds = {}, {}
  for y = 1, map.height do
    opaque[y] = {}
    for x = 1, map.width do
      local tile = map:get(x, y)
      kinds[tile] = kinds[tile] or map:get_kind(tile)
      opaque[y][x] = kinds[tile].opaque
    end
  end
  for _, point in ipairs(blocked or {}) do
    if opaque[point.y] then opaque[point.y][point.x] = true end
  end
  return function(x, y)
    x, y = wrapped(map, x, y)
    return not opaque[y] or opaque[y][x] ~= false
  end
end

local function shortest(offset, size, wraps)
  if not wraps then return { offset } end
  local forwards = offset % size
  local backwards = forwards - size
  if forwards == -backwards then return { forwards, backwards } end
  return { forwards < -backwards and forwards or backwards }
end

-- The shortest ways from one tile to another, each as {dx, dy}.
function plain.ways(map, a, b)
  local ways = {}
  for _, dx in ipairs(shortest(b.x - a.x, map.width, map.wrap)) do
    for _, dy in ipairs(shortest(b.y - a.y, map.height, map.wrap == "torus")) do
      ways[#ways + 1] = { dx, dy }
    end
  end
  return ways
end

-- Whether a line gets to the row at `depth`. `is_opaque` takes a depth and a column.
local function gets_through(is_opaque, depth, slope, sealed)
  for row = 1, depth do
    local column, before = round(slope * row), round(slope * (row - 1))
    if is_opaque(row, column) then return row == depth end
    local is_diagonal = column ~= before
    if sealed and is_diagonal and is_opaque(row - 1, column) and is_opaque(row, before) then
      return false
    end
  end
  return true
end

-- A clear tile needs a line to its centre. For an opaque one, any line that ends in it will do, and
-- what a line meets changes only where it passes a border between two tiles.
local function slopes_to(depth, column, is_wall)
  if not is_wall then return { column / depth } end
  local slopes = { column / depth }
  for row = 1, depth do
    local nearest = round(column / depth * row)
    slopes[#slopes + 1] = (nearest - 0.5) / row
    slopes[#slopes + 1] = (nearest + 0.5) / row
  end
  return slopes
end

local function sees_by(opaque, eye, dx, dy, sealed)
  local is_steep = math.abs(dy) >= math.abs(dx)
  local ahead, column = is_steep and dy or dx, is_steep and dx or dy
  local depth, sign = math.abs(ahead), ahead < 0 and -1 or 1
  if depth == 0 then return true end
  local function is_opaque(row, across)
    if is_steep then return opaque(eye.x + across, eye.y + sign * row) end
    return opaque(eye.x + sign * row, eye.y + across)
  end
  for _, slope in ipairs(slopes_to(depth, column, is_opaque(depth, column))) do
    for side = -1, 1, 2 do
      local nudged = slope + side * NUDGE
      local is_on_target = math.abs(nudged) < 1 and round(nudged * depth) == column
      if is_on_target and gets_through(is_opaque, depth, nudged, sealed) then return true end
    end
  end
  return false
end

plain.angle_of = rawget(math, "atan2") or math.atan

local function is_in_cone(dx, dy, options)
  if not options.facing or (dx == 0 and dy == 0) then return true end
  local turn = (plain.angle_of(dy, dx) - options.facing + math.pi) % (2 * math.pi) - math.pi
  return math.abs(turn) <= options.angle / 2 + 1e-10
end

-- `opaque` is from plain.opacity, and stands for the option `blocked`.
function plain.sees(map, opaque, eye, target, radius, options)
  for _, way in ipairs(plain.ways(map, eye, target)) do
    local dx, dy = way[1], way[2]
    local is_in_view = dx * dx + dy * dy <= radius * radius and is_in_cone(dx, dy, options)
    if is_in_view and sees_by(opaque, eye, dx, dy, options.sealed) then return true end
  end
  return false
end

-- The times at which a ray is between the two borders of a column or a row.
local function slab(middle, start, direction)
  local one, other = (middle - 0.5 - start) / direction, (middle + 0.5 - start) / direction
  return math.min(one, other), math.max(one, other)
end

-- Tries a ray against every square within its range. The ray meets no corner, is not level or
-- upright, and starts in a clear tile.
function plain.raycast(map, opaque, x, y, dx, dy, range)
  local length = math.sqrt(dx * dx + dy * dy)
  local best = {}
  for row = math.floor(y - range), math.ceil(y + range) do
    for column = math.floor(x - range), math.ceil(x + range) do
      local enter_x, leave_x = slab(column, x, dx / length)
      local enter_y, leave_y = slab(row, y, dy / length)
      local enter = math.max(enter_x, enter_y)
      local is_met = enter >= 0 and enter < math.min(leave_x, leave_y)
      if is_met and enter <= (best[1] or range) and opaque(column, row) then
        local side = dy > 0 and "top" or "bottom"
        if enter_x > enter_y then side = dx > 0 and "left" or "right" end
        local tile_x, tile_y = wrapped(map, column, row)
        best = { enter, tile_x, tile_y, side }
      end
    end
  end
  return best[1], best[2], best[3], best[4]
end

return plain
