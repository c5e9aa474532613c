-- Physics alone, so that LÖVE needs no screen and no sound card.
function love.conf(config)
  for name in pairs(config.modules) do
    config.modules[name] = name == "physics"
  end
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end
