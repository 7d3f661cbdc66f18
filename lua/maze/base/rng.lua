-- Private random streams.
local check = require "maze.base.check"
local data = require "maze.base.data"
local native = require "maze.base.native"

---@class maze
local maze = require "maze.api"

---A random stream that is the same on every Lua.
---@class maze.Rng
---@field seed maze.Seed the seed that it, or the stream that it came from, started with
---@field package _native userdata
local Rng = check.class "random stream"

---@class maze.RngDump
---@field format integer
---@field seed maze.Seed
---@field state string

local FORMAT = 1

---@param state userdata
---@param seed maze.Seed
---@return maze.Rng
local function wrap(state, seed)
  return setmetatable({ _native = state, seed = seed }, Rng)
end

---A whole number from `min` to `max`, or from 1 to `min` if that is all that is given.
---@type fun(self: maze.Rng, min: integer, max?: integer): integer
Rng.int = native.rng_int

---A number from 0 up to, but not including, 1.
---@type fun(self: maze.Rng): number
Rng.float = native.rng_float

---A random entry of a list; nil if it is empty.
---@generic T
---@param list T[]
---@return T
function Rng:pick(list)
  check.instance(self, Rng)
  if #check.type(list, "list", "table") == 0 then return nil end
  return list[self:int(#list)]
end

---Shuffles a list in place, and returns it.
---@generic T: table
---@param list T
---@return T
function Rng:shuffle(list)
  check.instance(self, Rng)
  local int = self.int
  for i = #check.list(list, "list"), 2, -1 do
    local j = int(self, i)
    list[i], list[j] = list[j], list[i]
  end
  return list
end

---An independent stream. It depends on the name, but not on what this one has drawn.
---@param name string|integer
---@return maze.Rng
function Rng:stream(name)
  if type(name) ~= "string" and not native.to_whole(name) then
    check.fail("name must be a string or a whole number, got %s", check.describe(name))
  end
  local text = type(name) == "string" and name or check.describe(name)
  return wrap(native.rng_stream(self, text), self.seed)
end

---Plain data from which `maze.rng` goes on where this stream is now.
---@return maze.RngDump
function Rng:dump()
  local state = ("%04x"):rep(8):format(native.rng_words(self))
  return { format = FORMAT, seed = native.portable_seed(self.seed), state = state }
end

function Rng:__tostring()
  return "random stream, seed " .. check.describe(self.seed)
end

---@param saved table
---@return maze.Rng
local function restore(saved)
  if saved.format == nil then
    check.fail "seed must be a number, a string, or what rng:dump() gave, got a table with no format"
  end
  data.check_format(saved, "stream's dump", FORMAT)
  local state, words = saved.state, {}
  if type(state) ~= "string" or #state ~= 32 or state:find "%X" or saved.seed == nil then
    check.fail "the stream's dump is damaged: it must have a seed, and a state of 32 hex digits"
  end
  for word in state:gmatch "...." do
    words[#words + 1] = tonumber(word, 16)
  end
  return wrap(native.rng_from_words(words), native.seed(saved.seed))
end

---Starts a random stream, or resumes a saved one.
---@param seed? maze.Seed|maze.RngDump a fresh seed if not given
---@return maze.Rng
function maze.rng(seed)
  if type(seed) == "table" then return restore(seed) end
  seed = native.seed(seed)
  return wrap(native.rng_new(seed), seed)
end

return Rng
