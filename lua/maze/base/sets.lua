-- Disjoint sets (union-find, with path halving), for joining things without making loops.
local classes = require "maze.base.classes"

---@class (private) maze.Sets
---@field private parents table
local Sets = classes.new "sets"

---The member that stands for a member's set.
---@generic T
---@param member T
---@return T
function Sets:find(member)
  local parents = self.parents
  while parents[member] do
    local grandparent = parents[parents[member]]
    if grandparent then parents[member] = grandparent end
    member = parents[member]
  end
  return member
end

---@param a any
---@param b any
---@return boolean joined false if they were in one set already
function Sets:unite(a, b)
  a, b = self:find(a), self:find(b)
  if a ~= b then self.parents[a] = b end
  return a ~= b
end

---Starts with each value in a set of its own.
---@return maze.Sets
return function()
  return setmetatable({ parents = {} }, Sets)
end
