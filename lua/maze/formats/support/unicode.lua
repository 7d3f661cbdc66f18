-- UTF-8, for which Lua 5.1 has no library.
local unicode = {}

---Matches a byte that is not ASCII, with the continuation bytes that follow it.
unicode.SEQUENCE = "[\128-\255][\128-\191]*"

-- These leave out overlong forms, surrogates and all past U+10FFFF.
local CHARACTERS = {
  "^[\194-\223][\128-\191]$",
  "^\224[\160-\191][\128-\191]$",
  "^[\225-\236\238\239][\128-\191][\128-\191]$",
  "^\237[\128-\159][\128-\191]$",
  "^\240[\144-\191][\128-\191][\128-\191]$",
  "^[\241-\243][\128-\191][\128-\191][\128-\191]$",
  "^\244[\128-\143][\128-\191][\128-\191]$",
}

---@param sequence string a match of SEQUENCE
---@return boolean
function unicode.is_character(sequence)
  for _, pattern in ipairs(CHARACTERS) do
    if sequence:find(pattern) then return true end
  end
  return false
end

---@param text string
---@return integer? byte where it first stops being UTF-8
function unicode.first_fault(text)
  for at, sequence in text:gmatch("()(" .. unicode.SEQUENCE .. ")") do
    if not unicode.is_character(sequence) then return tonumber(at) end
  end
  return nil
end

---Cuts text that is too long between two characters, and ends it with an ellipsis.
---@param text string
---@param most integer bytes that are kept
---@return string
function unicode.shorten(text, most)
  if #text <= most then return text end
  local kept = most
  while kept > 0 and text:find("^[\128-\191]", kept + 1) do
    kept = kept - 1
  end
  return text:sub(1, kept) .. "…"
end

return unicode
