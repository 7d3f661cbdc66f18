require "maze.parse"
