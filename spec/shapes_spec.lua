-- What every shape in the table must do, so that a new one is tested as soon as it has its row.
local maze = require "maze"

local function near(a, b)
  return math.abs(a - b) < 1e-9
end

local function ways_at(lattice, x, y)
  local row = lattice.phases[(y - 1) % #lattice.phases + 1]
  return row[(x - 1) % #row + 1]
end

-- The two ends of the edge through which a room's way of dx and dy leads.
local function edge_of(lattice, x, y, dx, dy)
  local ways = ways_at(lattice, x, y)
  local centre_x, centre_y = lattice.centre(x, y)
  for i, way in ipairs(ways) do
    if way.dx == dx and way.dy == dy then
      local from, to = way.corner, (ways[i + 1] or ways[1]).corner
      return centre_x + from[1], centre_y + from[2], centre_x + to[1], centre_y + to[2]
    end
  end
end

for _, shape in ipairs(maze.shapes) do
  local lattice = dofile("lua/maze/rooms/shapes/" .. shape .. ".lua").lattice

  describe("the " .. shape .. " shape", function()
    it("makes a perfect maze of every size and wrap that it takes", function()
      local made = 0
      for _, wrap in ipairs { false, "cylinder", "torus" } do
        for width = 1, 6 do
          for height = 1, 6 do
            local options = { shape = shape, height = height, wrap = wrap, seed = 1 }
            options.width = lattice and width
            local ok, m = pcall(maze.new, options)
            if ok then
              made = made + 1
              assert.same({ 1, 0 }, { m:stats().regions, m:stats().loops })
            else
              assert.matches(" needs ", m)
            end
          end
        end
      end
      assert.is_true(made >= 32)
    end)

    if not lattice then return end

    it("draws each wall in the same place from both sides", function()
      for y = 2, 3 do
        for x = 2, 3 do
          for _, way in ipairs(ways_at(lattice, x, y)) do
            local x1, y1, x2, y2 = edge_of(lattice, x, y, way.dx, way.dy)
            local x3, y3, x4, y4 = edge_of(lattice, x + way.dx, y + way.dy, -way.dx, -way.dy)
            assert.is_true(near(x1, x4) and near(y1, y4) and near(x2, x3) and near(y2, y3))
          end
        end
      end
    end)

    it("fills its picture exactly", function()
      for _, size in ipairs { { 1, 1 }, { 2, 1 }, { 1, 2 }, { 4, 5 } } do
        local left, top, right, bottom = math.huge, math.huge, 0, 0
        for y = 1, size[2] do
          for x = 1, size[1] do
            for _, way in ipairs(ways_at(lattice, x, y)) do
              local corner_x, corner_y = edge_of(lattice, x, y, way.dx, way.dy)
              left, right = math.min(left, corner_x), math.max(right, corner_x)
              top, bottom = math.min(top, corner_y), math.max(bottom, corner_y)
            end
          end
        end
        local width, height = lattice.extent(size[1], size[2])
        assert.is_true(near(left, 0) and near(top, 0))
        assert.is_true(near(right, width) and near(bottom, height))
      end
    end)
  end)
end
