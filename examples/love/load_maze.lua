-- Loads the engine from native/ in a game's folder or .love file. LÖVE looks for C modules in the
-- save directory but not in the game, so it is copied there. Threads can then require it too.
-- It must be the LuaJIT build: `make LUA=luajit`.
local name = jit.os == "Windows" and "maze.dll" or "maze.so"
local library = love.filesystem.read("native/" .. name)
if library and library ~= love.filesystem.read(name) then
  love.filesystem.remove(name) -- a running copy of the game keeps the old file
  assert(love.filesystem.write(name, library))
end
return require "maze"
