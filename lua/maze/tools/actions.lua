-- What each subcommand does.
local maze = require "maze" ---@type maze
local output = require "maze.tools.output"
local play = require "maze.tools.play"
local terminal = require "maze.tools.terminal"

local check = output.check
local actions = {}

local MAX_INPUT = 134217728
local FRAME_MILLISECONDS, FRAMES = 20, 250

---Reads a file, or standard input. Text may have the letters that `maze level` prints.
---@param path string
---@param invert boolean?
---@return maze.Map
local function read_map(path, invert)
  local content = path == "-" and (io.stdin:read(MAX_INPUT + 1) or "")
  local function read(options)
    if content then return maze.decode(content, options) end
    return maze.load(path, options)
  end
  local map, reason = read { invert = invert }
  if map or not tostring(reason):find "a legend can give it a meaning" then
    return check(map, reason)
  end
  local lettered = check(read { invert = invert, legend = output.LEGEND })
  -- Stray letters in a drawing are not keys.
  local is_ours = lettered:find "start" or lettered:find "stairs_up" or lettered:find "stairs_down"
  return check(is_ours and lettered, reason)
end

---@param args table
---@param seed maze.Seed
local function tell_seed(args, seed)
  output.status()
  if args.daily or not args.seed then io.stderr:write("seed ", tostring(seed), "\n") end
end

---@param args table
---@return maze.Options
local function maze_options(args)
  local options = { width = args.width, height = args.height }
  for name in ("seed algorithm shape floors wrap braid sparse bias choice"):gmatch "%S+" do
    options[name] = args[name]
  end
  options.weave = args.weave and (args.weave[1] or true)
  check(args.mask or not (args.invert or args.connect), "--invert and --connect need --mask")
  options.mask = args.mask and read_map(args.mask, args.invert)
  if args.connect then options.mask:connect() end
  if args.shape == "polar" and not (args.width and args.height) then
    options.width, options.height = nil, args.width or args.height or 10
  elseif not args.mask then
    options.width, options.height = args.width or 20, args.height or args.width or 10
  end
  if args.choice and args.choice:find "=" then
    options.choice = {}
    for name, weight in args.choice:gmatch "([^,=]+)=?([^,]*)" do
      options.choice[name] = tonumber(weight) or weight
    end
  end
  local sides = {}
  for side in (args.entrances or ""):gmatch "[^,]+" do
    sides[#sides + 1] = side
  end
  options.entrances = args.entrances == "longest" and "longest" or args.entrances and sides
  return options
end

---Shows the carving of as much as fits on the screen. Any key skips the rest.
---@param carver maze.Carver
local function animate(carver)
  local grid, steps = carver:grid(), math.ceil(carver.maze.width * carver.maze.height / FRAMES)
  terminal.enter()
  repeat
    local columns, lines = terminal.size()
    local window = {}
    for y = 1, math.min(#grid, 2 * lines) do
      window[y] = {}
      for x = 1, math.min(#grid[y], columns) do
        window[y][x] = grid[y][x]
      end
    end
    io.stdout:write("\27[H", check(maze.render(window, "blocks")):sub(1, -2))
  until not carver:step(steps) or terminal.read_byte(FRAME_MILLISECONDS) ~= ""
  terminal.leave()
end

function actions.carve(args)
  check(
    type(args.width) ~= "string",
    ("%q is neither a width nor one of solve, stats, convert, level, play"):format(args.width or "")
  )
  local carver = maze.carver(maze_options(args))
  local m = carver.maze
  local is_flat = m.shape == "square" and m.floors == 1 and not m.weave
  check(is_flat or not args.animate, "--animate shows a plain square maze; -o maze.gif shows any")
  if args.animate and terminal.is_terminal(1) then animate(carver) end
  carver:finish(function(share)
    output.status(("carving... %d%%"):format(math.floor(share * 100)))
  end)
  output.deliver(m, args)
  tell_seed(args, m.seed)
end

function actions.convert(args)
  output.deliver(read_map(args.input, args.invert), args)
end

function actions.solve(args)
  local map = read_map(args.input, args.invert)
  args.solve = check(map:solve())
  output.deliver(map, args)
  check(io.stdout:flush())
  output.status()
  io.stderr:write(("%d steps\n"):format(#args.solve - 1))
end

---@param map maze.Map
---@return integer
local function count_dead_ends(map)
  local count = 0
  local function open(x, y)
    return map:walkable(x, y) and 1 or 0
  end
  for y = 1, map.height do
    for x = 1, map.width do
      if
        map:walkable(x, y)
        and open(x - 1, y) + open(x + 1, y) + open(x, y - 1) + open(x, y + 1) == 1
      then
        count = count + 1
      end
    end
  end
  return count
end

function actions.stats(args)
  local map = read_map(args.input, args.invert)
  local regions, floor, way, reason = map:regions(), 0, map:solve()
  for _, region in ipairs(regions) do
    floor = floor + region.size
  end
  check(
    io.stdout:write(
      ("size: %d x %d tiles\nfloor: %d tiles\nregions: %d\n"):format(
        map.width,
        map.height,
        floor,
        #regions
      ),
      ("dead ends: %d\nentities: %d\n"):format(count_dead_ends(map), #map.entities),
      way and ("solution: %d steps\n"):format(#way - 1) or ("solution: none; %s\n"):format(reason)
    )
  )
end

function actions.level(args)
  local options = { width = args.width or 61, height = args.height or args.width or 23 }
  for name in ("seed style locks enemies braid route algorithm"):gmatch "%S+" do
    options[name] = args[name]
  end
  local level = check(maze.level(options))
  output.deliver(level, args)
  tell_seed(args, level.seed)
end

function actions.play(args)
  check(terminal.is_terminal(0) and terminal.is_terminal(1), "maze play needs a terminal")
  for name in (args.input and "seed style locks enemies braid levels" or ""):gmatch "%S+" do
    check(args[name] == nil, ("--%s is for generated levels, not for a file"):format(name))
  end
  local level = args.input and read_map(args.input)
  local way = level and check(level:solve())
  for kind, point in pairs(way and { start = way[1], exit = way[#way] } or {}) do
    if not level:find(kind) then
      table.insert(level.entities, { kind = kind, x = point.x, y = point.y })
    end
  end
  play(args, level)
end

return actions
