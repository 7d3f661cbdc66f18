-- A level script for host.c, which gives it `maze` and `on_frame`, and reads the grid it returns.
local west, east = maze(4, 3, 7, on_frame), maze(4, 3, 8, on_frame)
return maze.join({ { west, east } }):grid()
