-- Plain Lua versions of what the engine does, written from the rules and sharing no code with it.
local reference = {}

local DX, DY = { [0] = 0, 1, 0, -1 }, { [0] = -1, 0, 1, 0 }

local function all_wall(width, height)
  local grid = {}
  for y = 1, 2 * height + 1 do
    grid[y] = {}
    for x = 1, 2 * width + 1 do
      grid[y][x] = 1
    end
  end
  grid[2][2] = 0
  return grid
end

local function unvisited(grid, x, y, way)
  local row = grid[y + 2 * DY[way]]
  return row and row[x + 2 * DX[way]] == 1
end

local function open(grid, x, y, way)
  grid[y + DY[way]][x + DX[way]], grid[y + 2 * DY[way]][x + 2 * DX[way]] = 0, 0
  return x + 2 * DX[way], y + 2 * DY[way]
end

function reference.backtracker(width, height, seed, show)
  local grid, stack, s = all_wall(width, height), { { 2, 2 } }, seed % 2147483647
  while stack[1] do
    local x, y, ways = stack[#stack][1], stack[#stack][2], {}
    for way = 0, 3 do
      ways[#ways + 1] = unvisited(grid, x, y, way) and way or nil
    end
    if ways[1] then
      s = s * 48271 % 2147483647
      local way = ways[s % #ways + 1]
      stack[#stack + 1] = { open(grid, x, y, way) }
      if show then show(grid, x + 2 * DX[way], y + 2 * DY[way], x + DX[way], y + DY[way]) end
    else
      stack[#stack] = nil
    end
  end
  return grid
end

local function xor(a, b)
  local result = 0
  for bit = 0, 31 do
    result = result + (math.floor(a / 2 ^ bit) + math.floor(b / 2 ^ bit)) % 2 * 2 ^ bit
  end
  return result
end

function reference.shuffled_backtracker(width, height, seed)
  local grid, state = all_wall(width, height), math.max(1, seed % 2 ^ 32)
  local function enter(x, y)
    local order = { [0] = 0, 1, 2, 3 }
    for i = 3, 1, -1 do
      state = xor(state, state * 2 ^ 13 % 2 ^ 32)
      state = xor(state, math.floor(state / 2 ^ 17))
      state = xor(state, state * 2 ^ 5 % 2 ^ 32)
      local j = state % (i + 1)
      order[i], order[j] = order[j], order[i]
    end
    for i = 0, 3 do
      if unvisited(grid, x, y, order[i]) then enter(open(grid, x, y, order[i])) end
    end
  end
  enter(2, 2)
  return grid
end

-- The cost from (x, y) to each tile, as costs[y][x]. `price(x, y)` is nil where a tile is solid.
function reference.dijkstra(price, x, y, diagonal)
  local costs, waiting =
    setmetatable({}, {
      __index = function(rows, row)
        rows[row] = {}
        return rows[row]
      end,
    }), { { x, y, 0 } }
  while waiting[1] do
    local best = 1
    for i, entry in ipairs(waiting) do
      if entry[3] < waiting[best][3] then best = i end
    end
    local at = table.remove(waiting, best)
    x, y = at[1], at[2]
    for around = 0, costs[y][x] and -1 or 8 do
      local dx, dy = around % 3 - 1, math.floor(around / 3) - 1
      local slanted = dx ~= 0 and dy ~= 0
      local allowed = not slanted or diagonal and price(x + dx, y) and price(x, y + dy)
      if allowed and price(x + dx, y + dy) and not costs[y + dy][x + dx] then
        local step = price(x + dx, y + dy) * (slanted and math.sqrt(2) or 1)
        waiting[#waiting + 1] = { x + dx, y + dy, at[3] + step }
      end
    end
    costs[y][x] = costs[y][x] or at[3]
  end
  return costs
end

-- The steps of the shortest win, by breadth-first search over places and sets of keys; or nil.
function reference.shortest_win(map, without_key)
  local grid, things, start = map:grid(), {}, map:find "start"
  for _, entity in ipairs(map.entities) do
    local tile = entity.y * map.width + entity.x
    things[tile] = things[tile] or {}
    if entity ~= without_key then table.insert(things[tile], entity) end
  end
  local queue, seen, head = { { start.x, start.y, 0, 0 } }, {}, 1
  while queue[head] do
    local x, y, keys, steps = queue[head][1], queue[head][2], queue[head][3], queue[head][4]
    local tile, shut, won, held = y * map.width + x, false, false, keys
    for _, thing in ipairs(things[tile] or {}) do
      local bit = thing.id and 2 ^ thing.id
      shut = shut or thing.kind == "door" and steps > 0 and math.floor(held / bit) % 2 == 0
      won = won or thing.kind == "exit"
      if thing.kind == "key" and math.floor(keys / bit) % 2 == 0 then keys = keys + bit end
    end
    if won and not shut and steps > 0 then return steps end
    if not shut and not seen[keys * 2 ^ 24 + tile] then
      seen[keys * 2 ^ 24 + tile] = true
      for way = 0, 3 do
        local row = grid[y + DY[way]]
        if row and row[x + DX[way]] == 0 then
          queue[#queue + 1] = { x + DX[way], y + DY[way], keys, steps + 1 }
        end
      end
    end
    queue[head], head = false, head + 1
  end
end

return reference
