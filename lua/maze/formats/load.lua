-- Reads a Map from a file. No file is ever run as code.
local check = require "maze.base.check"
local codec = require "maze.formats.support.codecs"
local files = require "maze.formats.files"
local maps = require "maze.tiles.map"
local parse = require "maze.formats.read.parse"
local read_picture = require "maze.formats.read.picture"

local loading = {}

---@class maze.LoadOptions
---@field legend? maze.Legend for text
---@field invert? boolean swaps wall and floor
---@field scale? integer for a PNG: its pixels a tile, which are found out if not given

local OPTIONS = check.names "legend invert scale"
local PICTURE_OPTIONS, TEXT_OPTIONS = check.names "invert scale", check.names "legend invert"
local NOT_READ = {
  lua = "loading runs no code; for a Lua file that you trust, use maze.map(dofile(path))",
  tmx = "Tiled maps are only written; export a layer from Tiled as CSV, and load that",
  svg = "SVG is only written; save as PNG or JSON to load a map again",
  gif = "GIF is only written; save as PNG or JSON to load a map again",
}
NOT_READ.tmj = NOT_READ.tmx

---@param content string
---@return maze.Map? map
---@return string? reason
local function read_json(content)
  local dump, reason = codec("json", "reading JSON").decode(content)
  if dump == nil then return nil, reason end
  local ok, result = pcall(maps.of, dump, "grid")
  if ok then return result end
  reason = tostring(result):match "^.-maze: (.*)$"
  if not reason then error(result, 0) end
  return nil, reason
end

---Reads a Map from the bytes of a file: any text that `parse` reads, a PNG, or a dump as JSON.
---@param content string
---@param options? maze.LoadOptions
---@return maze.Map? map
---@return string? reason
function loading.decode(content, options)
  check.type(content, "content", "string")
  if #content > parse.MAX_BYTES then return nil, "the file is over the limit of 128 MiB" end
  if content:find "^\137PNG" then
    options = check.options(options, PICTURE_OPTIONS, "options for a PNG")
    local scale = options.scale ~= nil and check.whole(options.scale, "scale", 1, 65536) or nil
    return read_picture(content, check.flag(options.invert, "invert"), scale)
  end
  if content:find '^[\239\187\191]*%s*{%s*["}]' or content:find "^[\239\187\191]*%s*%[%s*%[" then
    check.options(options, check.names "", "options for JSON")
    return read_json(content)
  end
  return parse.parse(
    content,
    check.options(options, TEXT_OPTIONS, "options for text") --[[@as table]]
  )
end

---Reads a Map from a file, as `maze.decode` does.
---@param path string
---@param options? maze.LoadOptions
---@return maze.Map? map
---@return string? reason
function loading.load(path, options)
  local refusal = NOT_READ[files.check_path(path)]
  check.options(options, OPTIONS)
  if refusal then return nil, path .. ": " .. refusal end
  local content, problem = files.read(path, parse.MAX_BYTES)
  if not content then return nil, problem end
  local map, reason = loading.decode(content, options)
  if not map then return nil, path .. ": " .. reason end
  return map
end

return loading
