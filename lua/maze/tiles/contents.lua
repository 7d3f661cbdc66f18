-- What lies on a Map's tiles, its entities, halls and links, and how that follows them to another Map.
local check = require "maze.base.check"
local data = require "maze.base.data"
local definitions = require "maze.tiles.definitions"
local entities = require "maze.tiles.entities"
local halls = require "maze.tiles.halls"
local links = require "maze.tiles.links"
local moved_links = require "maze.tiles.moved_links"
local terrain = require "maze.tiles.terrain"
local transforms = require "maze.tiles.transforms"

local contents = {}

---@class (private) maze.Contents
---@field entities maze.Entity[]
---@field halls maze.Hall[]
---@field links maze.KeptLink[]

---Gives a copy of an entity the rectangle that it covers, as far as that is on the map. Across a wrap
---all of it is.
---@param copy maze.Entity
---@param target maze.Terrain
---@param x integer
---@param y integer
---@param width integer
---@param height integer
local function spread(copy, target, x, y, width, height)
  if target.wrap then
    x = (x - 1) % target.width + 1
  else
    width = math.min(x + width, target.width + 1) - math.max(x, 1)
    x = math.max(x, 1)
  end
  if target.wrap == "torus" then
    y = (y - 1) % target.height + 1
  else
    height = math.min(y + height, target.height + 1) - math.max(y, 1)
    y = math.max(y, 1)
  end
  copy.x, copy.y = x, y
  local old_width, old_height = entities.span_of(copy)
  if width ~= old_width or height ~= old_height then
    copy.span = { width = width, height = height }
  end
end

---An entity that blocks a corridor grows with its tile. Any other goes to the middle.
---@param source maze.Terrain
---@param target maze.Terrain
---@param transform maze.Transform
---@return maze.Entity[]
local function moved_entities(source, target, transform)
  local moved = {}
  local copies = data.copies(entities.of(source))
  local fills = definitions.fillers(source)
  for _, entity in ipairs(source.entities) do
    local copy = copies[entity]
    local x, y = check.point(entity, "entity")
    local width, height = entities.span_of(entity)
    local is_on_source = terrain.overlaps(source, x, y, width, height)
    if is_on_source and (width * height > 1 or fills(entity.kind)) then
      if terrain.overlaps(target, transform(x, y, width, height)) then
        spread(copy, target, transform(x, y, width, height))
        moved[#moved + 1] = copy
      end
    else
      copy.x, copy.y = transforms.tile(transform, x, y)
      -- One that was off the map has no tile to be cut away with.
      if not is_on_source or terrain.contains(target, copy.x, copy.y) then
        moved[#moved + 1] = copy
      end
    end
  end
  return moved
end

---Copies of what lands on `target`. This changes nothing, so an error leaves both maps as they were.
---@param source maze.Terrain
---@param target maze.Terrain
---@param transform maze.Transform
---@param kept_wrap? maze.Wrap the rest of the source's wrap becomes links
---@return maze.Contents
function contents.moved(source, target, transform, kept_wrap)
  local all_links = moved_links.of(source, target, transform)
  for _, link in ipairs(moved_links.for_wrap(source, target, transform, kept_wrap)) do
    all_links[#all_links + 1] = link
  end
  return {
    links = all_links,
    entities = moved_entities(source, target, transform),
    halls = halls.moved(source, target, transform),
  }
end

---If the links would pass a limit, this raises and adds nothing.
---@param target maze.Terrain
---@param moved maze.Contents
function contents.add(target, moved)
  links.add_all(target, moved.links)
  for _, entity in ipairs(moved.entities) do
    table.insert(target.entities, entity)
  end
  for _, hall in ipairs(moved.halls) do
    target.halls = target.halls or {}
    table.insert(target.halls, hall)
  end
end

return contents
