-- Finds the name that a mistyped one was meant to be.

local LONGEST_COMPARED = 40
local ABBREVIATION = 0.5 -- as a distance: nearer than any slip of the fingers

---Levenshtein's distance, by the Wagner-Fischer algorithm with one row of its table.
---@param a string
---@param b string
---@return integer edits letters to add, drop or change
local function edit_distance(a, b)
  local row = {}
  for j = 0, #b do
    row[j] = j
  end
  for i = 1, #a do
    local diagonal = row[0]
    row[0] = i
    for j = 1, #b do
      local changed = diagonal + (a:byte(i) == b:byte(j) and 0 or 1)
      diagonal = row[j]
      row[j] = math.min(row[j] + 1, row[j - 1] + 1, changed)
    end
  end
  return row[#b]
end

---The nearest of the names, if about a third of the letters or fewer are wrong.
---@param typed string
---@param names string[]
---@return string?
return function(typed, names)
  typed = typed:sub(1, LONGEST_COMPARED):lower()
  local nearest
  local least = math.ceil(#typed / 3) + 1 ---@type number
  for _, name in ipairs(names) do
    local shared = math.min(#typed, #name)
    local begins_alike = shared > 0 and name:sub(1, shared) == typed:sub(1, shared)
    local distance = begins_alike and ABBREVIATION or edit_distance(typed, name)
    if distance < least then
      nearest = name
      least = distance
    end
  end
  return nearest
end
