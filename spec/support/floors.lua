-- What the specs of levels measure from the tiles, with none of the engine's searches.
local floors = {}

local WALL = 1
local STEPS = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

floors.STEPS = STEPS

function floors.place(x, y)
  return y * 4096 + x
end

local place = floors.place

-- The set of the places that some entities cover.
function floors.covered(...)
  local places = {}
  for _, list in ipairs { ... } do
    for _, entity in ipairs(list) do
      local span = entity.span or { width = 1, height = 1 }
      for y = entity.y, entity.y + span.height - 1 do
        for x = entity.x, entity.x + span.width - 1 do
          places[place(x, y)] = true
        end
      end
    end
  end
  return places
end

-- The steps to each place that a breadth-first search reaches over tile 0, and the number of those.
function floors.flood(grid, from, blocked)
  local steps = { [place(from.x, from.y)] = 0 }
  local queue = { from }
  for _, at in ipairs(queue) do
    for _, step in ipairs(STEPS) do
      local x, y = at.x + step[1], at.y + step[2]
      local is_open = grid[y] and grid[y][x] == 0 and not (blocked and blocked[place(x, y)])
      if is_open and not steps[place(x, y)] then
        steps[place(x, y)] = steps[place(at.x, at.y)] + 1
        queue[#queue + 1] = { x = x, y = y }
      end
    end
  end
  return steps, #queue
end

function floors.count(grid, tile)
  local count = 0
  for _, row in ipairs(grid) do
    for _, other in ipairs(row) do
      if other == tile then count = count + 1 end
    end
  end
  return count
end

local function is_floor_square(grid, left, top, size)
  for y = top, top + size - 1 do
    for x = left, left + size - 1 do
      if not grid[y] or (grid[y][x] or WALL) == WALL then return false end
    end
  end
  return true
end

-- Whether a tile is part of some square of floor.
function floors.in_square(grid, point, size)
  for top = point.y - size + 1, point.y do
    for left = point.x - size + 1, point.x do
      if is_floor_square(grid, left, top, size) then return true end
    end
  end
  return false
end

-- A grid that is floor where the top left of a square of floor is.
function floors.squares(grid, size)
  local squares = {}
  for y, row in ipairs(grid) do
    squares[y] = {}
    for x = 1, #row do
      squares[y][x] = is_floor_square(grid, x, y, size) and 0 or WALL
    end
  end
  return squares
end

-- The index of the first hall whose rectangle has a tile.
function floors.hall_of(level, point)
  for index, hall in ipairs(level.halls) do
    local dx, dy = point.x - hall.x, point.y - hall.y
    if dx >= 0 and dy >= 0 and dx < hall.width and dy < hall.height then return index end
  end
end

-- The loops that lead around more than a pillar: the islands of wall that reach outside every hall.
function floors.loops(level)
  local grid = level:grid()
  local seen = {}
  local islands = 0
  local function is_new_wall(x, y)
    return grid[y] and grid[y][x] == WALL and not seen[place(x, y)]
  end
  local function leaves_halls(first)
    local leaves = false
    local queue = { first }
    seen[place(first.x, first.y)] = true
    for _, at in ipairs(queue) do
      leaves = leaves or not floors.hall_of(level, at)
      for around = 0, 8 do
        local x, y = at.x + around % 3 - 1, at.y + math.floor(around / 3) - 1
        if is_new_wall(x, y) then
          seen[place(x, y)] = true
          queue[#queue + 1] = { x = x, y = y }
        end
      end
    end
    return leaves
  end
  for y = 1, level.height do
    for x = 1, level.width do
      if is_new_wall(x, y) and leaves_halls { x = x, y = y } then islands = islands + 1 end
    end
  end
  return islands - 1 -- the outer wall
end

return floors
