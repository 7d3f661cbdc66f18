-- The command's flags. Values are checked by the engine, whose options have the same names.
local argparse = require "argparse"
local maze = require "maze" ---@type maze

local arguments = {}

local EXAMPLES = [[
Commands:
   maze solve FILE         print a map with the way through it
   maze stats FILE         print its size, regions and shortest way
   maze convert IN OUT     change its format; - is standard input or output
   maze level              print or save a level with locks and keys
   maze play               play in the terminal
   Each has its own --help.

Examples:
   maze 20 10 --seed 7
   maze 30 12 --algorithm wilson --animate
   maze 12 --shape polar --entrances longest --solve -o rings.svg
   maze 25 15 --braid 0.5 -o maze.png && maze solve maze.png
   maze level 60 30 --style dungeon --locks 3 -o dungeon.tmx]]

---A number if the word is one, and otherwise the word, for the engine to accept or refuse.
---@param word string
---@return string|number
local function number(word)
  return not word:find "[xX]" and tonumber(word) or word
end

local function add_size(parser)
  parser:argument("width"):args("?"):convert(number)
  parser:argument("height"):args("?"):convert(number)
  parser:option("--width"):target("columns"):convert(number):hidden(true)
  parser:option("--height"):target("rows"):convert(number):hidden(true)
end

local function add_seed(parser)
  parser:mutex(
    parser:option("-s --seed", "A number or any text. By default a fresh one."),
    parser:flag("--daily", "Today's seed, the same for everyone (by UTC).")
  )
end

local function add_picture(parser)
  parser:option(
    "-f --format",
    "text, lines, box, blocks, csv, lua, svg, tmx, tiled_lua, png, gif, json or tmj."
  )
  parser:flag("--heat", "Color by the distance from the start.")
  parser:option("--scale", "Pixels for a tile or a room."):convert(number)
  parser:option("--draw", "How a picture draws a square maze: tiles or lines.")
  parser:option("--tileset", "The image that a Tiled map uses.")
end

local function add_output(parser)
  parser:option("-o --output", "Save to this file, in the format of its ending.")
  add_picture(parser)
end

local function add_input(parser)
  parser:argument("input", "Text, CSV, a Moving AI map, PNG or JSON; - for standard input.")
  parser:flag("--invert", "Swap wall and floor.")
end

local function add_level(parser)
  add_seed(parser)
  parser:option("--style", "maze, dungeon or cave.")
  parser:option("--locks", "Keys, each with its door."):convert(number)
  parser:option("--enemies"):convert(number)
  parser:option("--braid", "0 to 1: how many loops."):convert(number)
end

local PARSERS = {}

function PARSERS.carve(parser)
  parser
    :description("Carves a maze of WIDTH by HEIGHT rooms; a polar one takes only its rings.")
    :epilog(EXAMPLES)
  add_size(parser)
  add_seed(parser)
  parser:option("-a --algorithm", table.concat(maze.algorithms, ", ") .. ".")
  parser:option("--shape", table.concat(maze.shapes, ", ") .. ".")
  parser:option("--mask", "A file: rooms are off where it has X, a wall or a dark pixel.")
  parser:flag("--invert", "Swap on and off in the mask.")
  parser:flag("--connect", "Join the mask's islands, such as the letters of a word.")
  parser:option("--floors"):convert(number)
  parser:option("--floor", "Show only this floor."):convert(number)
  parser:option("--wrap", "cylinder or torus.")
  parser:option("--weave", "0 to 1: passages cross over and under."):args("?"):convert(number)
  parser:option("--braid", "0 to 1: the share of dead ends that become loops."):convert(number)
  parser:option("--sparse", "0 to 1: the share of rooms that are filled in."):convert(number)
  parser:option("--bias", "horizontal, vertical, or 0 to 1."):convert(number)
  parser:option("--choice", "For growing_tree: newest, oldest, random, or newest=3,random=1.")
  parser:option("--entrances", "longest, or sides such as top,bottom.")
  parser:flag("--solve --solution", "Show the way through.")
  parser:flag("--animate", "Watch the carving, at a terminal.")
  add_output(parser)
  parser:flag("--version", "Print the version."):action(function()
    print("maze " .. maze._VERSION)
    os.exit(0)
  end)
end

function PARSERS.solve(parser)
  parser:description "Shows the way from the start to an exit, or from the first floor tile to the last."
  add_input(parser)
  add_output(parser)
end

function PARSERS.stats(parser)
  parser:description "Prints a map's size, floor, regions, dead ends and shortest way."
  add_input(parser)
end

function PARSERS.convert(parser)
  parser:description "Reads a map, and writes it in the format of OUTPUT's ending."
  add_input(parser)
  parser:argument("output", "A file; - for standard output.")
  parser:flag("--solve --solution", "Show the way through.")
  add_picture(parser)
end

function PARSERS.level(parser)
  parser:description "Makes a level of WIDTH by HEIGHT tiles that can always be won. Key a opens door A."
  add_size(parser)
  add_level(parser)
  parser:option("--route", "The least and most steps of the shortest win."):args(2):convert(number)
  parser:option("-a --algorithm", "For the maze style.")
  parser:flag("--solve --solution", "Show the shortest win.")
  add_output(parser)
end

function PARSERS.play(parser)
  parser:description "Plays in the terminal: arrows or WASD move, Shift runs, ? explains the rest."
  parser:argument("input", "A level file, to play instead of generated levels."):args "?"
  add_level(parser)
  parser:option("--levels", "How deep the last exit lies. By default 5."):convert(number)
end

---@param words string[]
---@return string name of the action
---@return table args
function arguments.parse(words)
  if words[1] == "help" then words = { words[2] or "--help", "--help" } end
  local name = words[1] ~= "carve" and PARSERS[words[1]] and words[1]
  local parser, rest = argparse(name and "maze " .. name or "maze"):help_max_width(80), {}
  PARSERS[name or "carve"](parser)
  for i = name and 2 or 1, #words do
    -- A negative seed would pass for a flag.
    local is_seed = words[i]:find "^%-%d" and (words[i - 1] == "--seed" or words[i - 1] == "-s")
    rest[is_seed and #rest or #rest + 1] = is_seed and "--seed=" .. words[i] or words[i]
  end
  local ok, args = parser:pparse(rest)
  if not ok then
    error(("%s (see %s --help)"):format(args, name and "maze " .. name or "maze"), 0)
  end
  if args.columns and args.width or args.rows and args.height then
    error("give the size once", 0)
  end
  args.width, args.height = args.width or args.columns, args.height or args.rows
  local columns, rows = tostring(not args.height and args.width):match "^(%d+)x(%d+)$"
  if columns then
    args.width, args.height = tonumber(columns), tonumber(rows)
  end
  if args.daily then args.seed = os.date "!daily:%Y-%m-%d" end
  return name or "carve", args
end

return arguments
