-- What a Map looks like when it is printed.
local entities = require "maze.tiles.entities"
local preview = require "maze.base.preview"
local terrain = require "maze.tiles.terrain"

local MARKS = { start = "S", exit = "E", key = "k", door = "D" }

---@param map maze.Terrain
---@return string
return function(map)
  local width, height, note = preview.window(map.width, map.height)
  local spell_row = terrain.solidity(map, "#", ".")
  local lines = {}
  for y = 1, height do
    lines[y] = spell_row(y, 1, width)
  end
  for _, entity in ipairs(entities.of(map)) do
    local mark = MARKS[entity.kind] or entity.kind:match "^%l" or "?"
    for _, tile in ipairs(entities.shown_tiles(map, entity)) do
      local line = lines[tile.y]
      if line and tile.x <= width then
        lines[tile.y] = line:sub(1, tile.x - 1) .. mark .. line:sub(tile.x + 1)
      end
    end
  end
  return table.concat(lines, "\n") .. note
end
