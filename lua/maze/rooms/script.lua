-- A user's own algorithm, run in a coroutine that pauses before each edit of the Maze.
local check = require "maze.base.check"
local classes = require "maze.base.classes"

---@class (private) maze.Script
---@field done boolean
---@field hurried boolean nobody waits for single edits, so it needn't pause
---@field private thread thread
---@field private edits table[] made, but not yet taken
---@field private taken integer
---@field private failed boolean
local Script = classes.new "script"

---@param algorithm fun(m: maze.Maze, rng: maze.Rng)
---@param m maze.Maze
---@param rng maze.Rng
---@return maze.Script
function Script.new(algorithm, m, rng)
  local script = setmetatable({ done = false, hurried = false, edits = {}, taken = 0 }, Script)
  script.thread = coroutine.create(function()
    algorithm(m, rng)
  end)
  return script
end

---Whether an edit made now is the algorithm's, and is to be reported.
---@return boolean
function Script:is_watched()
  local status = coroutine.status(self.thread)
  return not self.hurried and (status == "running" or status == "normal")
end

---Pausing before the next edit, not after the last, finds out in time that there is no next.
function Script:before_edit()
  if self.edits[1] and coroutine.running() == self.thread then coroutine.yield() end
end

---@param edit table
function Script:record(edit)
  self.edits[#self.edits + 1] = edit
end

---Runs on to the next edit, and gives it. Gives nil if the algorithm yielded or ended without one.
---@return table?
function Script:next_edit()
  if self.failed then check.fail "this carver's algorithm has raised an error, and can't go on" end
  local status = coroutine.status(self.thread)
  if status == "running" or status == "normal" then
    check.fail "an algorithm can't step or finish its own carver"
  end
  if status == "suspended" and not self.edits[1] then
    local ok, problem = coroutine.resume(self.thread)
    self.failed = not ok
    if not ok then error(problem, 0) end
  end
  local edit = self.edits[self.taken + 1]
  self.taken = self.taken + 1
  if self.taken >= #self.edits then
    self.edits, self.taken = {}, 0
    self.done = coroutine.status(self.thread) == "dead"
  end
  return edit
end

return Script
