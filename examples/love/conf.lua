function love.conf(settings)
  settings.identity = "maze-example"
  settings.window.title, settings.window.width, settings.window.height = "maze", 784, 560
  settings.modules.audio = false
end
