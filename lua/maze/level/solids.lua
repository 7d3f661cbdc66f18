-- Where solid things can stand without cutting floor off.
--
-- The way around a thing must be free to walk at any time, and both ways. So gates count as wall: doors,
-- the exit, the ends of links, and ground that needs something. The tiles that lead to them stay clear.
local STEPS = require "maze.base.steps"
local cuts = require "maze.level.cuts"
local ground = require "maze.level.ground"
local terrain = require "maze.tiles.terrain"

---A sketch in which gates and solid things are wall.
---@param map maze.Map
---@return maze.Map
local function sketch_free_floor(map)
  local sketch = ground.sketch(map)
  local function wall_up(point)
    sketch:fill(point.x, point.y, 1, 1, terrain.WALL)
  end
  for _, tile in ipairs(terrain.set_tiles(map)) do
    if terrain.needs(map, tile) then sketch:set_kind(tile, { solid = true }) end
  end
  for _, tile in ipairs(ground.barriers(map)) do
    wall_up(tile)
  end
  for _, exit in ipairs(map:find_all "exit") do
    wall_up(exit)
  end
  for _, link in ipairs(map.links) do
    wall_up(link.from)
    wall_up(link.to)
  end
  return sketch
end

---Gives a function that takes the tiles of one solid thing, unless that would cut floor off.
---@param map maze.Map
---@return fun(tiles: maze.Point[]): boolean
return function(map)
  local sketch = sketch_free_floor(map)
  local wall_up = cuts.builder(sketch)
  local is_solid = {}
  local function note_solids(tiles)
    for _, tile in ipairs(tiles) do
      is_solid[tile.y * map.width + tile.x] = true
    end
  end
  note_solids(ground.solids(map))

  local function is_gate(x, y)
    return map:walkable(x, y) and not sketch:walkable(x, y) and not is_solid[y * map.width + x]
  end

  local function must_stay_clear(x, y)
    local is_on_edge = x == 1 or y == 1 or x == map.width or y == map.height
    if (map.wrap and is_on_edge) or not sketch:walkable(x, y) then return true end
    for _, step in ipairs(STEPS) do
      if is_gate(x + step[1], y + step[2]) then return true end
    end
    return false
  end

  return function(tiles)
    for _, tile in ipairs(tiles) do
      if must_stay_clear(tile.x, tile.y) then return false end
    end
    -- If a later tile is refused, the earlier ones stay wall in the sketch. They then count as gates.
    for _, tile in ipairs(tiles) do
      if not wall_up(tile.x, tile.y) then return false end
    end
    note_solids(tiles)
    return true
  end
end
