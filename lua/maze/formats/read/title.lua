-- Tells a title on top of a map from a first row that is damaged, which must not be dropped.
local text = require "maze.formats.read.text"

local titles = {}

---@alias (private) maze.TitleTest fun(line: string, below: string?): any `below` is nil if it is blank or a rule

---Leaves out the lines on top that pass a test, and a rule under each unless that `is_row`.
---@param lines maze.Line[]
---@param is_title maze.TitleTest
---@param is_row? fun(line: string): any
---@return maze.Line[]
function titles.strip(lines, is_title, is_row)
  local first = 1
  while first < #lines do
    local line, below = lines[first], lines[first + 1]
    local ruled = below.text:find "^[ \t]*[=_~-]+$" and not (is_row and is_row(below.text))
    local is_set_off = ruled or below.number > line.number + 1
    if not is_title(line.text, not is_set_off and below.text or nil) then break end
    first = first + (ruled and lines[first + 2] and 2 or 1)
  end
  local body = {}
  for i = first, #lines do
    body[#body + 1] = lines[i]
  end
  return body
end

---Over a drawing, a title has a word, or nothing of a map's. Right on top of the map it must not look
---like a wall, and if it is as wide as the line below it must also be mostly letters, and not start with a wall.
---@param line string with a byte for each character, as Alphabet:encode gives; not readable as a row
---@param below string?
---@return boolean
function titles.over_drawing(line, below)
  local letters, symbols = text.count(line, "[A-Za-z0-9\255]"), text.count(line, "[#*.|+\128-\254]")
  local has_word = false
  for word in line:gmatch "[A-Za-z\255][A-Za-z\255][A-Za-z\255]+" do
    has_word = has_word or word ~= word:sub(1, 1):rep(#word) or word:find "^\255" ~= nil
  end
  local is_walled = line:find "^[ \t]*[#*\128-\254][^ ]*$" or line:find(("[#*\128-\254]"):rep(4))
  if below and is_walled then return false end
  if not below or #below ~= #line then return has_word or letters > 0 and symbols == 0 end
  return has_word and letters > symbols and not line:find "^[ \t]*[#*|+\128-\254]"
end

---Over numbers, a title has letters, and fewer fields that are numbers than are not.
---@param line string
---@param last string the map's last row
---@param is_number fun(field: string): any
---@return boolean
function titles.over_numbers(line, last, is_number)
  local letters, numbers, others = text.count(line, "[A-Za-z\194-\244]"), 0, 0
  local separator = line:match "[^ \t]([;\t])" or line:match "," or line:match "[^ ]( )"
  if not separator then
    local is_alone = last:find '[0-9"][,;\t ]' -- a single field, among rows of several
    return letters > (is_alone and 0 or math.max(1, text.count(line, "[0-9]")))
  end
  for field in line:gmatch("[^" .. separator .. "]+") do
    if is_number(field) then
      numbers = numbers + 1
    else
      others = others + 1
    end
  end
  return letters > 1 and (others > numbers or others == numbers and separator == " ")
end

return titles
