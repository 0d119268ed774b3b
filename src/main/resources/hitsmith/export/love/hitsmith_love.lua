-- Draws a Hitsmith fighter with LÖVE.
local Painter = {}
Painter.__index = Painter

-- folder is where the fighter's images are.
function Painter.new(data, folder)
  local self = setmetatable({ images = {}, pages = {}, quads = {} }, Painter)
  local function page(name)
    if not self.pages[name] then
      self.pages[name] = love.graphics.newImage(folder .. "/" .. name .. ".png")
      self.pages[name]:setFilter("nearest", "nearest")
    end
    return self.pages[name]
  end
  for _, animation in ipairs(data.animations) do
    if animation.image ~= "" then
      self.images[animation] = page(animation.image)
      for _, frame in ipairs(animation.frames) do
        -- Large frames are trimmed, and may lie on any page.
        self.quads[frame] = love.graphics.newQuad(frame.sheetX, frame.sheetY, frame.trimWidth or animation.frameWidth,
          frame.trimHeight or animation.frameHeight, page(frame.page or animation.image):getDimensions())
      end
    end
  end
  return self
end

local function drawFrame(self, animation, frame, x, y, way, scale)
  if self.images[animation] then
    love.graphics.draw(self.pages[frame.page or animation.image], self.quads[frame], x, y, 0, way * scale, scale,
      animation.originX - (frame.trimX or 0), animation.originY - (frame.trimY or 0))
  end
end

-- Takes a Fighter, or a fighter of a Fight.
function Painter:draw(fighter)
  drawFrame(self, fighter.animation, fighter.animation.frames[fighter.frame], fighter.x, fighter.y - (fighter.z or 0),
    fighter.facing * (fighter.flip or 1) * fighter.data.artFacing, fighter.scale)
end

-- Takes one of a Fight's shots, whose owner is this painter's fighter.
-- The shot's circle is drawn if the shot has no animation, or if circle is true.
function Painter:drawShot(shot, circle)
  local data, drawn = shot.owner.data, false
  for _, animation in ipairs(data.animations) do
    if animation.name == shot.projectile.animation then
      local left = animation.loop and shot.age % animation.total or math.min(shot.age, animation.total - 1)
      for _, frame in ipairs(animation.frames) do
        left = left - frame.ticks
        if left < 0 and not drawn then
          drawFrame(self, animation, frame, shot.x, shot.y - shot.z, shot.facing * data.artFacing, 1)
          drawn = true
        end
      end
    end
  end
  if circle or not drawn then
    love.graphics.push("all")
    love.graphics.setColor(1, 0.3, 0.3)
    love.graphics.circle("line", shot.x, shot.y - shot.z, shot.radius)
    love.graphics.pop()
  end
end

local function outlineRound(box)
  local angle = math.atan2(box.y2 - box.y1, box.x2 - box.x1) + math.pi / 2
  local dx, dy = box.radius * math.cos(angle), box.radius * math.sin(angle)
  love.graphics.arc("line", "open", box.x1, box.y1, box.radius, angle, angle + math.pi)
  love.graphics.arc("line", "open", box.x2, box.y2, box.radius, angle - math.pi, angle)
  love.graphics.line(box.x1 + dx, box.y1 + dy, box.x2 + dx, box.y2 + dy)
  love.graphics.line(box.x1 - dx, box.y1 - dy, box.x2 - dx, box.y2 - dy)
end

local function outline(boxes, r, g, b)
  love.graphics.setColor(r, g, b)
  for _, box in ipairs(boxes) do
    if (box.radius or 0) > 0 then
      outlineRound(box)
    else
      love.graphics.rectangle("line", box.x + 0.5, box.y + 0.5, box.w - 1, box.h - 1)
    end
  end
end

function Painter:drawBoxes(fighter)
  love.graphics.push("all")
  love.graphics.translate(0, -(fighter.z or 0))
  outline({ fighter:pushbox() }, 0.95, 0.77, 0.09)
  outline(fighter:hurtboxes(), 0.24, 0.61, 1)
  outline(fighter:hitboxes(), 1, 0.3, 0.3)
  love.graphics.pop()
end

return Painter
