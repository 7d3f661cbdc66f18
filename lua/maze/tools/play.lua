-- maze play: the engine's rules, with coins, potions, keys to press and things to say.
local maze = require "maze" ---@type maze
local output = require "maze.tools.output"
local screen = require "maze.tools.screen"
local terminal = require "maze.tools.terminal"

local KEYS = { w = "up", d = "right", s = "down", a = "left" }
local ARROWS = { A = "up", C = "right", B = "down", D = "left" }
local STYLES = { "dungeon", "cave", "maze" }
local HEALTH, RESIZE_CHECK = 5, 250

---Levels grow, and get more locks and enemies. Mazes stay smaller, as all of one is corridor.
---@param args table
---@param seed maze.Seed
---@return fun(depth: integer): maze.Map?, string?
local function descent(args, seed)
  return function(depth)
    if depth > args.levels then return nil end
    local style, stage = args.style or STYLES[(depth - 1) % #STYLES + 1], math.min(depth, 12)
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
  game.data.coins = 0
  game:define("coin", { pickup = true }):define("potion", { pickup = true })
  game:on("pickup", function(item)
    if item.kind == "coin" then
      game.data.coins = game.data.coins + 1
    elseif item.kind == "potion" then
      game.player.health = math.min(HEALTH, game.player.health + 2)
      say "You feel better."
    else
      say(("You found key %s."):format((screen.lock(item.id))))
    end
  end)
  game:on("bump", function(_, _, door)
    if door then say(("Locked. It takes key %s."):format((screen.lock(door.id)))) end
  end)
  for event, text in pairs {
    door = "The door opens.",
    attack = "You strike it down.",
    hurt = "It bites! Wait (space) for one to come next to you, then strike first.",
    level = "You go deeper.",
  } do
    game:on(event, function()
      say(text)
    end)
  end
end

---A direction, or a letter; "" if no key came in time, and nil at the end of input.
---@return string?
local function read_key()
  local byte = terminal.read_byte(RESIZE_CHECK)
  if byte ~= "\27" then return byte and (KEYS[byte:lower()] or byte:lower()) end
  byte = terminal.read_byte(50)
  if byte ~= "[" and byte ~= "O" then return "" end
  repeat
    byte = terminal.read_byte(50)
  until not (byte and byte:find "[%d;]")
  return ARROWS[byte] or ""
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
  return ("Level %d/%d  %s%s  Coins %d  Keys %s  Turn %d"):format(
    game.depth,
    levels,
    ("♥"):rep(health),
    ("·"):rep(HEALTH - health),
    game.data.coins,
    keys[1] and table.concat(keys) or "-",
    game.turn
  )
end

local ENDINGS = { won = "You won", lost = "You died", playing = "You left" }

---@param args table
---@param level maze.Map?
return function(args, level)
  local seed, message =
    maze.rng(args.seed).seed,
    "Find the exit ><. Keys open doors. Move into an enemy && to strike it."
  args.levels = level and 1 or args.levels or 5
  output.check(
    tonumber(args.levels) and args.levels >= 1 and args.levels <= 1000 and args.levels % 1 == 0,
    "--levels must be a whole number from 1 to 1000"
  )
  if level then output.check(maze.verify(level)) end
  local game = maze.game(level or descent(args, seed), { health = HEALTH })
  add_rules(game, function(text)
    message = text
  end)
  terminal.enter()
  local key, drawn_size = "start", nil ---@type string?, string?
  while game.status == "playing" and key and key ~= "q" do
    local size = table.concat({ terminal.size() }, " ")
    if key ~= "" or size ~= drawn_size then
      screen.draw(game, status_line(game, args.levels), message)
    end
    key, drawn_size = read_key(), size
    if key ~= "" then message = "" end
    if key == " " or key == "." then
      game:wait()
    elseif key == "h" or key == "?" then
      message = ("Hint: go %s."):format(game:hint() or "back; there is no way on")
    elseif key == "up" or key == "right" or key == "down" or key == "left" then
      game:move(key)
    end
  end
  terminal.leave()
  local summary = "%s on level %d after %d turns, with %d coins.%s\n"
  local again = level and "" or " Seed: " .. tostring(seed)
  io.stdout:write(
    summary:format(ENDINGS[game.status], game.depth, game.turn, game.data.coins, again)
  )
end
