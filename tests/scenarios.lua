-- Reads a Moving AI .scen file: rows of { from, to, length }, in our coordinates.
return function(path)
  local rows = {}
  for line in io.lines(path) do
    local x, y, to_x, to_y, length = line:match "(%d+)%s+(%d+)%s+(%d+)%s+(%d+)%s+([%d.]+)%s*$"
    if x then
      local from, to =
        { x = tonumber(x) + 1, y = tonumber(y) + 1 },
        { x = tonumber(to_x) + 1, y = tonumber(to_y) + 1 }
      rows[#rows + 1] = { from = from, to = to, length = tonumber(length) }
    end
  end
  assert(rows[1], path .. " has no scenarios")
  return rows
end
