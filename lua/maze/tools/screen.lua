-- Draws a game in the terminal: two columns a tile, scrolling with the player.
local output = require "maze.tools.output"
local terminal = require "maze.tools.terminal"

local screen = {}

-- Colors are the parameters of ANSI's Select Graphic Rendition.
local PLAIN = "0"
local BOLD = "1;"
local REVERSED = "7;"
local LOCK_COLORS = { "93", "95", "92", "94", "91", "96" }

local CURSOR_HOME = "\27[H"
local CLEAR_LINE = "\27[K"
local RESET = "\27[0m"

local COLUMNS_PER_TILE = 2
local LINES_OF_TEXT = 2 -- the status above, and the message below

---@class (private) maze.Glyph
---@field text string two columns wide
---@field color string

local UNKNOWN = { text = "  ", color = PLAIN }
local PLAYER = { text = "()", color = "1;97" }
local TRAIL = { text = " *", color = "1;96" }
local SEEN_WALL = { text = "██", color = "38;5;180" }
local SEEN_FLOOR = { text = " ·", color = "38;5;137" }
local REMEMBERED_WALL = { text = "░░", color = "38;5;240" }
local REMEMBERED_FLOOR = { text = " .", color = "38;5;238" }
local OTHER_ENTITY = { text = " ?", color = PLAIN }
local ENTITIES = {
  exit = { text = "><", color = "1;96" },
  enemy = { text = "&&", color = "1;91" },
  coin = { text = " $", color = "93" },
  potion = { text = " +", color = "1;92" },
}

-- Of the entities on a tile, the one of the highest rank shows.
local RANKS = { enemy = 3, door = 2 }
local USUAL_RANK = 1

---What one frame shows.
---@class (private) maze.Scene
---@field game maze.Game
---@field entities table<integer, maze.Entity> by `index_of`
---@field trail table<integer, true>
---@field is_revealed? boolean

---@param id any of a key or a door
---@return string letter
---@return string color
function screen.lock(id)
  if type(id) ~= "number" or id % 1 ~= 0 then
    return tostring(id):lower():match "^%w" or "k", LOCK_COLORS[1]
  end
  local index = math.floor((id - 1) % #output.LOCK_LETTERS) + 1
  return output.LOCK_LETTERS:sub(index, index), LOCK_COLORS[(index - 1) % #LOCK_COLORS + 1]
end

---@param entity maze.Entity
---@return maze.Glyph
local function glyph_of(entity)
  local letter, color = screen.lock(entity.id)
  if entity.kind == "key" then return { text = letter .. "¬", color = BOLD .. color } end
  if entity.kind ~= "door" then return ENTITIES[entity.kind] or OTHER_ENTITY end
  if entity.open then return { text = "::", color = color } end
  return { text = letter:upper():rep(COLUMNS_PER_TILE), color = REVERSED .. color }
end

---@param map maze.Map
---@param x integer
---@param y integer
---@return integer
local function index_of(map, x, y)
  return y * map.width + x
end

---@param entity maze.Entity
---@return integer
local function rank_of(entity)
  return RANKS[entity.kind] or USUAL_RANK
end

---The entity that shows on each tile. The start never does, and enemies only while they are seen.
---@param game maze.Game
---@return table<integer, maze.Entity>
local function top_entities(game)
  local top = {}
  for _, entity in ipairs(game.map.entities) do
    local is_unseen_enemy = entity.kind == "enemy" and not game:sees(entity.x, entity.y)
    if entity.kind ~= "start" and not is_unseen_enemy then
      local at = index_of(game.map, entity.x, entity.y)
      if not top[at] or rank_of(entity) > rank_of(top[at]) then top[at] = entity end
    end
  end
  return top
end

---@param scene maze.Scene
---@param x integer
---@param y integer
---@return maze.Glyph
local function glyph_at(scene, x, y)
  local game = scene.game
  local map = game.map
  if x < 1 or x > map.width or y < 1 or y > map.height then return UNKNOWN end
  if x == game.player.x and y == game.player.y then return PLAYER end
  local at = index_of(map, x, y)
  local is_known = scene.is_revealed or game:remembers(x, y)
  if is_known and scene.entities[at] then return glyph_of(scene.entities[at]) end
  if scene.trail[at] then return TRAIL end
  if not is_known then return UNKNOWN end
  if map:walkable(x, y) then return game:sees(x, y) and SEEN_FLOOR or REMEMBERED_FLOOR end
  return game:sees(x, y) and SEEN_WALL or REMEMBERED_WALL
end

---@param scene maze.Scene
---@param left integer
---@param right integer
---@param y integer
---@return string
local function draw_row(scene, left, right, y)
  local has_color = output.has_color()
  local parts = {}
  local color = PLAIN
  for x = left, right do
    local glyph = glyph_at(scene, x, y)
    if has_color and glyph.color ~= color then
      parts[#parts + 1] = "\27[0;" .. glyph.color .. "m"
      color = glyph.color
    end
    parts[#parts + 1] = glyph.text
  end
  if has_color then parts[#parts + 1] = RESET end
  return table.concat(parts)
end

---The first tile of a window that is centred on the player, but stays on the map. A map that is
---smaller than the window is centred itself.
---@param position integer of the player
---@param size integer of the map
---@param window integer
---@return integer
local function scroll(position, size, window)
  if size <= window then return 1 - math.floor((window - size) / 2) end
  return math.max(1, math.min(position - math.floor(window / 2), size - window + 1))
end

---@param game maze.Game
---@param status string
---@param message string
---@param trail maze.Point[] to mark
---@param is_revealed? boolean without fog
function screen.draw(game, status, message, trail, is_revealed)
  local scene =
    { game = game, entities = top_entities(game), trail = {}, is_revealed = is_revealed }
  for _, point in ipairs(trail) do
    scene.trail[index_of(game.map, point.x, point.y)] = true
  end
  local columns, lines = terminal.size()
  local across = math.max(1, math.floor(columns / COLUMNS_PER_TILE))
  local down = math.max(1, lines - LINES_OF_TEXT)
  local left = scroll(game.player.x, game.map.width, across)
  local top = scroll(game.player.y, game.map.height, down)
  local rows = { status }
  for y = top, top + down - 1 do
    rows[#rows + 1] = draw_row(scene, left, left + across - 1, y)
  end
  rows[#rows + 1] = message
  io.stdout:write(CURSOR_HOME, CLEAR_LINE, table.concat(rows, "\n" .. CLEAR_LINE))
end

return screen
