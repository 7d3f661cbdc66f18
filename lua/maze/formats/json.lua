-- The format "json": a Map's dump. A bare list of rows is read too.
local MAX_READ_BYTES = require "maze.formats.support.read_limit"
local check = require "maze.base.check"
local codecs = require "maze.formats.support.codecs"
local json_text = require "maze.formats.support.json_text"
local map_of = require "maze.draw.subject"
local maps = require "maze.tiles.map"
local refusal_of = require "maze.formats.support.refusal"

local json = {}

local LEAST_BYTES_PER_TILE = 2 -- a digit and a comma

---@param bytes number
local function check_loadable(bytes)
  if bytes <= MAX_READ_BYTES then return end
  check.fail 'this JSON would be over the 128 MiB that can be loaded again; "lua" holds more'
end

---@param thing any
---@param options maze.RenderOptions
---@return string
function json.write(thing, options)
  local map = map_of(thing, options.floor)
  check_loadable(map.width * map.height * LEAST_BYTES_PER_TILE)
  local text = json_text.encode(map:dump())
  check_loadable(#text)
  return text
end

---@param content string
---@return maze.Map? map
---@return string? reason
function json.read(content)
  local value, problem = codecs.json("reading JSON").decode(content)
  if value == nil then return nil, problem end
  local ok, result = pcall(maps.of, value, "grid")
  if ok then return result end
  return nil, refusal_of(result)
end

return json
