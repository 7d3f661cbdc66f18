-- Damaged data is the caller's mistake when it is passed, but bad input when it is in a file. So a
-- reader catches the engine's error, and gives it as a reason.

---The words of one of the engine's errors. Any other, such as a lack of memory, is raised again.
---@param problem any what pcall caught
---@return string
return function(problem)
  local reason = tostring(problem):match "^.-maze: (.*)$"
  if not reason then error(problem, 0) end
  return reason
end
