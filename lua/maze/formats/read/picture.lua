-- A PNG as a Map: dark is wall.
local codec = require "maze.formats.support.codecs"
local maps = require "maze.tiles.map"
local notes = require "maze.formats.support.png_note"
local terrain = require "maze.tiles.terrain"

---The middle of each run of floor along the edge of the map, up to the third.
---@param map maze.Map
---@return maze.Point[]
local function find_gaps(map)
  local width, height = map.width - 1, map.height - 1
  local length = 2 * (width + height)
  local function rim(step) -- clockwise from the top left
    step = step % length
    if step < width + height then
      return 1 + math.min(step, width), 1 + math.max(0, step - width)
    end
    step = length - step
    return 1 + math.max(0, step - height), 1 + math.min(step, height)
  end
  local gaps = {}
  for first = 0, math.min(width, height) > 1 and length - 1 or -1 do
    if map:walkable(rim(first)) and not map:walkable(rim(first - 1)) then
      local last = first
      while map:walkable(rim(last + 1)) do
        last = last + 1
      end
      local x, y = rim(math.floor((first + last) / 2))
      gaps[#gaps + 1] = { x = x, y = y }
      if #gaps > 2 then break end
    end
  end
  return gaps
end

---@param map maze.Map
local function mark_gaps(map)
  local gaps = find_gaps(map)
  if #gaps ~= 2 then return end
  local start, exit = gaps[1], gaps[2]
  if exit.y < start.y or exit.y == start.y and exit.x < start.x then
    start, exit = exit, start
  end
  map.entities[1] = { kind = "start", x = start.x, y = start.y }
  map.entities[2] = { kind = "exit", x = exit.x, y = exit.y }
end

---@param content string
---@param invert boolean
---@param scale integer?
---@return maze.Map? map
---@return string? reason
return function(content, invert, scale)
  local image, reason = codec("png", "reading a PNG").decode(content)
  if not image then return nil, reason end
  local width, height, text = image:info()
  if text == notes.LINES and not scale then
    return nil, 'this picture is drawn with lines; only one with style = "tiles" loads as its maze'
  end
  local note = not scale and notes.read(text, width, height)
  scale = scale or note and note.scale or image:block_size()
  if width % scale ~= 0 or height % scale ~= 0 then
    return nil,
      ("a picture of %d by %d has no whole tiles of %d pixels"):format(width, height, scale)
  end
  local map = maps.new(math.floor(width / scale), math.floor(height / scale), 0)
  local known = not invert and note or { tiles = {}, kinds = {} }
  -- Our own pictures may have marks in the middle of a tile, and others' blur at its edge.
  local tiles = image:tiles(scale, note and 0 or math.floor(scale / 2), invert, known.tiles)
  for y = 1, map.height do
    terrain.write(map, 1, y, tiles:sub((y - 1) * map.width + 1, y * map.width))
  end
  for tile, kind in pairs(known.kinds) do
    map:set_kind(tile, kind)
  end
  mark_gaps(map)
  return map
end
