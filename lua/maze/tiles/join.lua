-- Lays maps side by side, and opens doorways through the walls that they share.
local Sets = require "maze.base.sets"
local check = require "maze.base.check"
local maps = require "maze.tiles.map"
local mazes = require "maze.rooms.maze"
local native = require "maze.base.native"
local rngs = require "maze.base.rng"
local terrain = require "maze.tiles.terrain"

---@class maze.JoinOptions
---@field doorways? integer at least so many in every shared wall, where there is room
---@field corridor? integer the width of doorways, and of the corridors of parts that are Mazes
---@field wall? integer the thickness of the shared walls
---@field seed? maze.Seed picks the doorways; 1 if not given

local OPTIONS = check.names "doorways corridor wall seed"

---Gives each part its place.
---@param rows any
---@param style { corridor: integer, wall: integer }
---@return table[][] parts, integer width, integer height
local function lay_out(rows, style)
  local parts, width, y = {}, 0, 1
  if #check.list(rows, "rows") == 0 then check.fail "rows must hold at least one row of maps" end
  for r, row in ipairs(rows) do
    local x = 1
    parts[r] = {}
    if #check.list(row, ("rows[%d]"):format(r)) == 0 then check.fail("rows[%d] is empty", r) end
    for c, thing in ipairs(row) do
      local name = ("rows[%d][%d]"):format(r, c)
      local map = mazes.is(thing) and thing:map(style) or maps.of(thing, name)
      if math.min(map.width, map.height) <= 2 * style.wall then
        check.fail("%s is %d by %d: too small to have walls around it", name, map.width, map.height)
      end
      local first = parts[r][1]
      if first and first.map.height ~= map.height then
        local format = "%s is %d tiles high, but %s beside it is %d"
        check.fail(format, name, map.height, first.name, first.map.height)
      end
      parts[r][c] = { name = name, map = map, x = x, y = y }
      x = x + map.width - style.wall
    end
    if r == 1 then width = x + style.wall - 1 end
    if width ~= x + style.wall - 1 then
      local format = "rows[%d] is %d tiles wide when joined, but rows[1] is %d"
      check.fail(format, r, x + style.wall - 1, width)
    end
    y = y + parts[r][1].map.height - style.wall
  end
  return parts, width, y + style.wall - 1
end

---Gives the joined map all its parts' kinds, if that changes no tile's meaning in any.
---@param joined maze.Map
---@param parts table[]
local function merge_kinds(joined, parts)
  for _, part in ipairs(parts) do
    terrain.take_kinds(joined, part.map)
  end
  for _, part in ipairs(parts) do
    local clash = terrain.clashing_tile(part.map, joined)
    if clash then
      check.fail("tile %d is of another kind in %s than in another part", clash, part.name)
    end
  end
end

---Stamps a part. Where it lies over earlier ones, their gaps stay open.
---@param joined maze.Map
---@param part table
---@param wall integer
local function place(joined, part, wall)
  local gaps = {}
  for y = part.y, part.y + part.map.height - 1 do
    local overlap = part.y > 1 and y < part.y + wall and part.map.width or part.x > 1 and wall or 0
    for x = part.x, part.x + overlap - 1 do
      if joined:get(x, y) ~= 1 and joined:walkable(x, y) then
        gaps[#gaps + 1] = { x, y, joined:get(x, y) }
      end
    end
  end
  joined:stamp(part.map, part.x, part.y)
  for _, gap in ipairs(gaps) do
    if not joined:walkable(gap[1], gap[2]) then joined:set(gap[1], gap[2], gap[3]) end
  end
end

---A seam is a shared wall, in coordinates that run `along` it and `across` it.
---@param parts table[][]
---@param wall integer
---@return table[]
local function list_seams(parts, wall)
  local seams = {}
  local function add(a, b, level)
    local along, size, across, depth = "y", "height", "x", "width"
    if level then
      along, size, across, depth = "x", "width", "y", "height"
    end
    local seam = { a = a, b = b, level = level, across = b[across] }
    seam.first = math.max(a[along], b[along]) + wall
    seam.last = math.min(a[along] + a.map[size], b[along] + b.map[size]) - wall - 1
    seam.least, seam.most = a[across], b[across] + b.map[depth] - 1
    if seam.first <= seam.last then seams[#seams + 1] = seam end
  end
  for r, row in ipairs(parts) do
    local below, start = parts[r + 1] or {}, 1
    for c, part in ipairs(row) do
      if row[c + 1] then add(part, row[c + 1], false) end
      for i = start, #below do
        if below[i].x >= part.x + part.map.width - wall then break end
        add(part, below[i], true)
        start = i
      end
    end
  end
  return seams
end

---@return integer x, integer y
local function xy(seam, along, across)
  if seam.level then return along, across end
  return across, along
end

---The places along a seam where the least has to be dug, best first.
---@param joined maze.Map
---@param seam table
---@param style { corridor: integer, wall: integer }
---@param rng maze.Rng
---@return table[]
local function list_doorways(joined, seam, style, rng)
  local function floor_from(along, start, stop, step)
    for across = start, stop, step do
      if joined:walkable(xy(seam, along, across)) then return across end
    end
  end
  local ends, least = {}, math.huge
  for along = seam.first, seam.last do
    local near = floor_from(along, seam.across - 1, seam.least, -1)
    local far = near and floor_from(along, seam.across + style.wall, seam.most, 1)
    if far then
      ends[along], least = { along = along, near = near, far = far }, math.min(least, far - near)
    end
  end
  local in_line, others = {}, {}
  for along = seam.first, seam.last - style.corridor + 1 do
    local fits = true
    for i = along, along + style.corridor - 1 do
      fits = fits and ends[i] and ends[i].far - ends[i].near == least
    end
    -- Between two rooms of a maze is better than between two of its passages.
    local list = (along - seam.first) % (style.corridor + style.wall) == 0 and in_line or others
    if fits then list[#list + 1] = ends[along] end
  end
  return rng:shuffle(in_line[1] and in_line or others)
end

---@param joined maze.Map
---@param seam table
---@param doorway table
---@param corridor integer
local function dig(joined, seam, doorway, corridor)
  local tile = joined:get(xy(seam, doorway.along, doorway.near))
  for along = doorway.along, doorway.along + corridor - 1 do
    for across = doorway.near + 1, doorway.far - 1 do
      local x, y = xy(seam, along, across)
      if not joined:walkable(x, y) then joined:set(x, y, tile) end
    end
  end
  doorway.dug, seam.dug = true, (seam.dug or 0) + 1
end

---@param joined maze.Map
---@param seams table[]
---@param corridor integer
---@return maze.Sets parts those that doorways join
local function span(joined, seams, corridor)
  local _, region_at = joined:regions()
  local regions, parts = Sets.new(), Sets.new()
  for _, seam in ipairs(seams) do
    for _, doorway in ipairs(seam.doorways) do
      local near = region_at(xy(seam, doorway.along, doorway.near))
      if regions:unite(near, region_at(xy(seam, doorway.along, doorway.far))) then
        dig(joined, seam, doorway, corridor)
      end
      parts:unite(seam.a, seam.b)
    end
  end
  return parts
end

---Joins rows of maps into one. Perfect mazes make one perfect maze, unless `doorways` asks for more.
---@param rows (maze.Map|maze.Maze|maze.Grid)[][]
---@param options? maze.JoinOptions
---@return maze.Map
return function(rows, options)
  options = check.options(options, OPTIONS)
  local doorways = check.whole_or(options.doorways, "doorways", 0, terrain.MAX_TILES, 0)
  local style = {
    corridor = check.whole_or(options.corridor, "corridor", 1, terrain.MAX_TILES, 1),
    wall = check.whole_or(options.wall, "wall", 1, terrain.MAX_TILES, 1),
  }
  local rng = rngs.new(native.seed(options.seed == nil and 1 or options.seed)):stream "doorways"
  local parts, width, height = lay_out(rows, style)
  local joined, all = maps.new(width, height, 1), {}
  for _, row in ipairs(parts) do
    for _, part in ipairs(row) do
      all[#all + 1] = part
    end
  end
  merge_kinds(joined, all)
  for _, part in ipairs(all) do
    place(joined, part, style.wall)
  end
  local seams = rng:shuffle(list_seams(parts, style.wall))
  for _, seam in ipairs(seams) do
    seam.doorways = list_doorways(joined, seam, style, rng)
  end
  local joined_parts = span(joined, seams, style.corridor)
  for _, seam in ipairs(seams) do
    if joined_parts:find(seam.a) ~= joined_parts:find(seam.b) then
      check.fail("no doorway fits between %s and %s: no floor lines up", seam.a.name, seam.b.name)
    end
    for _, doorway in ipairs(seam.doorways) do
      if (seam.dug or 0) >= doorways then break end
      if not doorway.dug then dig(joined, seam, doorway, style.corridor) end
    end
  end
  return joined
end
