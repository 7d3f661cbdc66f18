-- Maps drawn with a character for each tile, or with half blocks for each two.
local native = require "maze.base.native"
local terrain = require "maze.tiles.terrain"
local text = require "maze.formats.read.text"
local titles = require "maze.formats.read.title"

local HALF_BLOCKS = { ["▀"] = "\1", ["▄"] = "\2" }
local AS_WALLS = { ["▀"] = "#", ["▄"] = "#" }
local UPPER, LOWER = { ["\1"] = "#", ["\2"] = " " }, { ["\1"] = " ", ["\2"] = "#" }

---@param lines maze.Line[]
---@param alphabet maze.Alphabet
---@return { bytes: string, line: maze.Line }[]
local function list_rows(lines, alphabet)
  local rows, halved = {}, false
  for i, line in ipairs(lines) do
    local control = line.text:find "[\1\2]"
    if control then text.refuse(line, control, "this is not text") end
    rows[i] = { bytes = alphabet:encode(line.text, HALF_BLOCKS), line = line }
    halved = halved or rows[i].bytes:find "[\1\2]" ~= nil
  end
  if not halved then return rows end
  local halves = {}
  for i, row in ipairs(rows) do
    local mark = alphabet:classify(row.bytes):find "e"
    if mark then text.refuse(row.line, mark, "among half blocks, a mark could mean either row") end
    halves[2 * i - 1] = { bytes = row.bytes:gsub("[\1\2]", UPPER), line = row.line }
    halves[2 * i] = { bytes = row.bytes:gsub("[\1\2]", LOWER), line = row.line }
  end
  if not halves[#halves].bytes:find "[^ ]" then halves[#halves] = nil end
  return halves
end

---@param lines maze.Line[]
---@param alphabet maze.Alphabet
---@return maze.Map
return function(lines, alphabet)
  local function encode(line)
    return alphabet:encode(line, AS_WALLS)
  end
  local function is_row(line)
    return alphabet:can_read(encode(line))
  end
  lines = titles.strip(lines, function(line, below)
    return not is_row(line) and titles.over_drawing(encode(line), below and encode(below))
  end, is_row)
  text.dedent(lines)
  local rows, width, dotted, spaced = list_rows(lines, alphabet), 0, false, false
  for _, row in ipairs(rows) do
    width = math.max(width, #row.bytes)
    dotted = dotted or (row.bytes:find(".", 1, true) or row.line.text:find("·", 1, true)) ~= nil
    spaced = spaced or row.bytes:find(" ", 1, true) ~= nil
  end
  -- Editors strip trailing spaces, so where spaces draw the floor, a short row ended in them.
  local filler = (spaced or not dotted) and alphabet.meanings[" "].tile or 1
  local map = text.new_map(lines[1], width, #rows, filler)
  for y, row in ipairs(rows) do
    terrain.write(map, 1, y, native.translate(row.bytes, alphabet.tiles))
    for place in alphabet:classify(row.bytes):gmatch "()[^.]" do
      local x = place --[[@as integer]]

      alphabet:place(map, x, y, row.bytes:sub(x, x), row.line, x)
    end
  end
  return map
end
