function love.conf(t)
  t.modules.audio, t.modules.sound, t.modules.joystick = false, false, false
end

-- The usual handler would show the error in the window and wait.
function love.errorhandler(message)
  print(debug.traceback(message))
  os.exit(1)
end
