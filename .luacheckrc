std = "min"
max_line_length = false -- stylua wraps all that can be wrapped
exclude_files = { "build" }
files["spec"] = { std = "+busted" }
files["tests"] = { std = "+busted" }
files["examples/love"] = { std = "luajit", globals = { "love" } }
files["tests/hosts/love_driver.lua"] = { globals = { "love" } }
files["examples/luanti"] = { std = "luajit", read_globals = { "minetest", "vector" }, globals = { "maze_garden" } }
files["tests/hosts/luanti_probe.lua"] = { read_globals = { "minetest", "vector", "maze_garden" } }
files["examples/host"] = { read_globals = { "maze", "on_frame" } }
