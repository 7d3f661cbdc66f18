-- Builds hedge mazes: `/maze 12 8 my seed` in the chat, or maze_garden.build from another mod.

-- This environment can run any code, so it must never leave this file.
local insecure = minetest.request_insecure_environment()
assert(insecure, "maze_garden loads C code: add it to secure.trusted_mods in minetest.conf")
local library = minetest.get_modpath "maze_garden" .. "/maze.so"
local maze = assert(insecure.package.loadlib(library, "luaopen_maze"))()

local HEDGE_HEIGHT, MAX_ROOMS = 3, 100

for name, color in pairs { hedge = "#2f6b2f", path = "#c8b48c" } do
  minetest.register_node("maze_garden:" .. name, {
    description = "Maze " .. name,
    tiles = { "unknown_node.png^[colorize:" .. color .. ":255" },
    groups = { oddly_breakable_by_hand = 3 },
  })
end

maze_garden = {}

---Lays a maze's path at `corner`, with its hedges on top.
---@param corner { x: integer, y: integer, z: integer }
---@param options maze.Options
---@param done? fun(seed: maze.Seed) called when it stands
function maze_garden.build(corner, options, done)
  local m = maze.new(options)
  local grid = m:grid()
  local far = vector.add(corner, vector.new(#grid[1] - 1, HEDGE_HEIGHT, #grid - 1))
  minetest.emerge_area(corner, far, function(_, _, blocks_left)
    if blocks_left > 0 then return end
    for z, row in ipairs(grid) do
      for x, tile in ipairs(row) do
        for y = 0, HEDGE_HEIGHT do
          local name = y == 0 and "maze_garden:path" or tile == 1 and "maze_garden:hedge" or "air"
          minetest.set_node(vector.add(corner, vector.new(x - 1, y, z - 1)), { name = name })
        end
      end
    end
    if done then done(m.seed) end
  end)
end

minetest.register_chatcommand("maze", {
  params = "<width> <height> [<seed>]",
  description = "Build a hedge maze beside you",
  privs = { server = true },
  func = function(name, words)
    local width, height, seed = words:match "^([1-9]%d*) +([1-9]%d*) *(.*)$"
    width, height = tonumber(width or ""), tonumber(height or "")
    local player = minetest.get_player_by_name(name)
    if not (player and width and math.max(width, height) <= MAX_ROOMS) then
      return false, ("Give a width and a height from 1 to %d."):format(MAX_ROOMS)
    end
    local corner = vector.add(vector.round(player:get_pos()), vector.new(-1, -1, 1))
    local options =
      { width = width, height = height, seed = seed ~= "" and seed or nil, entrances = true }
    maze_garden.build(corner, options, function(used)
      minetest.chat_send_player(name, "Built the maze with seed " .. used)
    end)
    return true
  end,
})
