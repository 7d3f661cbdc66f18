-- busted, under the interpreter that runs this file; the bare command takes the system's default.
require "busted.runner" { standalone = false }
