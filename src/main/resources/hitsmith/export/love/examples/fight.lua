local Fight, Painter, data = require("hitsmith_fight"), require("hitsmith_love"), require("NAME.data")
local fight = Fight.new({ left = -200, right = 200 }) -- walls; omit them for an open stage
local hero, foe = fight:add(data, 0, 1), fight:add(data, 50, -1) -- x and facing
local painter, owed = Painter.new(data, "NAME"), 0

function love.update(dt)
  owed = owed + math.min(dt, 0.25) * data.tickRate
  while owed >= 1 do
    owed = owed - 1
    local input = { move = love.keyboard.isDown("j") and "MOVE" or nil, jump = love.keyboard.isDown("up") }
    for _, contact in ipairs(fight:step({ input, { guard = "any" } })) do
      print(contact.move, contact.damage, contact.blocked)
    end
  end
end

function love.draw()
  love.graphics.translate(300, 300)
  painter:draw(hero)
  painter:draw(foe)
  painter:drawBoxes(hero)
end
