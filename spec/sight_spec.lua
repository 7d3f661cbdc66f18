local help = require "spec.support.help"
local maze = require "maze"

local function open_map(width, height)
  return maze.map(help.random_grid(help.dice(1), width, height, 0))
end

local function trail(points)
  local words = {}
  for i, point in ipairs(points) do
    words[i] = point.x .. "," .. point.y
  end
  return table.concat(words, " ")
end

describe("sight", function()
  it("agrees between fov and sees, and is symmetric between floor tiles", function()
    for seed = 1, 12 do
      local map = maze.map(help.random_grid(help.dice(seed), 25 - seed, seed + 2, 5 + 2 * seed))
      local radius, wrong = seed % 2 == 0 and 5.5 or math.huge, {}
      for a = 0, map.width * map.height - 1 do
        local eye = { x = a % map.width + 1, y = math.floor(a / map.width) + 1 }
        local view, seen = map:fov(eye, radius), {}
        for b = 0, map.width * map.height - 1 do
          local target = { x = b % map.width + 1, y = math.floor(b / map.width) + 1 }
          local sees, near =
            map:sees(eye, target), (eye.x - target.x) ^ 2 + (eye.y - target.y) ^ 2 <= radius ^ 2
          local both_floor = map:walkable(eye.x, eye.y) and map:walkable(target.x, target.y)
          if
            view:get(target.x, target.y) ~= (sees and near)
            or both_floor and sees ~= map:sees(target, eye)
          then
            wrong[#wrong + 1] = trail { eye, target }
          end
          seen[#seen + 1] = sees and near and target or nil
        end
        assert.equal(trail(seen), trail(view:points()))
      end
      assert.same({}, wrong)
    end
  end)

  it("shows a whole room with its walls, a disc in the open, and nothing behind a wall", function()
    local map = maze.parse "#######\n#...#.#\n#...#.#\n#######"
    assert.equal(20, #map:fov({ 2, 2 }):points())
    assert.equal(317, #open_map(30, 30):fov({ 15, 15 }, 10):points()) -- Gauss's circle problem
    assert.is_false(map:sees({ 2, 2 }, { 6, 2 }))
    map:set(5, 2, 2)
    assert.is_true(map:set_kind(2, { solid = true }):sees({ 2, 2 }, { 6, 2 }))
    assert.is_false(map:set_kind(2, { opaque = true }):sees({ 2, 2 }, { 6, 2 }))
    assert.same({}, map:fov({ 0, 0 }):points())
  end)
end)
