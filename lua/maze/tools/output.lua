-- Where the command's results and progress go.
local maze = require "maze" ---@type maze
local symbols = require "maze.tools.symbols"
local terminal = require "maze.tools.terminal"

local output = {}

local LONG_JOB = 250000 -- rooms or tiles
local CLEAR_LINE = "\r\27[K"

-- File descriptors.
output.STDIN = 0
output.STDOUT = 1
output.STDERR = 2

---@type maze.Legend
output.LEGEND = { ["!"] = "enemy", ["<"] = "stairs_up", [">"] = "stairs_down" }
for id, letter in symbols.LETTERS:gmatch "()(.)" do
  output.LEGEND[letter] = { kind = "key", id = id }
  output.LEGEND[letter:upper()] = { kind = "door", id = id }
end

local STAND_INS = { gift = "key", bar = "door", lever = "lever", solid = "solid" } -- by role

-- Text for a Map with rules of its own also has these. The command doesn't read them back.
---@type maze.Legend
local RULE_LEGEND = { ["/"] = "lever", ["%"] = "solid", [":"] = "open" }
for character, meaning in pairs(output.LEGEND) do
  RULE_LEGEND[character] = meaning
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
  if (os.getenv "NO_COLOR" or "") ~= "" or os.getenv "TERM" == "dumb" then return false end
  return terminal.is_terminal(output.STDOUT)
end

local is_status_shown = false

---Shows a line of progress at a terminal, in place of the last. Without a line, it clears that.
---@param line? string
function output.status(line)
  local shows_line = line ~= nil and terminal.is_terminal(output.STDERR)
  if not (shows_line or is_status_shown) then return end
  io.stderr:write(CLEAR_LINE, line or "")
  is_status_shown = line ~= nil
end

---@param list string[]
---@param wanted string?
---@return boolean
local function contains(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then return true end
  end
  return false
end

---The format with a name or, without one, with a path's ending. The engine refuses any other.
---@param name string?
---@param path string?
---@return maze.FormatInfo?
local function find_format(name, path)
  local ending = path and path:lower():match "%.([^.]*)$"
  for _, format in ipairs(maze.formats()) do
    if format.name == name or (not name and contains(format.endings, ending)) then return format end
  end
  return nil
end

---@param thing maze.Maze|maze.Map
---@return boolean
local function has_entities(thing)
  return thing.entities ~= nil and thing.entities[1] ~= nil
end

---Whether a Map has something that bars, switches or is solid.
---@param map maze.Map
---@return boolean
local function has_puzzle(map)
  for _, entity in ipairs(map.entities) do
    local role = symbols.role(map:get_rule(entity.kind))
    if role and role ~= "gift" then return true end
  end
  return false
end

---Whether a rule is at work on a Map that is not that of its usual keys and doors.
---@param map maze.Map
---@return boolean
local function has_own_rules(map)
  local usual = maze.map { width = 1, height = 1 }
  for _, entity in ipairs(map.entities) do
    local role, name = symbols.role(map:get_rule(entity.kind))
    local usual_role, usual_name = symbols.role(usual:get_rule(entity.kind))
    if role ~= usual_role or name ~= usual_name then return true end
  end
  return false
end

---@return integer
local function has_nothing()
  return 0
end

---A copy of a Map for writing as text, on which each thing with a rule has given way to the entity of
---the legend that looks like it.
---@param map maze.Map
---@return maze.Map
local function with_stand_ins(map)
  local copy = map:copy()
  local numbering = symbols.numbering(map)
  for _, entity in ipairs(copy.entities) do
    local rule = map:get_rule(entity.kind) or {}
    local role, name = symbols.role(rule)
    if role == "bar" and entity.kind ~= "exit" and symbols.is_open(entity, rule, has_nothing) then
      entity.kind = "open"
    elseif role and entity.kind ~= "exit" then
      entity.id = name and numbering(name, symbols.id_of(entity, rule))
      entity.kind = STAND_INS[role]
    end
  end
  return copy
end

---The format for a thing that is printed when none was asked for.
---@param thing maze.Maze|maze.Map
---@param args maze.Arguments
---@return maze.Format
local function screen_format(thing, args)
  local needs_picture = "a %s maze needs a picture: add -o maze.svg"
  output.check(not thing.weave, needs_picture:format "woven")
  output.check((thing.shape or "square") == "square", needs_picture:format(thing.shape or ""))
  if args.heat then return "blocks" end
  if not terminal.is_terminal(output.STDOUT) then return "text" end
  -- Stairs and puzzles need letters. Other marks can be shown in blocks, but only by color.
  if (thing.floors or 1) > 1 then return "text" end
  local map = thing --[[@as maze.Map]]
  if has_entities(thing) and has_puzzle(map) then return "text" end
  local has_marks = args.solve or has_entities(thing)
  if has_marks and not output.has_color() then return "text" end
  return "blocks"
end

---@param format maze.FormatInfo?
---@param args maze.Arguments
---@return maze.RenderOptions
local function render_options(format, args)
  local takes_legend = format and contains(format.options, "legend")
  return {
    solution = args.solve,
    heat = args.heat,
    scale = args.scale,
    style = args.draw,
    tileset = args.tileset,
    floor = args.floor,
    legend = takes_legend and output.LEGEND or nil,
  }
end

---What to draw for a thing. Where that is a stand-in, this changes the options to suit it.
---@param thing maze.Maze|maze.Map
---@param options maze.RenderOptions
---@return maze.Maze|maze.Map
local function lettered(thing, options)
  local map = thing --[[@as maze.Map]]
  if not (options.legend and has_entities(thing) and has_own_rules(map)) then return thing end
  if options.solution == true then options.solution = output.check(map:solve()) end
  options.legend = RULE_LEGEND
  return with_stand_ins(map)
end

---@param thing maze.Maze|maze.Map
---@param name maze.Format
---@param options maze.RenderOptions
---@param heading string
local function print_rendered(thing, name, options, heading)
  local content = output.check(maze.render(thing, name, options))
  output.status()
  output.check(io.stdout:write(heading, content))
end

---@param thing maze.Maze|maze.Map
---@param args maze.Arguments
local function print_thing(thing, args)
  local name = args.format or screen_format(thing, args)
  local format = find_format(name)
  local options = render_options(format, args)
  local needs_color = args.heat or args.solve
  if name == "blocks" and (needs_color or has_entities(thing)) then
    options.color = output.has_color()
    local advice = "to show that in blocks takes a terminal with color; try -o FILE"
    output.check(options.color or not needs_color, advice)
  end
  if format and format.binary then
    local advice = ("a %s is not for the screen: add -o maze.%s"):format(name:upper(), name)
    output.check(not terminal.is_terminal(output.STDOUT), advice)
  end
  local floors = thing.floors or 1
  local is_drawn_in_characters = options.legend ~= nil or name == "blocks"
  if floors > 1 and is_drawn_in_characters and not args.floor then
    for floor = 1, floors do
      options.floor = floor
      print_rendered(thing, name, options, ("Floor %d\n"):format(floor))
    end
  else
    print_rendered(lettered(thing, options), name, options, "")
  end
end

---Saves a thing if a file was named, and otherwise prints it.
---@param thing maze.Maze|maze.Map
---@param args maze.Arguments
function output.deliver(thing, args)
  if thing.width * thing.height >= LONG_JOB then output.status "drawing..." end
  if not args.output or args.output == "-" then return print_thing(thing, args) end
  local options = render_options(find_format(args.format, args.output), args)
  options.format = args.format
  output.check(maze.save(lettered(thing, options), args.output, options))
end

return output
