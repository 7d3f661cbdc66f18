-- A Lua with narrow numbers would give other levels for the same seed, so it must not compile.
local scratch = require "tests.scratch"

before_each(scratch.open)
after_each(scratch.close)

-- Compiles the single file against a Lua's headers, after a sed script has edited its luaconf.h.
local function compile(lua, edit)
  scratch.run(("cp /usr/include/%s/*.h . && sed -i -E '%s' luaconf.h"):format(lua, edit))
  return scratch.shell 'gcc -std=c99 -fsyntax-only -I. "$ROOT/build/dist/maze.c"'
end

local function assert_refused(message, lua, edit)
  local output, status = compile(lua, edit)
  assert.matches("error: [^\n]*" .. message, output)
  assert.not_equal(0, status)
end

describe("compiling", function()
  it("accepts the headers as they come", function()
    for _, lua in ipairs { "lua5.1", "lua5.3", "lua5.4" } do
      assert.same({ "", 0 }, { compile(lua, "") })
    end
  end)

  it("refuses LUA_32BITS", function()
    assert_refused("without LUA_32BITS", "lua5.4", [[s/(define LUA_32BITS)\s+0/\1 1/]])
    assert_refused("without LUA_32BITS", "lua5.3", [[s/^.. (#define LUA_32BITS) ..$/\1/]])
  end)

  it("refuses 32-bit integers beside doubles", function()
    assert_refused("64%-bit integers", "lua5.4", [[s/(define LUA_INT_DEFAULT).*/\1 LUA_INT_INT/]])
  end)

  it("refuses numbers that are not doubles", function()
    local doubles = "numbers.are.doubles"
    assert_refused(doubles, "lua5.4", [[s/(define LUA_FLOAT_DEFAULT).*/\1 LUA_FLOAT_FLOAT/]])
    assert_refused(doubles, "lua5.1", [[s/(define LUA_NUMBER)\s+double/\1 float/]])
    assert_refused(
      doubles,
      "lua5.1",
      [[/define LUA_NUMBER_DOUBLE/d; s/(LUA_NUMBER)\s+double/\1 long/]]
    )
  end)
end)
