-- A small game on maze.game, with autotiled walls, and movement that glides between turns.
local maze = require "load_maze"

local TILE, RIM, DEPTH, GLIDE = 32, 6, 3, 16
local MOVES = { up = "up", right = "right", down = "down", left = "left" }
MOVES.w, MOVES.d, MOVES.s, MOVES.a = "up", "right", "down", "left"
local COLORS = { exit = { 0.3, 0.7, 1 }, enemy = { 1, 0.3, 0.3 }, player = { 0.3, 1, 0.5 } }
local LOCKS = { { 1, 0.8, 0.1 }, { 0.9, 0.4, 1 }, { 0.2, 0.9, 0.9 } }

local scene = {}
local walls, quads = nil, {}
local places -- where each mover is drawn, in tiles

---Sixteen pictures of a wall: its top reaches each side on which another wall lies.
local function paint_walls()
  walls = love.graphics.newCanvas(16 * TILE, TILE)
  walls:setFilter("nearest", "nearest")
  walls:renderTo(function()
    love.graphics.clear(0.25, 0.2, 0.2)
    love.graphics.setColor(0.55, 0.47, 0.4)
    for index = 0, 15 do
      local function rim(side)
        return math.floor(index / side) % 2 == 1 and 0 or RIM
      end
      local width, height = TILE - rim(8) - rim(2), TILE - rim(1) - rim(4)
      love.graphics.rectangle("fill", index * TILE + rim(8), rim(1), width, height)
      quads[index] = love.graphics.newQuad(index * TILE, 0, TILE, TILE, 16 * TILE, TILE)
    end
  end)
end

---@param seed? integer a fresh one if not given
function scene.start(seed)
  if not walls then paint_walls() end
  local rng = maze.rng(seed)
  local function level(depth)
    if depth > DEPTH then return nil end
    local options = { width = 25 + 6 * depth, height = 21, style = "dungeon", braid = 0.5 }
    options.seed, options.locks, options.enemies = rng:stream(depth):int(2 ^ 53), depth, 1 + depth
    return maze.level(options)
  end
  places = {}
  scene.game = maze.game(level, { health = 5 }):on("level", function()
    places = {}
  end)
end

local function place_of(mover)
  places[mover] = places[mover] or { x = mover.x, y = mover.y }
  return places[mover]
end

---@param seconds number
function scene.update(seconds)
  local share = math.min(1, GLIDE * seconds)
  for mover, place in pairs(places) do
    place.x, place.y = place.x + (mover.x - place.x) * share, place.y + (mover.y - place.y) * share
  end
end

---@param key string
function scene.keypressed(key)
  local direction = key == "h" and scene.game:hint() or MOVES[key]
  if direction then scene.game:move(direction) end
  if key == "space" then scene.game:wait() end
end

---@param game maze.Game
local function draw_tiles(game)
  for y = 1, game.map.height do
    for x = 1, game.map.width do
      local light, index = game:sees(x, y) and 1 or 0.45, game.map:autotile(x, y)
      if game:remembers(x, y) and index then
        love.graphics.setColor(light, light, light)
        love.graphics.draw(walls, quads[index], x * TILE, y * TILE)
      elseif game:remembers(x, y) then
        love.graphics.setColor(0.16 * light, 0.16 * light, 0.22 * light)
        love.graphics.rectangle("fill", x * TILE, y * TILE, TILE, TILE)
      end
    end
  end
end

local function draw_piece(piece, color, is_round, size, is_hollow)
  local place, mode = place_of(piece), is_hollow and "line" or "fill"
  local x, y = (place.x + 0.5) * TILE, (place.y + 0.5) * TILE
  love.graphics.setColor(color)
  if is_round then return love.graphics.circle(mode, x, y, size) end
  love.graphics.rectangle(mode, x - size, y - size, 2 * size, 2 * size)
end

function scene.draw()
  local game, width, height = scene.game, love.graphics.getDimensions()
  local camera = place_of(game.player)
  love.graphics.push()
  love.graphics.translate(
    math.floor(width / 2 - (camera.x + 0.5) * TILE),
    math.floor(height / 2 - (camera.y + 0.5) * TILE)
  )
  draw_tiles(game)
  for _, it in ipairs(game.map.entities) do
    local color, shows =
      COLORS[it.kind] or LOCKS[it.id], it.kind == "enemy" and game.sees or game.remembers
    if color and shows(game, it.x, it.y) then
      draw_piece(
        it,
        color,
        it.kind == "key" or it.kind == "enemy",
        it.kind == "key" and 6 or 12,
        it.open
      )
    end
  end
  draw_piece(game.player, COLORS.player, true, 11)
  love.graphics.pop()
  local line =
    "Level %d of %d    Health %d    Keys %d    Arrows move, Space waits, H walks the way, N restarts"
  love.graphics.setColor(1, 1, 1)
  love.graphics.print(line:format(game.depth, DEPTH, game.player.health, #game.player.keys), 12, 8)
  if game.status ~= "playing" then
    love.graphics.print("You " .. game.status .. ".", 12, 28, 0, 2)
  end
end

return scene
