-- Users' text inside XML.
local xml = {}

local ENTITIES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }
ENTITIES["\t"], ENTITIES["\n"], ENTITIES["\r"] = "&#9;", "&#10;", "&#13;"

-- UTF-8, less the surrogates and U+FFFE and U+FFFF, which XML forbids.
local CHARACTERS = {
  "^[\194-\223][\128-\191]$",
  "^\224[\160-\191][\128-\191]$",
  "^[\225-\236\238][\128-\191][\128-\191]$",
  "^\237[\128-\159][\128-\191]$",
  "^\239[\128-\190][\128-\191]$",
  "^\239\191[\128-\189]$",
  "^\240[\144-\191][\128-\191][\128-\191]$",
  "^[\241-\243][\128-\191][\128-\191][\128-\191]$",
  "^\244[\128-\143][\128-\191][\128-\191]$",
}

---Text for an attribute or an element. What XML can't hold becomes U+FFFD.
---@param text string
---@return string escaped
---@return boolean whole nothing had to be replaced
function xml.escape(text)
  local whole = true
  local function replacement()
    whole = false
    return "\239\191\189"
  end
  text = text:gsub("[\128-\255][\128-\191]*", function(character)
    for _, pattern in ipairs(CHARACTERS) do
      if character:find(pattern) then return character end
    end
    return replacement()
  end)
  text = text:gsub("[^ !#$%%'-;=?-\255]", function(character)
    return ENTITIES[character] or replacement()
  end)
  return text, whole
end

return xml
