-- SVGs that are past one of the limits of libxml2 or librsvg unless care is taken.
local maze = require "maze"
local scratch = require "tests.scratch"

before_each(scratch.open)
after_each(scratch.close)

-- Leaves the picture in a.png.
local function assert_opens(thing, options)
  assert(maze.save(thing, scratch.path "a.svg", options))
  assert.equal("", scratch.run "xmllint --noout a.svg && rsvg-convert a.svg -o a.png")
end

local function open_map(width, height)
  return maze.map({ { 0 } }):crop(1, 1, width, height):fill(1, 1, width, height, 0)
end

describe("an SVG", function()
  it("of 1000x1000 rooms as tiles opens, and shows each of them", function()
    local grid = maze(1000, 1000, 1)
    assert_opens(grid)
    assert(maze.save(grid, scratch.path "b.png"))
    assert.equal("0", scratch.shell "compare -metric AE a.png b.png null:")
  end)

  it("that is very wide or high opens at the largest size that librsvg draws", function()
    assert_opens(open_map(65534, 4))
    assert.matches("32767x2,", scratch.run "pngcheck a.png")
    assert_opens(maze.new { width = 1, height = 9000, seed = 1 })
    assert.matches("x32767,", scratch.run "pngcheck a.png")
  end)

  it("with a very long caption opens, with its beginning", function()
    local map = open_map(1, 1)
    map.entities[1] = { kind = "a" .. ("é"):rep(6e6), x = 1, y = 1 }
    assert_opens(map)
    local title = scratch.run "xmllint --xpath 'string(/*/*/*)' a.svg"
    assert.equal("a" .. ("é"):rep(49999) .. "…", title:match "[^\n]*")
  end)

  it("with over half a million entities opens, and shows the last on each tile", function()
    local map = open_map(3, 1)
    local function add(kind, x)
      table.insert(map.entities, { kind = kind, x = x, y = 1 })
    end
    for _ = 1, 170000 do
      add("exit", 1)
      add("key", 2)
      add("door", 3)
    end
    add("start", 1)
    add("door", 2)
    add("key", 3)
    local colors = { entities = { start = "#0f0", door = "#00f", key = "#f00" } }
    assert_opens(map, { scale = 40, colors = colors })
    local color = scratch.pixels "a.png"
    assert.same({ "00ff00", "0000ff", "ff0000" }, { color(20, 20), color(60, 20), color(100, 20) })
    assert.same({ "ffffff", "0000ff", "0000ff" }, { color(5, 5), color(45, 5), color(85, 5) })
  end)
end)
