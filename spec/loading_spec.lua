-- Loading the module, each time in a new process.
local help = require "spec.support.help"

local function in_new_lua(script)
  local folder = help.scratch()
  local interpreter = 0
  while arg[interpreter - 1] do
    interpreter = interpreter - 1
  end
  help.write(folder .. "/script.lua", script)
  local output, status = help.shell(("%s %s/script.lua"):format(arg[interpreter], folder))
  help.run("rm -r " .. folder)
  assert(status == 0, output)
  return output
end

describe("require", function()
  it("takes under 150 KB with the first maze", function()
    local kilobytes = in_new_lua [[
      collectgarbage()
      collectgarbage "stop"
      local before = collectgarbage "count"
      require "maze"(4, 3, 7)
      io.write(collectgarbage "count" - before)]]
    assert.is_true(tonumber(kilobytes) < 150, kilobytes)
  end)

  it("lists every name before any is used", function()
    local names = in_new_lua [[
      for name, value in pairs(require "maze") do io.write(" ", name, "=", type(value)) end]]
    for name in help.read("docs/reference.md"):gmatch "`maze%.([%l_]+)[({]" do
      assert.matches(" " .. name .. "=function", names)
    end
    assert.matches(" algorithms=table", names)
  end)

  it("lets the host remove every global afterwards, and adds none", function()
    local output = in_new_lua [[
      local maze, write, next, G = require "maze", io.write, next, _G
      for name in next, G do G[name] = nil end
      local level = maze.level { width = 21, height = 21, seed = 1, locks = 1, prefabs = { "..." }, style = "dungeon" }
      local game = maze.game(maze.game(level):dump())
      while game.status == "playing" do game:move(game:hint()) end
      local own = maze.new { mask = "..", algorithm = function(m) m:link(1, 2) end }
      local window = maze.world({ width = 4, height = 4 }):map(1, 1, 9, 9)
      maze.render(maze.join { { own, own } }, "svg", { solution = true })
      maze.render(maze.new { shape = "polar", height = 2 }, "svg")
      write(game.status, " ", maze.decode(maze.render(window, "csv")).width, " ", next(G) or "none")]]
    assert.equal("won 9 none", output)
  end)

  it("works under strict globals", function()
    local output = in_new_lua [[
      coroutine = nil
      setmetatable(_G, { __index = function(_, name) error(name) end, __newindex = error })
      io.write(require "maze".parse("#S.E#"):solve()[3].x)]]
    assert.equal("4", output)
  end)
end)
