-- Whole files, through the state's own `io`: where a host has taken that away, there are none.
local check = require "maze.base.check"
local native = require "maze.base.native"

local files = {}

local NO_IO = "this Lua state has no io library"

---@param path any
---@return string ending in lower case, without its dot
function files.check_path(path)
  if type(path) ~= "string" or path == "" or path:find("\0", 1, true) then
    check.fail("path must be the name of a file, got %s", check.describe(path))
  end
  return (path:match "%.([^./\\]*)$" or ""):lower()
end

---@param path string
---@return string folder with its closing slash; empty for a bare name
function files.folder_of(path)
  return path:match "^.*[/\\]" or ""
end

---Stops once it has more than `limit` bytes, as a device may have no end.
---@param path string
---@param limit integer
---@return string? content
---@return string? reason
function files.read(path, limit)
  if not io then return nil, path .. ": " .. NO_IO end
  local file, reason = io.open(path, "rb")
  if not file then return nil, reason end
  local blocks, size = {}, 0
  while size <= limit do
    local block, problem = file:read(65536)
    reason = problem and path .. ": " .. problem
    if not block then break end
    blocks[#blocks + 1], size = block, size + #block
  end
  file:close()
  if reason then return nil, reason end
  return table.concat(blocks)
end

---@param path string
---@param content string
---@param mode string
---@return string? problem
local function put(path, content, mode)
  local file, problem = io.open(path, mode)
  if not file then
    return (problem --[[@as string]]):match ": ([^:]*)$" or problem
  end
  local _, write_problem = file:write(content)
  local _, close_problem = file:close()
  return write_problem or close_problem
end

---Writes beside the file and then takes its place, so that a failure leaves it as it was.
---@param path string
---@param content string
---@return true? written
---@return string? reason
function files.write(path, content)
  if not (io and os) then return nil, path .. ": " .. NO_IO end
  local target, exists = native.file_behind(path)
  local problem
  if target then
    local folder = files.folder_of(target)
    local temporary = ("%s.maze-%s.tmp"):format(folder, check.describe(native.seed()))
    -- Appending nothing finds out whether the file is read-only.
    problem = exists and put(target, "", "ab")
      or put(temporary, content, "wb")
      or native.replace_file(temporary, target)
    if problem then os.remove(temporary) end
  else -- a device or a pipe
    problem = put(path, content, "wb")
  end
  if problem then return nil, path .. ": " .. problem end
  return true
end

return files
