-- Line drawings, in +--+ or in box characters. Room (x, y) becomes tile (2x, 2y).
local terrain = require "maze.tiles.terrain"
local text = require "maze.formats.read.text"
local titles = require "maze.formats.read.title"

local BOX = {} -- the ASCII for each box character

for ascii, characters in pairs {
  ["-"] = "─━═",
  ["|"] = "│┃║",
  ["+"] = "┌┐└┘├┤┬┴┼╴╵╶╷╭╮╰╯┏┓┗┛┣┫┳┻╋╸╹╺╻╔╗╚╝╠╣╦╩╬·",
} do
  for character in characters:gmatch(text.CHARACTER) do
    BOX[character] = ascii
  end
end

local BOX_PITCH = 4

local function gcd(a, b)
  while b > 0 do
    a, b = b, a % b
  end
  return a
end

---@param bytes string
---@return string
local function walls_of(bytes)
  return ((bytes:match "^.*|" or ""):gsub("[^|]", " "))
end

---Sorts the lines into rows of posts and the rooms between them.
---@param lines maze.Line[]
---@param alphabet maze.Alphabet
---@param boxed boolean
---@return table[] rows each has its `y` in tiles; a tall room has several
local function list_rows(lines, alphabet, boxed)
  local rows, y = {}, 0
  for i, line in ipairs(lines) do
    local bytes = alphabet:encode(line.text, BOX)
    local has_posts = bytes:find "[+-]" or bytes:find "^o[o ]*$"
    -- In a box drawing, posts that only carry a wall on downward look like that wall.
    if has_posts or boxed and y % 2 == 0 then
      y = y + (y % 2 == 0 and 1 or 2) -- a row of rooms with no walls is a blank line
      bytes = bytes:gsub("o", "+")
    elseif y == 0 then
      text.refuse(line, 1, "a line drawing begins with a row of posts, such as +--+")
    else
      y = y + y % 2
    end
    rows[i] = { bytes = bytes, line = line, y = y }
    if i > 1 and rows[i - 1].y == y and walls_of(bytes) ~= walls_of(rows[i - 1].bytes) then
      text.refuse(line, 1, "these walls differ from the line above, with no posts between")
    end
  end
  if y % 2 == 0 or y == 1 then
    text.refuse(lines[#lines], 1, "the drawing ends without its last row of posts")
  end
  return rows
end

---@param rows table[]
---@param boxed boolean
---@return integer pitch the columns from one post to the next
---@return integer rooms across
local function measure(rows, boxed)
  local pitch, span = 0, 0
  for _, row in ipairs(boxed and rows or { rows[1] }) do
    for column in row.bytes:gmatch "()[+|]" do
      pitch, span = gcd(pitch, column - 1), math.max(span, column - 1)
    end
  end
  -- Straight walls hide their posts, so a single row of rooms is taken to have the usual cells.
  if boxed and (pitch == span or rows[#rows].y == 3) and pitch % BOX_PITCH == 0 then
    pitch = math.min(pitch, BOX_PITCH)
  end
  if pitch < 2 then
    text.refuse(rows[1].line, 1, "the posts of this drawing are not evenly spaced")
  end
  return pitch, math.floor(span / pitch)
end

---Reads the characters of one tile: `wall` if they draw one, or else a mark among spaces.
---@param map maze.Map
---@param alphabet maze.Alphabet
---@param row table
---@param x integer
---@param first integer column
---@param last integer
---@param wall string?
local function read_tile(map, alphabet, row, x, first, last, wall)
  local bytes = row.bytes:sub(first, last)
  local is_wall = wall ~= nil and bytes == wall:rep(last - first + 1)
  if is_wall then return map:set(x, row.y, 1) end
  for offset, byte in bytes:gmatch "()([^ ])" do
    local column = first + offset - 1
    if byte:find "[-+|]" then
      text.refuse(row.line, column, "this line is broken or out of place")
    end
    alphabet:place(map, x, row.y, byte, row.line, column)
  end
end

---@param lines maze.Line[]
---@param alphabet maze.Alphabet
---@return maze.Map
return function(lines, alphabet)
  lines = titles.strip(lines, function(line, below)
    local bytes = alphabet:encode(line, BOX)
    if bytes:find "^[ \t]*[+o|][-+o| ]*$" or bytes:find "[+o]%-%-" then return false end
    return titles.over_drawing(bytes, below and alphabet:encode(below, BOX))
  end)
  text.dedent(lines)
  local boxed = BOX[lines[1].text:match(text.CHARACTER)] ~= nil
  local rows = list_rows(lines, alphabet, boxed)
  local pitch, rooms = measure(rows, boxed)
  local map = text.new_map(lines[1], 2 * rooms + 1, rows[#rows].y, 0)
  for y = 1, map.height, 2 do
    terrain.write(map, 1, y, ("\1\0"):rep(rooms + 1))
  end
  for _, row in ipairs(rows) do
    local has_posts = row.y % 2 == 1
    if #row.bytes > rooms * pitch + 1 then
      text.refuse(row.line, rooms * pitch + 2, "this lies beyond the last post")
    end
    for room = 0, math.min(rooms, math.floor(#row.bytes / pitch)) do
      local post = room * pitch + 1
      if not has_posts then
        read_tile(map, alphabet, row, 2 * room + 1, post, post, "|")
      elseif row.bytes:find("^[^-+| ]", post) then
        text.refuse_character(row.line, post, "a post")
      end
      if room < rooms then
        read_tile(
          map,
          alphabet,
          row,
          2 * room + 2,
          post + 1,
          post + pitch - 1,
          has_posts and "-" or nil
        )
      end
    end
  end
  return map
end
