-- The forms that a hall may take: its size, and where on its sides a doorway may be.
local forms = {}

---Each side has a letter for each of its tiles, which is "1" where a doorway may begin. That is never
---at a corner, where it could touch a doorway on the next side.
---@class (private) maze.HallForm
---@field width integer
---@field height integer
---@field left string
---@field right string
---@field top string
---@field bottom string
---@field prefab? maze.Map turned to suit

---Where a corridor's brush is when it is just inside a hall, counted from the hall's top left.
---@class (private) maze.Doorway: maze.Point
---@field side integer
---@field bearing integer how far round the hall it is, clockwise from the middle of the left side

---What a hall may be in one try: one of its forms, or with none a rectangle of any size in a range.
---@class (private) maze.HallBrief
---@field least integer
---@field most integer
---@field forms maze.HallForm[]
---@field prefab? integer its index in the hall's pool

---Clockwise round a hall, from the middle of its left side and back.
forms.SIDE = { UPPER_LEFT = 1, TOP = 2, RIGHT = 3, BOTTOM = 4, LOWER_LEFT = 5 }

local SIDE = forms.SIDE
local SIDE_BEARING = 1000 -- the bearings that one side spans
local OFF_CORNER = 100 -- a corridor would sooner leave by the top or bottom than by a side

---@param length integer
---@param corridor integer
---@param is_floor fun(at: integer): boolean counting from 1
---@return string
local function gaps_along(length, corridor, is_floor)
  local letters = {}
  local run = 0 -- of floor, from here on
  for at = length, 1, -1 do
    run = at > 1 and at < length and is_floor(at) and run + 1 or 0
    letters[at] = run >= corridor and "1" or "0"
  end
  return table.concat(letters)
end

---@param prefab maze.Map
---@param corridor integer
---@return maze.HallForm
function forms.of_prefab(prefab, corridor)
  local function column(x)
    return gaps_along(prefab.height, corridor, function(y)
      return prefab:walkable(x, y)
    end)
  end
  local function row(y)
    return gaps_along(prefab.width, corridor, function(x)
      return prefab:walkable(x, y)
    end)
  end
  return {
    width = prefab.width,
    height = prefab.height,
    left = column(1),
    right = column(prefab.width),
    top = row(1),
    bottom = row(prefab.height),
    prefab = prefab,
  }
end

---A prefab's eight forms: turned four ways, and each of those mirrored.
---@param prefab maze.Map
---@param corridor integer
---@return maze.HallForm[]
function forms.all_turns(prefab, corridor)
  local list = {}
  for turns = 0, 3 do
    local turned = prefab:rotate(turns)
    turned.halls = nil -- it becomes one hall
    list[#list + 1] = forms.of_prefab(turned, corridor)
    list[#list + 1] = forms.of_prefab(turned:flip(), corridor)
  end
  return list
end

---The form of a hall that may have a doorway anywhere.
---@param width integer
---@param height integer
---@param corridor integer
---@return maze.HallForm
function forms.plain(width, height, corridor)
  local function open_side(length)
    return "0" .. ("1"):rep(length - corridor - 1) .. ("0"):rep(corridor)
  end
  local form = { width = width, height = height, left = open_side(height), top = open_side(width) }
  form.right = form.left
  form.bottom = form.top
  return form
end

---The forms to choose from where a size must be fixed beforehand.
---@param hall maze.HallBrief
---@param corridor integer
---@param rng maze.Rng
---@return maze.HallForm[]
function forms.choices(hall, corridor, rng)
  if hall.prefab then return hall.forms end
  local width = rng:int(hall.least, hall.most)
  local height = rng:int(hall.least, hall.most)
  return { forms.plain(width, height, corridor) }
end

---The least width and height of a plain hall with room for so many doorways.
---@param count integer
---@param corridor integer
---@return integer
function forms.least_side(count, corridor)
  local on_each_side = math.max(1, math.ceil(count / 4))
  return on_each_side * (corridor + 1) + 1
end

---As many offsets on a side as can all have a doorway, with a wall between each two.
---@param gaps string
---@param corridor integer
---@param is_backward boolean list them from the last to the first
---@return integer[]
local function spaced_offsets(gaps, corridor, is_backward)
  local offsets = {}
  local at = gaps:find "1"
  while at do
    table.insert(offsets, is_backward and 1 or #offsets + 1, at - 1)
    at = gaps:find("1", at + corridor + 1)
  end
  return offsets
end

---As many doorways as a form can have at once, clockwise from the middle of its left side.
---@param form maze.HallForm
---@param corridor integer
---@return maze.Doorway[]
function forms.doorways(form, corridor)
  local right = form.width - corridor
  local bottom = form.height - corridor
  local doorways = {}
  local function add(side, x, y, passed, length)
    local sides_passed = side - SIDE.TOP
    local bearing = (2 * sides_passed + 1) * SIDE_BEARING / 2 + passed * SIDE_BEARING / length
    doorways[#doorways + 1] = { side = side, x = x, y = y, bearing = math.floor(bearing) }
  end
  local on_left = spaced_offsets(form.left, corridor, true)
  for _, y in ipairs(on_left) do
    if 2 * y <= bottom then add(SIDE.UPPER_LEFT, 0, y, bottom - y, bottom) end
  end
  for _, x in ipairs(spaced_offsets(form.top, corridor, false)) do
    add(SIDE.TOP, x, 0, x, right)
  end
  for _, y in ipairs(spaced_offsets(form.right, corridor, false)) do
    add(SIDE.RIGHT, right, y, y, bottom)
  end
  for _, x in ipairs(spaced_offsets(form.bottom, corridor, true)) do
    add(SIDE.BOTTOM, x, bottom, right - x, right)
  end
  for _, y in ipairs(on_left) do
    if 2 * y > bottom then add(SIDE.LOWER_LEFT, 0, y, bottom - y, bottom) end
  end
  return doorways
end

---The bearing of the best doorway for a corridor that is bound towards a corner.
---@param goes_up boolean
---@param goes_left boolean?
---@return number
function forms.bearing(goes_up, goes_left)
  local middle = goes_up and SIDE_BEARING or 3 * SIDE_BEARING -- of the top, or of the bottom
  local aside = SIDE_BEARING / 2 - OFF_CORNER
  local is_clockwise = goes_up ~= (goes_left == true)
  return is_clockwise and middle + aside or middle - aside
end

return forms
