-- Draws the pictures of the docs into a folder. It needs maze-tools.
local maze = require "maze"

local folder = assert(arg[1], "usage: gallery.lua FOLDER")

local function save(name, thing, options)
  assert(maze.save(thing, folder .. "/" .. name, options))
end

save("carving.gif", maze.new { width = 28, height = 8, seed = 7 }, { scale = 8, frames = 80 })

for name, options in pairs {
  square = { width = 12, height = 12 },
  hex = { width = 11, height = 13, shape = "hex" },
  triangle = { width = 15, height = 9, shape = "triangle" },
  polar = { height = 6, shape = "polar" },
  weave = { width = 12, height = 12, weave = true },
} do
  options.seed, options.entrances = 7, true
  save(
    name .. ".png",
    maze.new(options),
    { style = "lines", scale = 14, thickness = 2, solution = true }
  )
end

for _, algorithm in ipairs(maze.algorithms) do
  local m = maze.new { width = 16, height = 16, seed = 7, algorithm = algorithm }
  save(algorithm .. ".png", m, { style = "lines", scale = 8, thickness = 2, heat = true })
end

for _, style in ipairs { "dungeon", "cave" } do
  local level = maze.level { width = 61, height = 37, seed = 7, style = style, locks = 3 }
  save(style .. ".png", level, { scale = 6 })
end

local WINDOW, GAP = 81, 5
local worlds = maze.map { width = 2 * WINDOW + GAP, height = WINDOW }
for i, braid in ipairs { 0, 0.1 } do
  local world = maze.world { width = 20, height = 20, seed = 7, braid = braid }
  worlds:stamp(world:map(-9, -9, WINDOW, WINDOW), (i - 1) * (WINDOW + GAP) + 1, 1)
end
save("worlds.png", worlds, { scale = 4 })
