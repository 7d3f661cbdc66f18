-- What `require "maze"` runs.
local maze = require "maze.api"

require "maze.base.rng"
require "maze.rooms.call"
require "maze.rooms.carver"
require "maze.rooms.maze_tiles"
require "maze.tiles.compose"
require "maze.tiles.join"
require "maze.tiles.search"
require "maze.tiles.outline"
require "maze.tiles.dump"
require "maze.formats.load"
require "maze.formats.render"
require "maze.rules.verify"
require "maze.rules.solve"
require "maze.level.level"
require "maze.level.world"
require "maze.game.game"

local generate = maze.generate

return setmetatable(maze --[[@as table]], {
  __call = function(_, width, height, seed, show)
    return generate(width, height, seed, show)
  end,
})
