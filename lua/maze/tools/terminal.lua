---@meta maze.tools.terminal
-- The contract of the C module in src/terminal. This file is never loaded.

local terminal = {}

---@type fun() makes Ctrl-C and its like leave the screen and end the process at once
terminal.trap_signals = nil
---@type fun(descriptor: integer): boolean
terminal.is_terminal = nil
---@type fun(): integer, integer columns and lines
terminal.size = nil
---@type fun() takes the screen, and keys as they are pressed
terminal.enter = nil
---@type fun() puts back what `enter` changed, if anything
terminal.leave = nil
---@type fun(milliseconds: integer): string? "" if none came in that time; nil at the end of input
terminal.read_byte = nil

return terminal
