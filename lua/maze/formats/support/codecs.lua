-- The way to the second package, which has the codecs for PNG, GIF and JSON.
local check = require "maze.base.check"
local ports = require "maze.base.ports"

---@param name "png"|"gif"|"json"
---@param what string that needs it
---@param alternative? string
---@return table
return function(name, what, alternative)
  local host_require = rawget(_G, "require") or ports.host_require
  local ok, codec = pcall(host_require, "maze.tools." .. name)
  if ok then return codec end
  check.fail(
    "%s needs the maze-tools package: install it with `make install-tools`, or its rock from "
      .. "`make dist`%s (%s)",
    what,
    alternative and ", or " .. alternative or "",
    host_require and tostring(codec):match("^[^\n]*"):gsub(":$", "") or "this state has no require"
  )
  return {}
end
