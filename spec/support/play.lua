-- What the specs of the game share.
local maze = require "maze"

local play = {}

local LEGEND = {
  a = { kind = "key", id = 1 },
  A = { kind = "door", id = 1 },
  e = "enemy",
  m = "monster",
  ["$"] = "coin",
  o = "rock",
  G = "gate",
  l = "lever",
}
local MOVES = { u = "up", r = "right", d = "down", l = "left" }
local EVENTS = "move bump pickup door toggle attack hurt level win lose"

function play.drawn(text)
  return assert(maze.parse(text, { legend = LEGEND }))
end

function play.add(map, kind, x, y)
  local entity = { kind = kind, x = x, y = y }
  table.insert(map.entities, entity)
  return entity
end

-- A blank Map with a start.
function play.field(width, height, x, y, wrap)
  local map = maze.map { width = width, height = height, wrap = wrap }
  play.add(map, "start", x, y)
  return map
end

-- Makes the moves u, r, d and l, and waits for any other character.
function play.moves(game, moves)
  for move in moves:gmatch "." do
    if MOVES[move] then
      game:move(MOVES[move])
    else
      game:wait()
    end
  end
  return game
end

-- Gives a list that grows by a word for each event.
function play.listen(game)
  local heard = {}
  for event in EVENTS:gmatch "%S+" do
    game:on(event, function(first)
      local subject = type(first) == "table" and first.kind or first
      heard[#heard + 1] = subject and event .. ":" .. subject or event
    end)
  end
  return heard
end

function play.place(point)
  return point.x .. "," .. point.y
end

-- A small Map with a bit of every mechanic, which may or may not be won.
function play.puzzle(dice)
  local width, height = dice(4, 7), dice(3, 5)
  local map = play.field(width, height, 1, 1, ({ "cylinder", "torus" })[dice(1, 6)])
  local function tile()
    return { x = dice(2, width), y = dice(1, height) }
  end
  map:define("coin", { gives = "coin", keep = true })
  map:define("toll", { spends = "coin", opaque = true })
  map:define("lever", { toggles = "red" })
  map:define("red", { needs = "red", opaque = true })
  map:define("blue", { lacks = "red" })
  map:define("rock", { solid = true })
  map:set_kind(2, { needs = "coin" })
  for _ = 1, width do
    local at = tile()
    map:set(at.x, at.y, dice(1, 2))
  end
  for kind in ("exit coin toll lever red red blue rock key door"):gmatch "%S+" do
    local at = tile()
    map:set(at.x, at.y, 0)
    local entity = play.add(map, kind, at.x, at.y)
    if dice(1, 6) == 1 then entity.span = { width = dice(1, 2), height = 2 } end
  end
  for _ = 1, dice(0, 2) do
    local from, to = tile(), { x = 1, y = dice(1, height) }
    if dice(1, 2) == 1 then
      from, to = to, from
    end
    map:link(from, to, { one_way = dice(1, 2) == 1 })
  end
  return map
end

return play
