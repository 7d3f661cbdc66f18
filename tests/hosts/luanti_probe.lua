-- A mod that has maze_garden build a maze, prints the nodes that it then finds, and stops the server.
minetest.after(30, minetest.request_shutdown)
minetest.after(0, function()
  maze_garden.build(vector.new(-3, 10, 5), { width = 4, height = 3, seed = 7 }, function()
    local rows = {}
    for z = 5, 11 do
      local row = ""
      for x = -3, 5 do
        local ground, top =
          minetest.get_node(vector.new(x, 10, z)).name, minetest.get_node(vector.new(x, 13, z)).name
        row = row
          .. (ground == "maze_garden:path" and ({ air = 0, ["maze_garden:hedge"] = 1 })[top] or "?")
      end
      rows[#rows + 1] = row
    end
    print("nodes " .. table.concat(rows, "/"))
    minetest.request_shutdown()
  end)
end)
