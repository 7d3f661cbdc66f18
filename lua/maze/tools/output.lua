-- Where the command's results and progress go.
local maze = require "maze" ---@type maze
local terminal = require "maze.tools.terminal"

local output = {}

local LONG_JOB = 250000 -- rooms or tiles

---Keys are small letters and their doors capitals, less those that `maze.parse` has a use for.
output.LOCK_LETTERS = "abcdfhijklmnqrtu"

---@type maze.Legend
output.LEGEND = { ["!"] = "enemy", ["<"] = "stairs_up", [">"] = "stairs_down" }
for id, letter in output.LOCK_LETTERS:gmatch "()(.)" do
  output.LEGEND[letter] = { kind = "key", id = id }
  output.LEGEND[letter:upper()] = { kind = "door", id = id }
end

---Raises the reason of a `nil, reason`.
---@generic T
---@param value T?
---@param reason any
---@return T
function output.check(value, reason)
  if not value then error("maze: " .. tostring(reason), 0) end
  return value
end

---@return boolean
function output.has_color()
  return terminal.is_terminal(1)
    and (os.getenv "NO_COLOR" or "") == ""
    and os.getenv "TERM" ~= "dumb"
end

local status_shown = false

---Shows a line of progress at a terminal, in place of the last. Without one, it clears that.
---@param line? string
function output.status(line)
  if not (line and terminal.is_terminal(2) or status_shown) then return end
  io.stderr:write("\r\27[K", line or "")
  status_shown = line ~= nil
end

---@param thing table a Maze or a Map
---@param args table
---@return maze.Format
local function screen_format(thing, args)
  if thing.shape and (thing.shape ~= "square" or thing.weave) then
    output.check(
      nil,
      ("a %s maze needs a picture: add -o maze.svg"):format(thing.weave and "woven" or thing.shape)
    )
  end
  local has_marks = args.solve or thing.entities and thing.entities[1] or (thing.floors or 1) > 1
  local has_letters = thing.entities and thing:find "door" or (thing.floors or 1) > 1
  if args.heat then return "blocks" end
  if not terminal.is_terminal(1) or has_letters then return "text" end
  return (output.has_color() or not has_marks) and "blocks" or "text"
end

---@param format string?
---@param args table
---@return maze.RenderOptions
local function options_for(format, args)
  local options = { solution = args.solve, heat = args.heat, scale = args.scale, style = args.draw }
  options.tileset, options.floor = args.tileset, args.floor
  if format == "text" or format == "lines" or format == "box" then
    options.legend = output.LEGEND
  end
  return options
end

---@param thing maze.Maze|maze.Map
---@param args table
local function print_thing(thing, args)
  local format = args.format or screen_format(thing, args)
  local options = options_for(format, args)
  if format == "blocks" and (args.heat or args.solve or thing.entities and thing.entities[1]) then
    options.color = output.has_color()
    output.check(
      options.color or not (args.heat or args.solve),
      "to show that in blocks takes a terminal with color; try -o FILE"
    )
  end
  if (format == "png" or format == "gif") and terminal.is_terminal(1) then
    output.check(nil, ("a %s is not for the screen: add -o maze.%s"):format(format:upper(), format))
  end
  local stacked = not args.floor and (options.legend or format == "blocks") and thing.floors or 1
  for floor = 1, stacked do
    options.floor = stacked > 1 and floor or options.floor
    local content = output.check(maze.render(thing, format, options))
    output.status()
    output.check(io.stdout:write(stacked > 1 and ("Floor %d\n"):format(floor) or "", content))
  end
end

---Saves a thing if a file was named, and otherwise prints it.
---@param thing maze.Maze|maze.Map
---@param args table
function output.deliver(thing, args)
  if thing.width * thing.height >= LONG_JOB then output.status "drawing..." end
  if not args.output or args.output == "-" then return print_thing(thing, args) end
  local options =
    options_for(args.format or args.output:lower():find "%.txt$" and "text" or nil, args)
  options.format = args.format
  output.check(maze.save(thing, args.output, options))
end

return output
