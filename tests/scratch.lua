-- For the tests that run other programs: a folder to work in, and the paths that they need.
local help = require "spec.support.help"
local maze = require "maze"

local scratch = { root = help.run("pwd"):gsub("\n", ""), version = maze._VERSION }

scratch.PUBLISHED = "111111111/101000001/101110101/100010101/111010101/100000101/111111111" -- maze(4, 3, 7)

function scratch.open()
  scratch.folder = help.scratch()
end

function scratch.close()
  help.run("rm -rf " .. scratch.folder)
end

function scratch.path(name)
  return scratch.folder .. "/" .. name
end

-- Commands run in the folder, with $ROOT for the checkout and none of its search paths.
local function inside(command)
  local setup =
    "unset LUA_PATH LUA_CPATH MAKEFLAGS LUA; export ROOT='%s' HOME='%s' XDG_RUNTIME_DIR=\"$HOME\"; cd && %s"
  return setup:format(scratch.root, scratch.folder, command)
end

function scratch.run(command)
  return help.run(inside(command))
end

function scratch.shell(command)
  return help.shell(inside(command))
end

-- A picture's colors by ImageMagick, as a function from x and y (from 0) to "rrggbb".
function scratch.pixels(name)
  scratch.run(
    ("convert '%s' -background white -alpha remove -depth 8 -strip pixels.ppm"):format(name)
  )
  local width, height, bytes =
    help.read(scratch.path "pixels.ppm"):match "^P6%s(%d+) (%d+)%s255%s(.*)$"
  return function(x, y)
    local at = 3 * (math.floor(y) * tonumber(width) + math.floor(x))
    return ("%02x%02x%02x"):format(bytes:byte(at + 1, at + 3))
  end,
    tonumber(width),
    tonumber(height)
end

-- The grid that a picture shows at so many pixels a tile, where dark is wall.
function scratch.traced(name, scale, columns, rows)
  local color, width, height = scratch.pixels(name)
  local grid = {}
  for y = 1, rows or height / scale do
    grid[y] = {}
    for x = 1, columns or width / scale do
      grid[y][x] = tonumber(color((x - 0.5) * scale, (y - 0.5) * scale):sub(3, 4), 16) < 64 and 1
        or 0
    end
  end
  return grid
end

return scratch
