-- The places on a level's route that can't be gone around, where doors can stand.
local STEPS = require "maze.base.steps"
local ground = require "maze.level.ground"
local stage = require "maze.level.stage"
local terrain = require "maze.tiles.terrain"

---A tile of the route; or where that runs between two walls, all the tiles from one to the other.
---@class (private) maze.Station: maze.Rectangle
---@field is_narrow boolean it is the latter
---@field floor integer the tiles that lie before it

local STATIONS_A_STEP = 512

---How many floor tiles follow a point in a direction, up to one more than `most`.
---@return integer
local function count_floor(map, point, dx, dy, most)
  local count = 0
  while
    count <= most and terrain.walkable(map, point.x + (count + 1) * dx, point.y + (count + 1) * dy)
  do
    count = count + 1
  end
  return count
end

---@param map maze.Map
---@param before maze.Point? the tile that the route comes from
---@param point maze.Point
---@param widest integer
---@return maze.Station
local function station_at(map, before, point, widest)
  local station = { x = point.x, y = point.y, width = 1, height = 1, is_narrow = false, floor = 0 }
  if not before then return station end
  local dx = before.x == point.x and 1 or 0 -- across the way
  local dy = 1 - dx
  local behind = count_floor(map, point, -dx, -dy, widest - 1)
  if behind >= widest then return station end
  local others = behind + count_floor(map, point, dx, dy, widest - 1 - behind)
  if others >= widest then return station end
  station.x, station.y = point.x - behind * dx, point.y - behind * dy
  station.width, station.height = 1 + others * dx, 1 + others * dy
  station.is_narrow = true
  return station
end

---Lists the stations, and walls them up on a copy of the map.
---@param map maze.Map
---@param sides maze.Map
---@param route maze.Point[]
---@param widest integer
---@return maze.Station[]
local function list_stations(map, sides, route, widest)
  local stations = {}
  local pace = stage.pacer(STATIONS_A_STEP)
  for i, point in ipairs(route) do
    if terrain.walkable(sides, point.x, point.y) then
      local station = station_at(map, i < #route and route[i - 1] or nil, point, widest)
      for y = station.y, station.y + station.height - 1 do
        for x = station.x, station.x + station.width - 1 do
          sides:set(x, y, terrain.WALL)
        end
      end
      stations[#stations + 1] = station
    end
    pace()
  end
  return stations
end

---Calls a function with the region of each tile that touches a station, and the station's index.
---@param stations maze.Station[]
---@param region_at maze.RegionAt
---@param visit fun(region: integer, index: integer)
local function each_touch(stations, region_at, visit)
  local pace = stage.pacer(STATIONS_A_STEP)
  for index, station in ipairs(stations) do
    for y = station.y, station.y + station.height - 1 do
      for x = station.x, station.x + station.width - 1 do
        for way = 1, #STEPS do
          local region = region_at(x + STEPS[way][1], y + STEPS[way][2])
          if region then visit(region, index) end
        end
      end
    end
    pace()
  end
end

---With the route taken out, the floor falls into side regions. One that touches the route at two places
---is a way around every station between them.
---@param map maze.Map
---@param route maze.Point[]
---@param widest integer no door is wider
---@param suits fun(station: maze.Station): any
---@return maze.Station[] chokepoints in order, with room for a key between each two
---@return integer floor in all
return function(map, route, widest, suits)
  local sides = ground.sketch(map)
  local stations = list_stations(map, sides, route, widest)
  stage.pause()
  local regions, region_at = sides:regions()
  local first_touch = {} ---@type table<integer, integer> stations by region
  local side_floor = {} ---@type table<integer, integer> by station: of the regions that it touches first
  local leads_to = {} ---@type table<integer, integer> by station: the last that those regions touch
  each_touch(stations, region_at, function(region, index)
    if not first_touch[region] then
      first_touch[region] = index
      side_floor[index] = (side_floor[index] or 0) + regions[region].size
    end
    leads_to[first_touch[region]] = index
  end)
  local chokepoints = {}
  local floor = 0
  local bypassed_to = 0
  local last = 1
  local pace = stage.pacer(4 * STATIONS_A_STEP)
  for index, station in ipairs(stations) do
    station.floor = floor
    if station.is_narrow and bypassed_to <= index and index > last + 1 and suits(station) then
      chokepoints[#chokepoints + 1] = station
      last = index
    end
    floor = floor + station.width * station.height + (side_floor[index] or 0)
    bypassed_to = math.max(bypassed_to, leads_to[index] or 0)
    pace()
  end
  return chokepoints, floor
end
