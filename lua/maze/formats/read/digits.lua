-- Rows of tile numbers: bare digits, or numbers between commas, semicolons, tabs or spaces.
local check = require "maze.base.check"
local data = require "maze.base.data"
local terrain = require "maze.tiles.terrain"
local text = require "maze.formats.read.text"
local titles = require "maze.formats.read.title"

local BYTES = {} -- by a tile, and by its usual spelling
for tile = 0, 255 do
  BYTES[tile], BYTES[("%d"):format(tile)] = string.char(tile), string.char(tile)
end

---@param line maze.Line
---@return string tiles
local function read_bare(line)
  local bad = line.text:find "[^0-9]"
  if bad then text.refuse_character(line, bad, "a digit") end
  return (line.text:gsub(".", BYTES))
end

---Spreadsheets may pad or quote a number, or give it decimals or an exponent.
---@param field string
---@return number?
local function read_number(field)
  local whole, fraction, rest = field:match '^ *"?([0-9]+)[.,]?([0-9]*)([^" ]*)'
  local exponent = rest == "" and "0" or rest and rest:match "^[eE]([-+]?[0-9][0-9]?)$"
  if not exponent or #field > 40 or field:find '[0-9][" ]+[^" ]' then return nil end
  return data.read_decimal(whole, fraction, tonumber(exponent))
end

---@param line maze.Line
---@param separator string
---@return string tiles
local function read_separated(line, separator)
  local tiles, row = {}, line.text:match('^.*[^ "' .. separator .. ']"?')
  local pattern = separator == " " and "()([^ ]+)" or ("()([^%s]*)%s"):format(separator, separator)
  if #row > 1 and not line.text:find(separator, 1, true) and row:find "^[0-9]+$" then
    text.refuse(line, 1, "this row has no separators, but others do")
  end
  for column, field in (row .. separator):gmatch(pattern) do
    local tile = BYTES[field] or BYTES[read_number(field)]
    if not tile then
      local what = field:find "[^ ]" and check.describe(field) or "an empty field"
      text.refuse(line, column, "%s is not a tile from 0 to 255", what)
    end
    tiles[#tiles + 1] = tile
  end
  return table.concat(tiles)
end

---@param lines maze.Line[]
---@return string?
local function find_separator(lines)
  for _, separator in ipairs { ";", "\t", ",", " " } do
    for _, line in ipairs(lines) do
      if line.text:find('[0-9"] ?' .. separator) then return separator end
    end
  end
end

---@param all_lines maze.Line[]
---@return maze.Map
return function(all_lines)
  local lines = {}
  for _, line in ipairs(all_lines) do
    if line.text:find '[^,;\t "]' then lines[#lines + 1] = line end -- a spreadsheet's empty row
  end
  local last = lines[#lines].text
  lines = titles.strip(lines, function(line)
    return titles.over_numbers(line, last, read_number)
  end)
  text.dedent(lines)
  local separator, rows, width = find_separator(lines), {}, 0
  for y, line in ipairs(lines) do
    rows[y] = separator and read_separated(line, separator) or read_bare(line)
    width = math.max(width, #rows[y])
  end
  local map = text.new_map(lines[1], width, #rows, 1)
  for y, row in ipairs(rows) do
    terrain.write(map, 1, y, row)
  end
  return map
end
