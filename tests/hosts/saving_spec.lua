-- Saving as Linux sees it: the order of system calls, failures of each, owners and attributes.
local help = require "spec.support.help"
local scratch = require "tests.scratch"

local run = scratch.run
local TEXT = "#.\n"
local SAVE = "lua5.4 save.lua "
local IS_ROOT = help.run "id -u" == "0\n"
local NOBODY = "setpriv --reuid=65534 --regid=65534 --clear-groups "

-- Root may write anything, so it plays an ordinary user where permissions should bite.
local AS_USER = IS_ROOT and NOBODY or ""

local function it_as_root(name, test)
  if IS_ROOT then return it(name, test) end
  pending(name .. " (this needs root)")
end

before_each(function()
  scratch.open()
  help.write(
    scratch.path "save.lua",
    [[io.write(arg[2] or "")
      local _, reason = require("maze").save({ { 1, 0 } }, arg[1], { format = "text" })
      io.write(reason or "")]]
  )
  run 'cp "$ROOT/build/lua5.4/maze.so" . && chmod 755 . && chmod 644 * && mkdir -m 777 d'
end)
after_each(scratch.close)

describe("the system calls of a save", function()
  -- Gives the names of the calls in order, from the making of the temporary file, and their text.
  local function traced()
    run(
      "strace -o log -e trace=openat,write,fchmod,fsync,/rename,ftruncate,unlinkat "
        .. SAVE
        .. "d/a"
    )
    local log = help.read(scratch.path "log"):match 'openat%(%d+, "%.maze.*'
    local names = {}
    for name in ("\n" .. log):gmatch "\n(%l+)" do
      names[#names + 1] = name
    end
    return table.concat(names, " "), log
  end

  -- Makes the nth call of a kind fail with an error, and gives the reason that save gives.
  local function failing(call, nth, error_name)
    local fault = ("-e inject=%s:error=%s:when=%d "):format(call, error_name, nth)
    return run("strace -o log " .. fault .. SAVE .. "d/a")
  end

  it(
    "make a private file exclusively, and sync it before the rename and the folder after",
    function()
      run "echo old >d/a && chmod 640 d/a"
      local names, log = traced()
      assert.equal("openat write fchmod fsync renameat fsync", names)
      assert.matches("^[^\n]*O_CREAT|O_EXCL[^\n]*, 0600%)", log)
    end
  )

  it("sync the copy and its folder before a file with hard links is touched", function()
    run "echo older >d/a && ln d/a d/b"
    assert.equal("openat write fsync fsync write ftruncate fsync unlinkat fsync", (traced()))
  end)

  it("leave the old file and no other when one of them fails", function()
    run "echo old >d/a"
    assert.equal("d/a: No space left on device", failing("write", 1, "ENOSPC"))
    assert.equal("d/a: Input/output error", failing("fsync", 1, "EIO"))
    assert.equal("d/a: Input/output error", failing("/rename", 1, "EIO"))
    assert.equal("old\na\n", run "cat d/a && ls -A d")
  end)

  it("leave a file with hard links as it was when the disk has no room for it to grow", function()
    run "printf x >d/a && ln d/a d/b"
    assert.equal("d/a: No space left on device", failing("write", 2, "ENOSPC"))
    assert.equal("d/a: No space left on device", failing("fsync", 3, "ENOSPC"))
    assert.equal("xa\nb\n", run "cat d/a && ls -A d")
  end)

  it("keep the copy, and name it, when overwriting fails", function()
    run "echo older >d/a && ln d/a d/b"
    local copy =
      failing("write", 2, "EIO"):match "^d/a: Input/output error; the new content is in (.*)"
    assert.equal(TEXT .. "600\n", run(("cat %s && stat -c %%a %s"):format(copy, copy)))
  end)

  it("overwrite a file that is a mount point", function()
    run "echo old >d/a"
    assert.equal("", failing("/rename", 1, "EBUSY"))
    assert.equal(TEXT .. "a\n", run "cat d/a && ls -A d")
  end)
end)

describe("permissions", function()
  it("keep the access control list and the extended attributes", function()
    run "echo old >d/a && chmod 600 d/a && setfacl -m u:1234:r d/a && setfattr -n user.note -v hi d/a"
    local before = run "getfattr -d -m - d/a && stat -c %a d/a"
    local inode = run "stat -c %i d/a"
    assert.equal(TEXT, run(SAVE .. "d/a && cat d/a"))
    assert.equal(before, run "getfattr -d -m - d/a && stat -c %a d/a")
    assert.not_equal(inode, run "stat -c %i d/a")
  end)

  it("keep an attribute that is too long to copy", function()
    run "echo old >d/a && setfattr -n user.note -v hi d/a"
    run("strace -o log -e inject=flistxattr:error=ERANGE " .. SAVE .. "d/a")
    assert.equal(TEXT .. "hi", run "cat d/a && getfattr --only-values -n user.note d/a")
  end)

  it("take the folder's default list only for a new file", function()
    run "echo old >d/old && chmod 640 d/old && setfacl -d -m u:1234:r d"
    run(SAVE .. "d/old && " .. SAVE .. "d/new")
    assert.equal("user::rw-\ngroup::r--\nother::---\n\n", run "getfacl -c d/old")
    assert.matches("user:1234:r", run "getfacl -cn d/new")
  end)

  it("refuse a read-only file, and a read-only folder", function()
    run(AS_USER .. "sh -c 'echo old >d/a && chmod 444 d/a'")
    assert.equal("d/a: Permission denied", run(AS_USER .. SAVE .. "d/a"))
    run "chmod 644 d/a && chmod 555 d"
    assert.equal("d/a: Permission denied", run(AS_USER .. SAVE .. "d/a"))
    assert.equal("d/b: Permission denied", run(AS_USER .. SAVE .. "d/b"))
    assert.equal("old\na\n", run "chmod 755 d && cat d/a && ls -A d")
  end)

  it("allow a file that can't be read, in a folder that can't be listed", function()
    run(AS_USER .. "sh -c 'echo old >d/a && chmod 200 d/a' && chmod 333 d")
    assert.equal("200\n", run(AS_USER .. SAVE .. "d/a && stat -c %a d/a"))
    assert.equal(TEXT .. "a\n", run "chmod 755 d && chmod 600 d/a && cat d/a && ls -A d")
  end)

  it_as_root("keep the owner and the group, whoever saves", function()
    for _, saver in ipairs { "", NOBODY } do
      for _, owner in ipairs { "1234:5678", "65534:5678" } do
        run("echo old >d/a && chmod 666 d/a && chown " .. owner .. " d/a")
        assert.equal(TEXT .. "a\n", run(saver .. SAVE .. "d/a && cat d/a && ls -A d"))
        assert.equal(owner .. " 666\n", run "stat -c '%u:%g %a' d/a")
      end
    end
  end)
end)

describe("streams", function()
  it("include the names under /proc, also another process's", function()
    for _, name in ipairs { "/proc/self/fd/1", "/proc/thread-self/fd/1", "/proc/$$/fd/1" } do
      run(("echo old >log && sh -c '%s %s before; true' >>log"):format(SAVE, name))
      assert.equal("old\nbefore" .. TEXT, help.read(scratch.path "log"))
    end
  end)

  it("include a terminal", function()
    for _, name in ipairs { "/dev/stdout", "/dev/tty" } do
      local command = ("script -qec '%s %s before' /dev/null </dev/null"):format(SAVE, name)
      assert.equal("before#.\r\n", run(command))
    end
  end)

  it("include a socket, even one that doesn't block and is full", function()
    help.write(
      scratch.path "socket.pl",
      [[use Fcntl; use Socket;
        socketpair(my $ours, my $theirs, AF_UNIX, SOCK_STREAM, 0) or die;
        fcntl($theirs, F_SETFL, O_NONBLOCK) or die;
        if (!fork) { open(STDOUT, ">&", $theirs); exec @ARGV; }
        close $theirs;
        sleep 1;
        print while <$ours>;]]
    )
    local script =
      'local maze = require "maze" maze.save(maze(500, 500), "/dev/stdout", { format = "text" })'
    assert.equal(1001 * 1002, #run(("perl socket.pl lua5.4 -e '%s'"):format(script)))
  end)

  it("include devices", function()
    assert.equal("", run(AS_USER .. SAVE .. "/dev/null"))
    assert.equal("/dev/full: No space left on device", run(AS_USER .. SAVE .. "/dev/full"))
  end)
end)
