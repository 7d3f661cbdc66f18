-- maze play: the engine's rules, with coins, potions, keys to press and things to say.
local maze = require "maze" ---@type maze
local output = require "maze.tools.output"
local screen = require "maze.tools.screen"
local terminal = require "maze.tools.terminal"

local KEYS = { w = "up", d = "right", s = "down", a = "left" }
local ARROWS = { A = "up", C = "right", B = "down", D = "left" }
local STEPS = { up = { 0, -1 }, right = { 1, 0 }, down = { 0, 1 }, left = { -1, 0 } }
local STYLES = { "dungeon", "cave", "maze" }

local HEALTH = 5
local POTION_HEALTH = 2
local HINT_STEPS = 12
local LONGEST_RUN = 200 -- steps
local USUAL_LEVELS = 5
local MAX_LEVELS = 1000
local LAST_STAGE = 12 -- deeper levels grow no more

local COIN_POINTS = 10
local LEVEL_POINTS = 100
local HINT_POINTS = 15

-- Waits for a key, in milliseconds.
local RESIZE_CHECK = 250
local RUN_PAUSE = 12
local ESCAPE_WAIT = 50 -- for the rest of an arrow key's sequence

local CONTROLS = "arrows/WASD move  Shift runs  space waits  h hint  ? symbols  q quits"
local SYMBOLS = "() you  >< exit  a¬ key  AA its door  && enemy: move into it  $ coin  + potion"

---Levels grow, and get more locks and enemies. Mazes stay smaller, as all of one is corridor.
---@param args maze.Arguments
---@param seed maze.Seed
---@return fun(depth: integer): maze.Map?, string?
local function descent(args, seed)
  return function(depth)
    if depth > args.levels then return nil end
    local style = args.style or STYLES[(depth - 1) % #STYLES + 1]
    local stage = math.min(depth, LAST_STAGE)
    local growth = style == "maze" and 2 or 6
    return maze.level {
      width = (style == "maze" and 21 or 29) + growth * stage,
      height = 17 + math.floor(growth * stage / 2),
      seed = maze.rng(seed):stream(depth):int(2 ^ 53),
      style = style,
      locks = args.locks or math.min(4, math.ceil(stage / 2)),
      braid = args.braid or 0.5,
      enemies = args.enemies or (1 + stage),
      place = {
        { kind = "coin", count = 4 + stage, apart = 3 },
        { kind = "potion", from_start = 15 },
      },
    }
  end
end

---@param game maze.Game
---@param say fun(text: string)
local function add_rules(game, say)
  local tally = game.data
  tally.coins = 0
  tally.hints = 0
  tally.bites = 0
  game:define("coin", { pickup = true }):define("potion", { pickup = true })
  game:on("pickup", function(item)
    if item.kind == "coin" then
      tally.coins = tally.coins + 1
      say(("A coin: %d points."):format(COIN_POINTS))
    elseif item.kind == "potion" then
      game.player.health = math.min(HEALTH, game.player.health + POTION_HEALTH)
      say "You feel better."
    else
      say(("You found key %s."):format((screen.lock(item.id))))
    end
  end)
  game:on("bump", function(_, _, door)
    if door then say(("Locked. It takes key %s."):format((screen.lock(door.id)))) end
  end)
  game:on("hurt", function()
    tally.bites = tally.bites + 1
    say(
      tally.bites > 1 and "It bites!"
        or "It bites! Wait (space) for them to come next to you, and strike first."
    )
  end)
  for event, text in pairs {
    door = "The door opens.",
    attack = "You strike.",
    level = "You go deeper.",
  } do
    game:on(event, function()
      say(text)
    end)
  end
end

---A direction or a letter; "" if no key came in time, and "q" at the end of input.
---@return string key
---@return boolean? shifted
local function read_key()
  local byte = terminal.read_byte(RESIZE_CHECK) or "q"
  if byte ~= "\27" then return KEYS[byte:lower()] or byte:lower(), byte ~= byte:lower() end
  local sequence = ""
  repeat
    byte = terminal.read_byte(ESCAPE_WAIT) or ""
    sequence = sequence .. byte
  until not byte:find "[%[O%d;]"
  return sequence == "" and "q" or ARROWS[byte] or "", sequence:find ";2" ~= nil
end

---The directions that lead on from a tile, as a list and as keys.
---@alias (private) maze.WaysOn table<integer|string, any>

---Where a run goes next: on along a corridor, around its bends, or straight on in the open.
---@param game maze.Game
---@param direction maze.Direction
---@param before maze.WaysOn? the ways on from the last tile; nil after the first step
---@return maze.Direction? direction nil where there is something to decide or to see
---@return maze.WaysOn? ways
local function run_on(game, direction, before)
  local player = game.player
  local heading = STEPS[direction]
  local ways = {}
  for _, it in ipairs(game.map.entities) do
    local is_near = math.abs(it.x - player.x) + math.abs(it.y - player.y) <= 1
    if it.kind == "enemy" and game:sees(it.x, it.y) or it.kind == "exit" and is_near then
      return nil
    end
  end
  for name, step in pairs(STEPS) do
    local turns_back = step[1] == -heading[1] and step[2] == -heading[2]
    if not turns_back and game.map:walkable(player.x + step[1], player.y + step[2]) then
      ways[#ways + 1] = name
      ways[name] = true
    end
  end
  if #ways == 1 then return (not before or #before == 1) and ways[1] or nil, ways end
  if not before then return direction, ways end
  for _, name in ipairs(ways) do
    if #before == 1 or not before[name] then return nil end -- a fork, or a doorway beside the wall
  end
  return direction, ways
end

---@param game maze.Game
---@return integer
local function score(game)
  local levels = game.depth - (game.status == "won" and 0 or 1)
  return levels * LEVEL_POINTS + game.data.coins * COIN_POINTS - game.data.hints * HINT_POINTS
end

---@param game maze.Game
---@param levels integer
---@return string
local function status_line(game, levels)
  local keys = {}
  for i, id in ipairs(game.player.keys) do
    keys[i] = screen.lock(id)
  end
  local health = math.max(0, math.floor(game.player.health))
  return ("Level %d/%d  %s%s  Score %d  Keys %s  Turn %d"):format(
    game.depth,
    levels,
    ("♥"):rep(health),
    ("·"):rep(HEALTH - health),
    score(game),
    keys[1] and table.concat(keys) or "-",
    game.turn
  )
end

local ENDINGS = { won = "You won", lost = "You died", playing = "You left" }

---Takes keys until the game ends, or the player leaves.
---@param game maze.Game
---@param levels integer
local function interact(game, levels)
  local message = SYMBOLS ---@type string?
  local trail = {} ---@type maze.Point[]
  local drawn_size ---@type string? of the terminal; nil when the screen is out of date
  add_rules(game, function(text)
    message = text
  end)
  local function draw()
    screen.draw(game, status_line(game, levels), message or CONTROLS, trail)
    drawn_size = table.concat({ terminal.size() }, " ")
  end
  local function move(direction, is_run)
    local ways
    for _ = 1, is_run and LONGEST_RUN or 1 do
      if not game:move(direction) or message or not is_run then return end
      direction, ways = run_on(game, direction, ways)
      draw()
      if not direction or terminal.read_byte(RUN_PAUSE) ~= "" then return end
    end
  end
  while game.status == "playing" do
    if drawn_size ~= table.concat({ terminal.size() }, " ") then draw() end
    local key, shifted = read_key()
    if key == "q" then return end
    if key ~= "" then
      message = key == "?" and SYMBOLS or nil
      drawn_size = nil
    end
    local depth = game.depth
    if key == " " or key == "." then
      game:wait()
    elseif key == "h" then
      local direction, walk = game:hint()
      game.data.hints = game.data.hints + 1
      trail = {}
      for i = 1, HINT_STEPS do
        trail[i] = walk and walk[i + 1]
      end
      message = direction and ("Hint: go %s. That costs %d points."):format(direction, HINT_POINTS)
        or "There is no way on."
    elseif STEPS[key] then
      move(key, shifted)
    end
    if game.depth ~= depth then trail = {} end
  end
  screen.draw(game, status_line(game, levels), ENDINGS[game.status] .. ". Press q.", {}, true)
  repeat
  until read_key() == "q"
end

---@param args maze.Arguments
---@param level maze.Map?
return function(args, level)
  local seed = maze.rng(args.seed).seed
  local levels = level and 1 or args.levels or USUAL_LEVELS
  local is_count = type(levels) == "number"
    and levels >= 1
    and levels <= MAX_LEVELS
    and levels % 1 == 0
  output.check(is_count, "--levels must be a whole number from 1 to " .. MAX_LEVELS)
  args.levels = levels
  local game = maze.game(level or descent(args, seed), { health = HEALTH })
  terminal.enter()
  interact(game, levels)
  terminal.leave()
  local summary = "%s on level %d after %d turns, with %d points.%s\n"
  local again = level and "" or " Seed: " .. tostring(seed)
  io.stdout:write(summary:format(ENDINGS[game.status], game.depth, game.turn, score(game), again))
end
