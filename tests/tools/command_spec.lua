local help = require "spec.support.help"
local maze = require "maze"
local scratch = require "tests.scratch"

local ON_PATH = 'PATH="$ROOT/build/lua5.4/bin:$PATH"; '

local function run(command)
  return scratch.run(ON_PATH .. command)
end

before_each(scratch.open)
after_each(scratch.close)

describe("the command", function()
  it("prints a maze, and tells a seed that it drew on standard error", function()
    assert.equal(scratch.PUBLISHED, help.rows(maze.parse(run "maze 4 3 --seed 7"):grid()))
    local seed = run("maze 9 5 >drawn.txt"):match "^seed (%d+)\n$"
    assert.equal(help.read(scratch.path "drawn.txt"), run("maze 9 5 -s " .. seed))
    assert.equal(
      run "maze 4 3 -s 7" .. run "maze 4x3 -s 7",
      run("maze --width 4 --height 3 -s 7"):rep(2)
    )
    assert.same(maze(5, 4, -7), maze.parse(run "maze 5 4 --seed -7"):grid())
    assert.matches("Examples:.*maze 20 10", run "maze --help")
  end)

  it("takes the options of maze.new as flags", function()
    help.write(scratch.path "mask.txt", "X....\n.....\n....X\n")
    local flags =
      "-s a -a growing_tree --choice newest=3,random=1 --bias vertical --braid 0.5 --sparse 0.1 --entrances top,left"
    local m = maze.new {
      mask = "X....\n.....\n....X",
      seed = "a",
      algorithm = "growing_tree",
      choice = { newest = 3, random = 1 },
      bias = "vertical",
      braid = 0.5,
      sparse = 0.1,
      entrances = { "top", "left" },
    }
    assert.equal(maze.render(m, "box"), run("maze --mask mask.txt -f box " .. flags))
    m = maze.new { width = 6, height = 5, seed = 1, weave = true, wrap = "torus", floors = 2 }
    assert.equal(
      maze.render(m, "svg", { solution = true }),
      run "maze 6 5 -s 1 --weave --wrap torus --floors 2 --solve -o a.svg; cat a.svg"
    )
    help.write(scratch.path "word.txt", "#  #\n#  #\n")
    assert.matches("•", run "maze --mask word.txt --invert --connect --solve -s 1")
    assert.matches("^Floor 1\n.*<.*Floor 2\n.*>", run "maze 3 3 -s 1 --floors 2")
  end)

  it("solves, counts and converts files and pipes", function()
    assert.matches("^#+\n#•#%.%.•••#\n.*\n18 steps\n$", run "maze 4 3 -s 7 | maze solve -")
    local stats =
      "size: 9 x 7 tiles\nfloor: 23 tiles\nregions: 1\ndead ends: 4\nentities: 0\nsolution: 18 steps\n"
    assert.equal(
      stats,
      run "maze 4 3 -s 7 -o a.png && maze convert a.png b.json && maze convert - c.csv <b.json && maze stats c.csv"
    )
    local level = maze.level { width = 31, height = 21, seed = 1, locks = 2, style = "cave" }
    assert.matches(
      ("solution: %d steps"):format(select(2, maze.verify(level))),
      run "maze level 31 21 -s 1 --locks 2 --style cave | maze stats -"
    )
  end)

  it("fails with one plain line", function()
    for _, words in ipairs {
      "0 3",
      "0x10",
      "4 3 --algoritm x",
      "slove a.txt",
      "4 3 -a primm",
      "4 3 -o no/a.txt",
      "4 3 -o a.jpg",
      "4 3 --shape hex",
      "solve none.txt",
      "stats - </dev/null",
      "level 7 7 --locks 9",
      "play </dev/null",
      "4 3 -s 1 >/dev/full",
      "convert",
    } do
      local output, status = scratch.shell(ON_PATH .. "maze " .. words)
      assert.matches("^maze: [^\n]+\n$", output)
      assert.not_matches("%.lua", output)
      assert.equal(1, status)
    end
  end)
end)

describe("in a terminal", function()
  local function tmux(words)
    return run("LANG=C.UTF-8 tmux -u -S socket " .. words)
  end

  local function await(pattern, flags)
    local screen
    for _ = 1, 400 do
      screen = tmux("capture-pane -p " .. (flags or ""))
      if screen:find(pattern) then return screen end
      run "sleep 0.05"
    end
    error(("never saw %s in:\n%s"):format(pattern, screen))
  end

  -- The shell goes on to print the exit status, and whether the terminal's settings are as before.
  local function start(command)
    help.write(
      scratch.path "session.sh",
      ([[trap : INT; before=$(stty -g); %s; status=$?
      [ "$before" = "$(stty -g)" ] && echo "restored $status"; sleep 60]]):format(command)
    )
    tmux "-f /dev/null new-session -d -x 60 -y 20 sh session.sh"
  end

  after_each(function()
    tmux "kill-server"
  end)

  it("a level file is played to a win, with keys, hints, fog and scrolling", function()
    help.write(
      scratch.path "level.txt",
      "#a" .. ("#"):rep(44) .. "\n#S.A" .. ("."):rep(40) .. "E#\n" .. ("#"):rep(46)
    )
    start "maze play level.txt"
    await "%(%) ·AA\n" -- and nothing behind the door
    tmux "send-keys Right d"
    await "Locked. It takes key a."
    tmux "send-keys h"
    await "Hint: go left"
    tmux "send-keys a Up s"
    await "Keys a"
    tmux "send-keys d d d D"
    assert.not_matches("::", await "%(%)><")
    tmux "send-keys Right"
    await "You won. Press q."
    tmux "send-keys q"
    await "You won on level 1 after 47 turns, with 85 points.*restored 0"
  end)

  for _, command in ipairs { "maze play --daily", "maze 60 60 --animate" } do
    it("Ctrl-C leaves it as it was: " .. command, function()
      start(command)
      await "█"
      tmux "send-keys C-c"
      assert.not_matches("█", await "restored 130")
      assert.equal("0 1\n", tmux "display -p '#{alternate_on} #{cursor_flag}'")
    end)
  end

  it("there is color, unless NO_COLOR is set", function()
    start "NO_COLOR= maze 4 3 -s 7 --solve; echo between; NO_COLOR=1 maze 4 3 -s 7 --solve"
    local colored, plain = await("restored 0", "-e"):match "^(.*)between(.*)$"
    assert.matches("\27%[38", colored)
    assert.matches("^[^\27]*•[^\27]*$", plain)
  end)

  it("a long job shows its progress", function()
    start "maze 5000 5000 -s 1 -a aldous_broder -o big.txt"
    await "carving%.%.%. %d+%%"
    tmux "send-keys C-c"
    await "restored 130"
  end)
end)
