-- The walls that joined maps share, and the doorways that can be dug through them.
local seams = {}

---A map that has been given its place in a larger one.
---@class (private) maze.Part: maze.Rectangle
---@field name string for messages
---@field map maze.Map
---@field has_kinds boolean false for a grid or a Maze, whose tiles mean what the other parts say

---In tiles.
---@class (private) maze.Widths
---@field corridor integer
---@field wall integer

---A shared wall, in coordinates that run `along` it and `across` it.
---@class (private) maze.Seam
---@field a maze.Part on the left, or above
---@field b maze.Part
---@field is_horizontal boolean
---@field across integer where the wall begins
---@field first integer along: the stretch in which a doorway may lie
---@field last integer
---@field least integer across: the far sides of the two parts
---@field most integer
---@field doorways maze.Doorway[] that could be dug, in the order to try them
---@field dug integer how many have been

---@class (private) maze.Doorway
---@field along integer
---@field near integer across: the floor on each side
---@field far integer
---@field is_dug? boolean

---@param seam maze.Seam
---@param along integer
---@param across integer
---@return integer x, integer y
function seams.xy(seam, along, across)
  if seam.is_horizontal then return along, across end
  return across, along
end

---@param a maze.Part
---@param b maze.Part
---@param is_horizontal boolean
---@param wall integer
---@return maze.Seam? seam nil if the two share too little for a doorway
local function seam_between(a, b, is_horizontal, wall)
  local along, length, across, depth = "y", "height", "x", "width"
  if is_horizontal then
    along, length, across, depth = "x", "width", "y", "height"
  end
  local seam = {
    a = a,
    b = b,
    is_horizontal = is_horizontal,
    across = b[across],
    first = math.max(a[along], b[along]) + wall,
    last = math.min(a[along] + a[length], b[along] + b[length]) - wall - 1,
    least = a[across],
    most = b[across] + b[depth] - 1,
    doorways = {},
    dug = 0,
  }
  return seam.first <= seam.last and seam or nil
end

---@param rows maze.Part[][]
---@param wall integer
---@return maze.Seam[]
function seams.list(rows, wall)
  local list = {}
  for r, row in ipairs(rows) do
    local below = rows[r + 1] or {}
    local first_below = 1
    for c, part in ipairs(row) do
      if row[c + 1] then list[#list + 1] = seam_between(part, row[c + 1], false, wall) end
      for i = first_below, #below do
        if below[i].x >= part.x + part.width - wall then break end
        list[#list + 1] = seam_between(part, below[i], true, wall)
        first_below = i
      end
    end
  end
  return list
end

---@param map maze.Map
---@param seam maze.Seam
---@param wall integer
---@return table<integer, maze.Doorway> crossings by `along`, where there is floor on both sides
---@return number shortest of their lengths
local function find_crossings(map, seam, wall)
  local function first_floor(along, start, stop, step)
    for across = start, stop, step do
      if map:walkable(seams.xy(seam, along, across)) then return across end
    end
  end
  local crossings = {}
  local shortest = math.huge
  for along = seam.first, seam.last do
    local near = first_floor(along, seam.across - 1, seam.least, -1)
    local far = near and first_floor(along, seam.across + wall, seam.most, 1)
    if far then
      crossings[along] = { along = along, near = near, far = far }
      shortest = math.min(shortest, far - near)
    end
  end
  return crossings, shortest
end

---The places along a seam where the least has to be dug.
---@param map maze.Map
---@param seam maze.Seam
---@param widths maze.Widths
---@return maze.Doorway[]
function seams.best_doorways(map, seam, widths)
  local crossings, shortest = find_crossings(map, seam, widths.wall)
  local between_rooms = {}
  local others = {}
  for along = seam.first, seam.last - widths.corridor + 1 do
    local fits = true
    for i = along, along + widths.corridor - 1 do
      fits = fits and crossings[i] ~= nil and crossings[i].far - crossings[i].near == shortest
    end
    -- Between two rooms of a maze is better than between two of its passages.
    local is_at_room = (along - seam.first) % (widths.corridor + widths.wall) == 0
    if fits then table.insert(is_at_room and between_rooms or others, crossings[along]) end
  end
  return between_rooms[1] and between_rooms or others
end

---Digs a doorway, and floors it like the tile before it.
---@param map maze.Map
---@param seam maze.Seam
---@param doorway maze.Doorway
---@param width integer
function seams.dig(map, seam, doorway, width)
  local tile = map:get(seams.xy(seam, doorway.along, doorway.near))
  for along = doorway.along, doorway.along + width - 1 do
    for across = doorway.near + 1, doorway.far - 1 do
      local x, y = seams.xy(seam, along, across)
      if not map:walkable(x, y) then map:set(x, y, tile) end
    end
  end
  doorway.is_dug = true
  seam.dug = seam.dug + 1
end

return seams
