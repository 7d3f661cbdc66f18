-- Tells which kind of text a map is, and has that kind's reader read it.
local Alphabet = require "maze.formats.read.alphabet"
local check = require "maze.base.check"
local legends = require "maze.formats.legend"
local terrain = require "maze.tiles.terrain"
local text = require "maze.formats.read.text"

---@class maze.ParseOptions
---@field legend? maze.Legend
---@field invert? boolean swaps tiles 0 and 1

local READERS = {
  movingai = require "maze.formats.read.movingai",
  lines = require "maze.formats.read.lines",
  digits = require "maze.formats.read.digits",
  drawn = require "maze.formats.read.drawn",
}
local OPTIONS = check.names "legend invert"
local VOTERS, SWAPPED = 64, { ["\0"] = "\1", ["\1"] = "\0" }
local USUAL_ALPHABET = Alphabet.new {}

local parse = { MAX_BYTES = 134217728 }

---The first lines vote, so that neither a title nor a slip decides.
---@param lines maze.Line[]
---@param legend table<string, maze.Meaning>
---@return string
local function format_of(lines, legend)
  local votes = { lines = 0, digits = 0, drawn = 0 }
  for i = 1, math.min(#lines, VOTERS) do
    local line = lines[i].text
    if line:find "^[ \t]*type[ \t]+octile$" then return "movingai" end
    local first = line:match "[^ \t][\128-\191]*"
    local ruled = line:find "^[ \t]*o[- ][-o ]*$"
      or first:find "[+|]"
      or first:find "^\226[\148\149]"
    if ruled and not legend[first] then
      votes.lines = votes.lines + 1
    elseif first:find '[0-9",;]' and line:find "[0-9]" then
      local format = legend[first] and "drawn" or "digits"
      votes[format] = votes[format] + 1
    elseif first:find "[#*.X\226]" and not line:find "[a-z][a-z][a-z]" or legend[first] then
      votes.drawn = votes.drawn + 1
    end
  end
  local most = math.max(votes.lines, votes.digits, votes.drawn)
  return most == votes.drawn and "drawn" or most == votes.lines and "lines" or "digits"
end

---@param map maze.Map
---@return maze.Map
local function inverted(map)
  for y = 1, map.height do
    terrain.write(map, 1, y, (terrain.row(map, y):gsub(".", SWAPPED)))
  end
  return map
end

---Reads a map from text: drawn, rows of numbers, a line drawing, or a Moving AI map.
---@param source string
---@param options? maze.ParseOptions
---@return maze.Map? map
---@return string? reason with the line and column
function parse.parse(source, options)
  check.type(source, "text", "string")
  options = check.options(options, OPTIONS)
  local legend, invert = legends.check(options.legend), check.flag(options.invert, "invert")
  if #source > parse.MAX_BYTES then return nil, "the text is over the limit of 128 MiB" end
  if source:find "^\255\254" or source:find "^\254\255" or source:sub(1, 4):find("\0", 1, true) then
    return nil, "line 1, column 1: this is UTF-16 or not text; save it as UTF-8"
  end
  local lines = text.lines(source)
  if not lines[1] then return nil, "line 1, column 1: there is no map, only blank text" end
  local format = format_of(lines, legend)
  if next(legend) and (format == "digits" or format == "movingai") then
    return nil,
      ("line %d, column 1: a legend is for drawings, but this is not one"):format(lines[1].number)
  end
  local ok, result =
    pcall(READERS[format], lines, next(legend) and Alphabet.new(legend) or USUAL_ALPHABET)
  if ok then return invert and inverted(result) or result end
  if getmetatable(result) ~= text.Problem then error(result, 0) end
  return nil, (result --[[@as table]]).reason
end

---Reads a map that was given as text in an option, or raises an error that names the option.
---@param source string
---@param name string
---@return maze.Map
function parse.argument(source, name)
  local map, reason = parse.parse(source)
  if not map then
    local format = "%s: %s (for a file or a legend, pass the Map from maze.load or maze.parse)"
    check.fail(format, name, reason)
  end
  return map --[[@as maze.Map]]
end

return parse
