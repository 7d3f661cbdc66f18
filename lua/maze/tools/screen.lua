-- Draws a game in the terminal: two columns a tile, scrolling with the player.
local output = require "maze.tools.output"
local terminal = require "maze.tools.terminal"

local screen = {}

local GLYPHS = { exit = "><", enemy = "&&", coin = " $", potion = " +" }
local COLORS = { exit = "1;96", enemy = "1;91", coin = "93", potion = "1;92" }
local LOCK_COLORS = { "93", "95", "92", "94", "91", "96" }
local RANKS = { enemy = 3, door = 2, start = 0 }

---@param id any
---@return string letter
---@return string color
function screen.lock(id)
  local index = type(id) == "number" and id % 1 == 0 and math.floor((id - 1) % 16) + 1
  if not index then return tostring(id):lower():match "^%w" or "k", LOCK_COLORS[1] end
  return output.LOCK_LETTERS:sub(index, index), LOCK_COLORS[(index - 1) % #LOCK_COLORS + 1]
end

---@param entity maze.Entity
---@return string glyph, string color
local function look_of(entity)
  local letter, color = screen.lock(entity.id)
  if entity.kind == "key" then return letter .. "¬", "1;" .. color end
  if entity.kind == "door" and entity.open then return "::", color end
  if entity.kind == "door" then return letter:upper():rep(2), "7;" .. color end
  return GLYPHS[entity.kind] or " ?", COLORS[entity.kind] or "0"
end

---The entity that shows on each tile. Enemies show only while they are seen.
---@param game maze.Game
---@return table<integer, maze.Entity>
local function top_entities(game)
  local top = {}
  for _, entity in ipairs(game.map.entities) do
    local at, rank = entity.y * game.map.width + entity.x, RANKS[entity.kind] or 1
    local shows = rank > 0 and (entity.kind ~= "enemy" or game:sees(entity.x, entity.y))
    if shows and rank > (top[at] and (RANKS[top[at].kind] or 1) or 0) then top[at] = entity end
  end
  return top
end

---The first tile of a window that is centred on the player, but stays on the map.
local function scroll(position, size, window)
  if size <= window then return 1 - math.floor((window - size) / 2) end
  return math.max(1, math.min(position - math.floor(window / 2), size - window + 1))
end

---@param game maze.Game
---@param status string
---@param message string
---@param trail maze.Point[] to mark
---@param revealed? boolean without fog
function screen.draw(game, status, message, trail, revealed)
  local columns, lines = terminal.size()
  local map, player, colored, entities =
    game.map, game.player, output.has_color(), top_entities(game)
  local across, down = math.max(1, math.floor(columns / 2)), math.max(1, lines - 2)
  local left, top = scroll(player.x, map.width, across), scroll(player.y, map.height, down)
  local marked = {}
  for _, point in ipairs(trail) do
    marked[point.y * map.width + point.x] = true
  end
  local parts, current = { "\27[H\27[K", status }, "0"
  for y = top, top + down - 1 do
    parts[#parts + 1] = "\n\27[K"
    for x = left, left + across - 1 do
      local glyph, color, seen = "  ", "0", game:sees(x, y)
      local on_map = x >= 1 and x <= map.width and y >= 1 and y <= map.height
      local known = on_map and (revealed or game:remembers(x, y))
      local entity = known and entities[y * map.width + x]
      if x == player.x and y == player.y then
        glyph, color = "()", "1;97"
      elseif entity then
        glyph, color = look_of(entity)
      elseif on_map and marked[y * map.width + x] then
        glyph, color = " *", "1;96"
      elseif known and not map:walkable(x, y) then
        glyph, color = seen and "██" or "░░", seen and "38;5;180" or "38;5;240"
      elseif known then
        glyph, color = seen and " ·" or " .", seen and "38;5;137" or "38;5;238"
      end
      parts[#parts + 1] = colored and color ~= current and "\27[0;" .. color .. "m" .. glyph
        or glyph
      current = color
    end
    parts[#parts + 1], current = colored and "\27[0m" or "", "0"
  end
  io.stdout:write(table.concat(parts), "\n\27[K", message)
end

return screen
