local link = require("hitsmith_link").new("NAME/boxes.lua")

-- Call this in love.update, once your own code has moved the player and chosen its frame.
return function(player, enemies)
  player.frame = link:at(player.state, #player.quads[player.state], player.clock) or player.frame
  link:place(player.x, player.y, 0, player.facing, 1, player.originX, player.originY)
  for _, enemy in ipairs(enemies) do
    if link:touches(enemy) and not link:alreadyHit(enemy) then
      enemy.health = enemy.health - link:currentHit().damage
    end
  end
end
