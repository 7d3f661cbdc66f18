-- Users' text inside XML.
local unicode = require "maze.formats.support.unicode"

local xml = {}

local REPLACEMENT_CHARACTER = "\239\191\189" -- U+FFFD
local NONCHARACTER = "^\239\191[\190\191]$" -- U+FFFE and U+FFFF, which XML forbids
local MARKUP_OR_CONTROL = "[^ !#$%%'-;=?-\255]"

local REFERENCES = {
  ["&"] = "&amp;",
  ["<"] = "&lt;",
  [">"] = "&gt;",
  ['"'] = "&quot;",
  ["\t"] = "&#9;",
  ["\n"] = "&#10;",
  ["\r"] = "&#13;",
}

---Text for an attribute or an element. What XML can't hold becomes U+FFFD.
---@param text string
---@return string escaped
---@return boolean is_whole nothing had to be replaced
function xml.escape(text)
  local is_whole = true
  local function replacement()
    is_whole = false
    return REPLACEMENT_CHARACTER
  end
  text = text:gsub(unicode.SEQUENCE, function(sequence)
    if unicode.is_character(sequence) and not sequence:find(NONCHARACTER) then return sequence end
    return replacement()
  end)
  text = text:gsub(MARKUP_OR_CONTROL, function(character)
    return REFERENCES[character] or replacement()
  end)
  return text, is_whole
end

return xml
