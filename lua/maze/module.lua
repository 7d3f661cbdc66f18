-- What `require "maze"` runs.
local maze = require "maze.api"

require "maze.rng"
require "maze.generate"
require "maze.carver"
require "maze.maze_tiles"
require "maze.compose"
require "maze.join"
require "maze.search"
require "maze.outline"
require "maze.dump"
require "maze.load"
require "maze.render"
require "maze.verify"
require "maze.solve"
require "maze.level"
require "maze.world"
require "maze.game"

local generate = maze.generate

return setmetatable(maze --[[@as table]], {
  __call = function(_, width, height, seed, show)
    return generate(width, height, seed, show)
  end,
})
