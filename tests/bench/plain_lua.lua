-- The backtracker as a careful Lua programmer would write it: no tables made in the loop.
return function(width, height, state, show)
  local grid = {}
  local last_x, last_y = 2 * width, 2 * height
  for y = 1, last_y + 1 do
    local row = {}
    for x = 1, last_x + 1 do
      row[x] = 1
    end
    grid[y] = row
  end
  local DX, DY = { 0, 1, 0, -1 }, { -1, 0, 1, 0 }
  local ways = {}
  local stack = {}
  local top = 0
  local x, y = 2, 2
  grid[y][x] = 0
  while true do
    local count = 0
    if y > 2 and grid[y - 2][x] == 1 then
      count = count + 1
      ways[count] = 1
    end
    if x < last_x and grid[y][x + 2] == 1 then
      count = count + 1
      ways[count] = 2
    end
    if y < last_y and grid[y + 2][x] == 1 then
      count = count + 1
      ways[count] = 3
    end
    if x > 2 and grid[y][x - 2] == 1 then
      count = count + 1
      ways[count] = 4
    end
    if count > 0 then
      state = state * 48271 % 2147483647
      local way = ways[state % count + 1]
      local wall_x, wall_y = x + DX[way], y + DY[way]
      stack[top + 1], stack[top + 2] = x, y
      top = top + 2
      x, y = wall_x + DX[way], wall_y + DY[way]
      grid[wall_y][wall_x] = 0
      grid[y][x] = 0
      if show then show(grid, x, y, wall_x, wall_y) end
    elseif top > 0 then
      x, y = stack[top - 1], stack[top]
      top = top - 2
    else
      return grid
    end
  end
end
