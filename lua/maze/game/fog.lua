-- What the player sees, and has seen.
local entities = require "maze.tiles.entities"
local state = require "maze.game.state"

local fog = {}

---@param entity maze.Entity
---@return boolean
function fog.is_shut(entity)
  return entity.kind == "door" and not entity.open
end

---@param game maze.Game
---@return maze.Entity[]
local function shut_doors(game)
  local doors = {}
  for _, entity in ipairs(entities.of(game.map)) do
    if fog.is_shut(entity) and game.map:walkable(entity.x, entity.y) then
      doors[#doors + 1] = entity
    end
  end
  return doors
end

---@param game maze.Game
function fog.look(game)
  local map, doors, tiles = game.map, shut_doors(game), {}
  for i, door in ipairs(doors) do
    tiles[i] = map:get(door.x, door.y)
  end
  local wall = 1
  while wall < 255 and not map:get_kind(wall).opaque do
    wall = wall + 1
  end
  for _, door in ipairs(doors) do -- a wall while the player looks
    map:set(door.x, door.y, wall)
  end
  local looked, view = pcall(map.fov, map, game.player, game.sight)
  for i = 1, #doors do
    map:set(doors[i].x, doors[i].y, tiles[i])
  end
  if not looked then error(view, 0) end
  state.of(game).view, state.of(game).shut_doors = view, doors
  for _, point in ipairs(view:points()) do
    state.of(game).seen:set(point.x, point.y, 0)
  end
end

return fog
