-- The backtracker as a careful Lua programmer would write it: no tables made in the loop.
return function(width, height, s, show)
  local grid, last_x, last_y = {}, 2 * width, 2 * height
  for y = 1, last_y + 1 do
    local row = {}
    for x = 1, last_x + 1 do
      row[x] = 1
    end
    grid[y] = row
  end
  local DX, DY, ways, trail, top, x, y = { 0, 1, 0, -1 }, { -1, 0, 1, 0 }, {}, {}, 0, 2, 2
  grid[y][x] = 0
  while true do
    local count = 0
    if y > 2 and grid[y - 2][x] == 1 then
      count, ways[count + 1] = count + 1, 1
    end
    if x < last_x and grid[y][x + 2] == 1 then
      count, ways[count + 1] = count + 1, 2
    end
    if y < last_y and grid[y + 2][x] == 1 then
      count, ways[count + 1] = count + 1, 3
    end
    if x > 2 and grid[y][x - 2] == 1 then
      count, ways[count + 1] = count + 1, 4
    end
    if count > 0 then
      s = s * 48271 % 2147483647
      local way = ways[s % count + 1]
      local wall_x, wall_y = x + DX[way], y + DY[way]
      trail[top + 1], trail[top + 2], top = x, y, top + 2
      x, y = wall_x + DX[way], wall_y + DY[way]
      grid[wall_y][wall_x], grid[y][x] = 0, 0
      if show then show(grid, x, y, wall_x, wall_y) end
    elseif top > 0 then
      x, y, top = trail[top - 1], trail[top], top - 2
    else
      return grid
    end
  end
end
