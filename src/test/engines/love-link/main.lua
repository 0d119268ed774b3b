-- A small game that was written without Hitsmith, with the README's function added.
local update = require("example")
local Link = require("hitsmith_link")

local function arrive(length)
  local file = io.open("hero/boxes.lua", "wb")
  file:write(love.filesystem.read("next"):sub(1, length))
  file:close()
  love.timer.sleep(0.3)
end

local watcher = Link.new("hero/boxes.lua")
watcher.onEvent = function(name) print("event " .. name) end

local function swing(facing)
  local player = { state = "attack", quads = { attack = { 1, 2, 3, 4, 5 } }, clock = 0, x = 50, y = 100, facing = facing, originX = 27, originY = 56 }
  local enemies = { { x = 77.5, y = 50, w = 5, h = 50, health = 0 }, { x = 78, y = 50, w = 5, h = 50, health = 0 } }
  local holds, box, offset = {}, nil, nil
  while not select(2, watcher:at("attack", 5, player.clock)) do
    player.frame = math.floor(player.clock * 10) % 5 + 1
    update(player, enemies)
    watcher:place(100, 200, 0, 2 * facing, 2, 27, 56)
    watcher:draw()
    offset = box and offset or { watcher:offset() }
    box = box or watcher:boxes("hitboxes")[1]
    if #holds == 0 or holds[#holds].frame ~= player.frame then holds[#holds + 1] = { frame = player.frame, ticks = 0 } end
    holds[#holds].ticks = holds[#holds].ticks + 1
    player.clock = player.clock + 1 / 60
  end
  for i, hold in ipairs(holds) do holds[i] = (hold.frame - 1) .. "x" .. hold.ticks end
  print(("heads %d of %d"):format(#watcher:boxes("hurtboxes", "head"), #watcher:boxes("hurtboxes")))
  print(("holds %s, box %.0f,%.0f,%.0f,%.0f, offset %.0f,%.0f, damage %d %d"):format(table.concat(holds, " "), box.x, box.y, box.w, box.h, offset[1], offset[2], -enemies[1].health, -enemies[2].health))
end

swing(1)
arrive(900)
swing(-1)
arrive(-1)
swing(-1)

-- It has the fields of one of anim8's animations, which is not installed here.
local animation = { frames = { "a", "b", "c", "d", "e" }, position = 3, timer = 0.2, flippedH = true }
watcher:anim8("attack", animation)
watcher:place(26, 88, 0, 2, 2)
print(("anim8 %s %.2f %.0f"):format(table.concat(animation.frames), animation.totalDuration * 60, watcher:boxes("hitboxes")[1].x))
os.exit(0)
