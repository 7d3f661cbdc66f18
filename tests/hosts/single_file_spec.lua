local help = require "spec.support.help"
local scratch = require "tests.scratch"

local run = scratch.run
local STRICT = "-Wall -Wextra -pedantic -Werror"

before_each(function()
  scratch.open()
  run 'cp "$ROOT"/build/dist/maze.[ch] .'
end)
after_each(scratch.close)

describe("the single file", function()
  it("compiles without a warning as C99 and C++, and exports only its entry point", function()
    for lua, compiler in pairs {
      ["lua5.1"] = "gcc -std=c99",
      luajit = "clang -std=c99",
      ["lua5.3"] = "clang++ -x c++",
      ["lua5.4"] = "g++ -x c++",
    } do
      assert.equal(
        "",
        run(("%s %s $(pkg-config --cflags %s) -fPIC -c maze.c"):format(compiler, STRICT, lua))
      )
      assert.matches("^%x+ T luaopen_maze\n$", run "nm -g --defined-only maze.o")
      run "gcc -shared maze.o -o maze.so"
      assert.equal("9\n", run(lua .. [[ -e 'print(#require "maze"(4, 3, 7)[1])']]))
    end
  end)

  it("passes the specs", function()
    run(
      ("gcc -std=c99 -O2 %s $(pkg-config --cflags lua5.4) -fPIC -shared maze.c -o maze.so"):format(
        STRICT
      )
    )
    assert.matches(
      " 0 failures / 0 errors",
      run 'cd "$ROOT" && LUA_CPATH="$HOME/?.so;;" lua5.4 spec/support/run.lua spec/*_spec.lua'
    )
  end)
end)

describe("the C host", function()
  it("gets frames and tiles from a script in a bare state, on its own allocator", function()
    for _, lua in ipairs { "lua5.4", "luajit" } do
      run(
        ('gcc -std=c99 %s -I. "$ROOT/examples/host/host.c" maze.c $(pkg-config --cflags --libs %s) -o host'):format(
          STRICT,
          lua
        )
      )
      local output = run './host "$ROOT/examples/host/level.lua"'
      local frames, picture = output:match "^(.*%d\n)([#.\n]+)0 bytes left in use\n$"
      assert.same(
        { "opened 2,4\n", 22 },
        { frames:match "^.-\n", select(2, frames:gsub("\n", "")) }
      )
      local grid = help.grid(picture:gsub("#", "1"):gsub("%.", "0"):gsub("\n", "/"))
      assert.is_true(#grid[1] == 17 and help.is_perfect(grid))
    end
    help.write(
      scratch.path "bare.lua",
      [[
      assert(not (io or os or package or require or debug))
      print(maze.save(maze(2, 2), "a.txt"))
      print(pcall(maze.render, maze(2, 2), "png"))
      return maze.game(maze.level { width = 21, height = 21, locks = 1 }).map:grid()]]
    )
    assert.matches("no io library.*maze%-tools", run "./host bare.lua")
  end)

  it("takes no memory but the state's, and has no variables of its own", function()
    run "gcc -std=c99 -O2 $(pkg-config --cflags lua5.4) -fno-pic -c maze.c"
    local symbols = run "nm maze.o"
    assert.matches("U lua_newuserdata", symbols)
    assert.not_matches("U %l*alloc\n", symbols)
    assert.not_matches("%x [bBdD] ", symbols)
  end)

  it("can run states on several threads, under ThreadSanitizer", function()
    run 'gcc -O1 -g -fsanitize=thread -I. "$ROOT/tests/hosts/threads.c" maze.c $(pkg-config --cflags --libs lua5.4) -pthread -o threads'
    local output = run "./threads"
    assert.equal(output:match("^%d+ %d+\n"):rep(4), output)
  end)
end)
