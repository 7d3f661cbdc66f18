-- What lies on a Map's tiles, its entities, halls and links, and how that follows them to another Map.
local check = require "maze.base.check"
local data = require "maze.base.data"
local entities = require "maze.tiles.entities"
local links = require "maze.tiles.links"
local moved_links = require "maze.tiles.moved_links"
local terrain = require "maze.tiles.terrain"
local transforms = require "maze.tiles.transforms"

local contents = {}

---@class (private) maze.Contents
---@field entities maze.Entity[]
---@field halls maze.Hall[]
---@field links maze.KeptLink[]

---@param source maze.Terrain
---@param target maze.Terrain
---@param transform maze.Transform
---@return maze.Entity[]
local function moved_entities(source, target, transform)
  local moved = {}
  local copies = data.copies(entities.of(source))
  for _, entity in ipairs(source.entities) do
    local x, y = transforms.tile(transform, check.point(entity, "entity"))
    -- One that was off the map has no tile to be cut away with.
    if terrain.contains(target, x, y) or not terrain.contains(source, entity.x, entity.y) then
      local copy = copies[entity]
      copy.x, copy.y = x, y
      moved[#moved + 1] = copy
    end
  end
  return moved
end

---@param source maze.Terrain
---@param target maze.Terrain
---@param transform maze.Transform
---@return maze.Hall[]
local function moved_halls(source, target, transform)
  local moved = {}
  for i, hall in ipairs(check.list(source.halls or {}, "halls")) do
    check.type(hall, ("halls[%d]"):format(i), "table")
    local x, y, width, height =
      transform(terrain.check_rectangle(hall.x, hall.y, hall.width, hall.height))
    local right, bottom = x + width - 1, y + height - 1
    if terrain.contains(target, x, y) and terrain.contains(target, right, bottom) then
      local copy = data.copy(hall)
      copy.x, copy.y, copy.width, copy.height = x, y, width, height
      moved[#moved + 1] = copy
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
    halls = moved_halls(source, target, transform),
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
