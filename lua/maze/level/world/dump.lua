-- Worlds to and from plain data. A dump has the options and the edits, and no chunk.
local check = require "maze.base.check"
local chunks = require "maze.level.world.chunks"
local native = require "maze.base.native"
local stored = require "maze.base.stored"
local world_settings = require "maze.level.world.settings"

local dumps = {}

---@class maze.WorldDump
---@field format integer
---@field width integer
---@field height integer
---@field seed maze.Seed
---@field algorithm string
---@field bias? "horizontal"|"vertical"|number
---@field choice? maze.WorldChoice
---@field braid number
---@field strip boolean
---@field cache integer
---@field has_stages boolean
---@field edits maze.StoredEdits[]

---What goes with a dump, to resume a world.
---@class maze.WorldResumeOptions
---@field stages? maze.Stage[] those that the world had; a dump can't hold code
---@field cache? integer in place of the dump's

local FORMAT = 1
local REQUIRED = "format width height seed algorithm braid strip cache has_stages edits"
local REQUIRED_FIELDS = check.names(REQUIRED)
local FIELDS = check.names(REQUIRED .. " bias choice")
local RESUME_OPTIONS = check.names "stages cache"

---Whether a value is meant as a dump, and not as options.
---@param value any
---@return boolean
function dumps.is(value)
  return type(value) == "table" and (value.format ~= nil or value.edits ~= nil)
end

---@param world_chunks maze.Chunks
---@return maze.WorldDump
function dumps.write(world_chunks)
  local settings = world_chunks.settings
  return {
    format = FORMAT,
    width = settings.width,
    height = settings.height,
    seed = native.portable_seed(settings.seed),
    algorithm = settings.algorithm,
    bias = settings.bias,
    choice = world_settings.copy_choice(settings.choice),
    braid = settings.braid,
    strip = settings.strip,
    cache = settings.cache,
    has_stages = #settings.stages > 0,
    edits = world_chunks.edits:write(),
  }
end

---A missing field would otherwise take its default, and give another world in silence.
---@param dump maze.WorldDump
local function check_fields(dump)
  stored.check_format(dump, "world's dump", FORMAT)
  for _, field in ipairs(REQUIRED_FIELDS) do
    if dump[field] == nil then
      check.fail("the dump is damaged, or is not a world's: it has no %s", field)
    end
  end
  for key in next, dump do
    if type(key) ~= "string" or not FIELDS[key] then
      check.fail("the world's dump is damaged: it has the unknown field %s", check.describe(key))
    end
  end
end

---@param dump maze.WorldDump
---@param options? maze.WorldResumeOptions
---@return maze.Chunks
function dumps.read(dump, options)
  check_fields(dump)
  -- What is not a table is another call's spare result, as in `maze.world(json.decode(text))`.
  if type(options) ~= "table" then options = nil end
  options = check.options(options, RESUME_OPTIONS)
  local cache = options.cache
  if cache == nil then cache = dump.cache end
  local settings = world_settings.new {
    width = dump.width,
    height = dump.height,
    seed = dump.seed,
    algorithm = dump.algorithm,
    bias = dump.bias,
    choice = dump.choice,
    braid = dump.braid,
    strip = dump.strip,
    stages = options.stages,
    cache = cache,
  }
  if check.flag(dump.has_stages, "dump.has_stages") and #settings.stages == 0 then
    check.fail "this world had stages, which a dump can't hold; use maze.world(dump, { stages = ... })"
  end
  local world_chunks = chunks.new(settings)
  world_chunks.edits:read(dump.edits, "dump.edits")
  return world_chunks
end

return dumps
