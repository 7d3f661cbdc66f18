local help = require "spec.support.help"
local maze = require "maze"

describe("saving a Tiled map to a stream", function()
  it("puts no tileset beside it", function()
    local folder = help.scratch()
    help.run(("mkfifo %s/pipe"):format(folder))
    local reader = assert(io.open(folder .. "/pipe", "r+")) -- with both ends, it doesn't wait
    assert.is_true(maze.save({ { 1 } }, folder .. "/pipe", { format = "tmx" }))
    reader:close()
    assert.equal("pipe\n", help.run("ls -A " .. folder))
    help.run("rm -r " .. folder)
  end)
end)
