-- The characters of a drawing and their meanings. Each gets one byte, so columns can be counted.
local classes = require "maze.base.classes"
local data = require "maze.base.data"
local native = require "maze.base.native"
local text = require "maze.formats.read.text"

---@class (private) maze.Alphabet
---@field meanings table<string, maze.Meaning> by byte
---@field tiles string a table for native.translate
---@field private bytes table<string, string> of the characters beyond ASCII
---@field private classes string another: "." for a plain tile, "e" for an entity, "?" for neither
local Alphabet = classes.new "alphabet"

local UNKNOWN = "\255"
local DEFAULTS = {}

for meaning, characters in pairs {
  [{ tile = 1 }] = "#*X█▓▒■⬛",
  [{ tile = 0 }] = " .·•⬜",
  [{ tile = 0, entity = { kind = "start" } }] = "SP@",
  [{ tile = 0, entity = { kind = "exit" } }] = "EG",
} do
  for character in characters:gmatch(text.CHARACTER) do
    DEFAULTS[character] = meaning
  end
end

---@param legend table<string, maze.Meaning>
---@return maze.Alphabet
function Alphabet.new(legend)
  local meanings, bytes, next_byte = {}, {}, 128
  for _, source in ipairs { DEFAULTS, legend } do
    for character, meaning in pairs(source) do
      if #character > 1 and not bytes[character] then
        bytes[character], next_byte = string.char(next_byte), next_byte + 1
      end
      meanings[bytes[character] or character] = meaning
    end
  end
  local tiles, sorts = {}, {}
  for byte = 0, 255 do
    local meaning = meanings[string.char(byte)]
    tiles[byte + 1] = string.char(meaning and meaning.tile or 0)
    sorts[byte + 1] = not meaning and "?" or meaning.entity and "e" or "."
  end
  local alphabet = { meanings = meanings, bytes = bytes }
  alphabet.tiles, alphabet.classes = table.concat(tiles), table.concat(sorts)
  return setmetatable(alphabet, Alphabet)
end

---A line with a byte for each character.
---@param line string
---@param overrides? table<string, string> bytes for characters that the format has a use for
---@return string
function Alphabet:encode(line, overrides)
  return (
    line:gsub("[\128-\255][\128-\191]*", function(character)
      return overrides and overrides[character] or self.bytes[character] or UNKNOWN
    end)
  )
end

---@param encoded string
---@return string classes
function Alphabet:classify(encoded)
  return native.translate(encoded, self.classes)
end

---@param encoded string
---@return boolean
function Alphabet:can_read(encoded)
  return not self:classify(encoded:match "[^ \t].*" or ""):find("?", 1, true)
end

---Puts what a character means on a map.
---@param map maze.Map
---@param x integer
---@param y integer
---@param byte string
---@param line maze.Line
---@param column integer
function Alphabet:place(map, x, y, byte, line, column)
  local meaning = self.meanings[byte]
  if not meaning then
    text.refuse_character(line, column, "a wall, a floor or a mark; a legend can give it a meaning")
  end
  map:set(x, y, meaning.tile)
  if not meaning.entity then return end
  local first = meaning.entity.kind == "start" and map:find "start"
  if first then
    text.refuse(line, column, "a second start; the first is at (%d, %d)", first.x, first.y)
  end
  local entity = data.copy(meaning.entity)
  entity.x, entity.y = x, y
  map.entities[#map.entities + 1] = entity
end

return Alphabet
