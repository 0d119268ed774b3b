-- Plays a fighter exported from Hitsmith. Plain Lua 5.1 and valid Luau: it calls no engine.
-- y grows downward. Set x, y (the feet), facing (1 right, -1 left) and scale yourself.
local Fighter = {}
Fighter.__index = Fighter

function Fighter.new(data)
  local self = setmetatable({ data = data, x = 0, y = 0, facing = 1, scale = 1, animations = {}, frozen = 0 }, Fighter)
  for _, animation in ipairs(data.animations) do
    self.animations[animation.name] = animation
  end
  self:play(data.idle)
  return self
end

-- Boxes overlap when they share a pixel. Touching edges miss.
function Fighter.overlaps(a, b)
  return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h
end

-- Starts an animation. The next step is its tick 1.
function Fighter:play(name)
  self.animation = self.animations[name] or error("no animation named " .. tostring(name))
  self.tick, self.frame, self.finished, self.running, self.struck = 0, 1, false, false, {}
  self.moveX, self.moveY, self.launches = 0, 0, {}
end

-- Hitstop: the next so many steps do nothing.
function Fighter:freeze(ticks)
  self.frozen = math.max(self.frozen, ticks)
end

local function share(distance, into, ticks)
  return (math.modf(distance * into / ticks)) - (math.modf(distance * (into - 1) / ticks))
end

-- Call once per fixed update. Afterwards moveX and moveY say how far to move on this tick, launches lists
-- the projectiles to create, and finished says that this was the last tick of an animation that does not loop.
function Fighter:step()
  self.moveX, self.moveY, self.launches, self.running = 0, 0, {}, false
  if self.frozen > 0 then
    self.frozen = self.frozen - 1
    return
  end
  local animation = self.animation
  if self.tick == animation.total and animation.loop then
    self.tick, self.struck = 0, {}
  end
  self.tick = math.min(self.tick + 1, animation.total + 1)
  self.finished = self.tick >= animation.total and not animation.loop
  if self.tick > animation.total then
    return
  end
  local into = self.tick
  self.frame, self.running = 1, true
  while into > animation.frames[self.frame].ticks do
    into = into - animation.frames[self.frame].ticks
    self.frame = self.frame + 1
  end
  local frame, across, scale = animation.frames[self.frame], self.facing * self.scale, self.scale
  self.moveX = share(frame.moveX, into, frame.ticks) * across
  self.moveY = share(frame.moveY, into, frame.ticks) * scale
  for i, shot in ipairs(into == 1 and frame.projectiles or {}) do
    self.launches[i] = {
      x = self.x + self.moveX + shot.x * across, y = self.y + self.moveY + shot.y * scale,
      vx = shot.vx * across, vy = shot.vy * scale, gravity = shot.gravity * scale, radius = shot.radius * scale,
      hit = self:hit(shot.hit), projectile = shot,
    }
  end
end

function Fighter:hit(id)
  for _, hit in ipairs(self.animation.hits) do
    if hit.id == id then
      return hit
    end
  end
  return nil
end

function Fighter:world(box)
  local left = self.facing > 0 and box.x or -box.x - box.w
  return {
    x = self.x + left * self.scale, y = self.y + box.y * self.scale, w = box.w * self.scale, h = box.h * self.scale,
    hit = box.hit, fields = box.fields,
  }
end

local function placed(self, boxes)
  local result = {}
  for i, box in ipairs(boxes) do
    result[i] = self:world(box)
  end
  return result
end

function Fighter:pushbox()
  return self:world(self.data.pushbox)
end

function Fighter:hurtboxes()
  return placed(self, self.animation.frames[self.frame].hurtboxes)
end

function Fighter:hitboxes()
  local playing = self.tick >= 1 and self.tick <= self.animation.total
  return placed(self, playing and self.animation.frames[self.frame].hitboxes or {})
end

-- A named point of this frame as x, y; nil if the frame has none of that name.
function Fighter:point(name)
  for _, point in ipairs(self.animation.frames[self.frame].points) do
    if point.name == name then
      return self.x + point.x * self.facing * self.scale, self.y + point.y * self.scale
    end
  end
  return nil
end

-- The new contacts of this tick, as { target, hit }. Each hit id strikes a target once per swing, and never its owner.
-- Ask every fighter before you apply any result, so that a tie is a trade.
function Fighter:contacts(targets)
  local found = {}
  for _, box in ipairs(self.running and self:hitboxes() or {}) do
    local struck = self.struck[box.hit] or {}
    self.struck[box.hit] = struck
    for _, target in ipairs(targets) do
      for _, hurtbox in ipairs(target ~= self and target:hurtboxes() or {}) do
        if not struck[target] and Fighter.overlaps(box, hurtbox) then
          struck[target] = true
          found[#found + 1] = { target = target, hit = self:hit(box.hit) }
        end
      end
    end
  end
  return found
end

return Fighter
