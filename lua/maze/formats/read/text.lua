-- What the readers of text share: its lines, their characters, and problems with a place.
local check = require "maze.base.check"
local maps = require "maze.tiles.map"
local terrain = require "maze.tiles.terrain"

local text = {}

---A line that is not blank, without its trailing blanks.
---@class (private) maze.Line
---@field text string
---@field number integer
---@field indent integer columns taken off its start

---What a reader raises for text that it can't understand; `parse` turns it into `nil, reason`.
text.Problem = {}

text.CHARACTER = "[^\128-\191][\128-\191]*"

---@param line maze.Line
---@param column integer within what is left of the line
---@param format string
function text.refuse(line, column, format, ...)
  local reason = ("line %d, column %d: "):format(line.number, line.indent + column)
  error(setmetatable({ reason = reason .. format:format(...) }, text.Problem))
end

---@param line maze.Line
---@param column integer
---@param expected string
function text.refuse_character(line, column, expected)
  local characters, found = line.text:gmatch ".[\128-\191]*", nil
  for _ = 1, column do
    found = characters()
  end
  text.refuse(
    line,
    column,
    "%s is not %s",
    found == "\t" and "a tab" or check.describe(found),
    expected
  )
end

---@param source string
---@return maze.Line[]
function text.lines(source)
  local lines, number = {}, 0
  source = source:gsub("^\239\187\191", ""):gsub("\r\n?", "\n"):gsub("\194\160", " ")
  for line in (source .. "\n"):gmatch "([^\n]*)\n" do
    number = number + 1
    local trimmed = line:match "^.*[^ \t]"
    if trimmed then lines[#lines + 1] = { text = trimmed, number = number, indent = 0 } end
  end
  return lines
end

---Takes off the indentation that all lines share.
---@param lines maze.Line[]
function text.dedent(lines)
  local indent = lines[1].text:match "^[ \t]*"
  local size = #indent
  for _, line in ipairs(lines) do
    if line.text:sub(1, size) ~= indent:sub(1, size) then
      size = 0
      while line.text:byte(size + 1) == indent:byte(size + 1) do
        size = size + 1
      end
    end
  end
  for _, line in ipairs(lines) do
    line.text, line.indent = line.text:sub(size + 1), size
  end
end

---@param line string
---@param pattern string
---@return integer
function text.count(line, pattern)
  return select(2, line:gsub(pattern, ""))
end

---@param line maze.Line where the size comes from
---@param width integer
---@param height integer
---@param tile integer
---@return maze.Map
function text.new_map(line, width, height, tile)
  if 1.0 * width * height > terrain.MAX_TILES then
    text.refuse(line, 1, "a map of %.0f by %.0f is over the limit of 2^28 tiles", width, height)
  end
  return maps.new(width, height, tile)
end

return text
