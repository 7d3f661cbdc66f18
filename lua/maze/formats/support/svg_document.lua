-- The elements of an SVG file, kept within what libxml2 and librsvg read by default.
local check = require "maze.base.check"
local classes = require "maze.base.classes"

local documents = {}

-- librsvg's MAX_LOADED_ELEMENTS.
local MAX_ELEMENTS = 1000000

-- libxml2 gives up when its buffer holds 10,000,000 bytes (XML_MAX_LOOKUP_LIMIT). Version 2.9 empties
-- that buffer only if it nears the end of a 4,000-byte read outside a tag, which among long tags may
-- never happen. A run of blanks that is longer than a read makes it happen.
local BYTES_BETWEEN_BLANKS = 4000000
local BLANKS = (" "):rep(8192)

---@class (private) maze.SvgDocument
---@field private lines string[]
---@field private elements integer
---@field private bytes integer since the last run of blanks
local Document = classes.new "SVG document"

---@param attributes string of the root element
---@return maze.SvgDocument
function documents.new(attributes)
  local root = ('<svg xmlns="http://www.w3.org/2000/svg" %s>'):format(attributes)
  return setmetatable({ lines = { root }, elements = 1, bytes = 0 }, Document)
end

---@param markup string of under 5,000,000 bytes
---@param elements integer how many it holds
function Document:add(markup, elements)
  self.elements = self.elements + elements
  if self.elements > MAX_ELEMENTS then
    check.fail("an SVG may have %d elements, and needs one for each color", MAX_ELEMENTS)
  end
  if self.bytes > BYTES_BETWEEN_BLANKS then
    table.insert(self.lines, BLANKS)
    self.bytes = 0
  end
  table.insert(self.lines, markup)
  self.bytes = self.bytes + #markup
end

---@return string svg
function Document:finish()
  table.insert(self.lines, "</svg>\n")
  return table.concat(self.lines, "\n")
end

return documents
