-- Plays a fighter exported from Hitsmith. Plain Lua 5.1 and valid Luau: it calls no engine.
-- y grows downward. Set x, y (the feet), facing (1 right, -1 left) and scale yourself.
local Fighter = {}
Fighter.__index = Fighter

local FINE = 1000

-- Data from Hitsmith's first release also says version 1, but has no views, so both are checked.
function Fighter.check(data)
  if data.version ~= 1 or not data.views then
    error("Hitsmith: this fighter was exported by another release than these scripts. Export every fighter again, and let that replace the scripts.")
  end
end

function Fighter.new(data)
  local self = setmetatable({ x = 0, y = 0, facing = 1, flip = 1, scale = 1, frozen = 0 }, Fighter)
  self:reload(data)
  return self
end

-- Loads new data, for tuning while the game runs. The current animation continues from the same tick if the new data still has that animation.
function Fighter:reload(data)
  Fighter.check(data)
  local name, tick, struck = self.animation and self.animation.name, self.tick, self.struck
  self.data, self.animations, self.indexes = data, {}, {}
  for index, animation in ipairs(data.animations) do
    self.animations[animation.name], self.indexes[animation.name] = animation, index
    local move = animation.moveName
    self.indexes[move] = self.indexes[move] or index
  end
  if self.animations[name] then
    self.animation, self.struck = self.animations[name], struck
    self.tick = math.min(tick, self.animation.total + (self.animation.loop and 0 or 1))
    self:seek(math.min(self.tick, self.animation.total))
  else
    self:play(data.idle)
  end
end

-- Whether a / b < c / d. The products would be too large to be exact.
local function below(a, b, c, d)
  while true do
    local r, s = math.fmod(a, b), math.fmod(c, d)
    local p, q = (a - r) / b, (c - s) / d
    if p ~= q then return p < q end
    if r == 0 or s == 0 then return s > 0 end
    a, b, c, d = d, s, b, r
  end
end

local function near(dx, dy, reach)
  return dx * dx + dy * dy < reach * reach
end

-- Which side of a line { x1, y1, x2, y2 } a point is on, and how far.
local function side(line, x, y)
  return (line[3] - line[1]) * (y - line[2]) - (line[4] - line[2]) * (x - line[1])
end

local function passesPoint(line, x, y, reach)
  local dx, dy = line[3] - line[1], line[4] - line[2]
  local along, length = dx * (x - line[1]) + dy * (y - line[2]), dx * dx + dy * dy
  if along <= 0 then return near(x - line[1], y - line[2], reach) end
  if along >= length then return near(x - line[3], y - line[4], reach) end
  local off = math.abs(side(line, x, y))
  return off == 0 or below(off, reach * reach, length, off)
end

local function parts(a, b)
  return side(a, b[1], b[2]) * side(a, b[3], b[4]) < 0
end

local function passes(a, b, reach)
  return passesPoint(a, b[1], b[2], reach) or passesPoint(a, b[3], b[4], reach)
    or passesPoint(b, a[1], a[2], reach) or passesPoint(b, a[3], a[4], reach) or (parts(a, b) and parts(b, a))
end

local function fine(value)
  return math.floor(value * FINE + 0.5)
end

local function isRound(box)
  return (box.radius or 0) > 0
end

-- Whether a circle meets a box anywhere along a straight path. The path and the radius are in thousandths of a pixel.
function Fighter.sweeps(x1, y1, x2, y2, radius, box)
  local left, top, right, bottom = fine(box.x), fine(box.y), fine(box.x + box.w), fine(box.y + box.h)
  if math.max(x1, x2) + radius <= left or math.min(x1, x2) - radius >= right
    or math.max(y1, y2) + radius <= top or math.min(y1, y2) - radius >= bottom then
    return false
  end
  local path = { x1, y1, x2, y2 }
  if isRound(box) then
    return passes(path, { fine(box.x1), fine(box.y1), fine(box.x2), fine(box.y2) }, radius + fine(box.radius))
  end
  local function touches(x, y)
    return near(math.max(0, left - x, x - right), math.max(0, top - y, y - bottom), radius)
  end
  -- With both ends clear, the path can only pass close by a corner or cross the box, and so cross a diagonal.
  return touches(x1, y1) or touches(x2, y2)
    or passes(path, { left, top, right, bottom }, radius) or passes(path, { left, bottom, right, top }, radius)
end

-- Whether two boxes overlap. Edges that only touch do not count. A round one has a radius about the line from x1, y1 to x2, y2.
function Fighter.overlaps(a, b)
  if isRound(a) then return Fighter.sweeps(fine(a.x1), fine(a.y1), fine(a.x2), fine(a.y2), fine(a.radius), b) end
  if isRound(b) then return Fighter.overlaps(b, a) end
  return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h
end

-- Places a box from the fighter's data in the world, with the fighter's feet at x, y. The box is mirrored if way is -1.
function Fighter.place(box, x, y, way, scale)
  local result = {
    x = x + (way > 0 and box.x or -box.x - box.w) * scale, y = y + box.y * scale, w = box.w * scale, h = box.h * scale,
    radius = (box.radius or 0) * scale, hit = box.hit, kind = box.kind, name = box.name, fields = box.fields,
  }
  if isRound(box) then
    result.x1, result.y1 = x + box.x1 * way * scale, y + box.y1 * scale
    result.x2, result.y2 = x + box.x2 * way * scale, y + box.y2 * scale
  end
  return result
end

-- For a top-down fighter: from now on, play chooses the version of each move that is closest to this direction. dx and dy are -1, 0 or 1.
function Fighter:aim(dx, dy)
  if dx ~= 0 or dy ~= 0 then self.aimX, self.aimY = dx, dy end
end

-- Starts an animation. The next step is its tick 1.
function Fighter:play(name)
  local index = self.indexes[name] or error("no animation named " .. tostring(name))
  self.flip = 1
  for _, view in ipairs(self.data.above and self.aimX and self.data.views or {}) do
    if view.dx == self.aimX * self.facing and view.dy == self.aimY then
      index, self.flip = view.moves[index].animation + 1, view.moves[index].flip
    end
  end
  self.animation = self.data.animations[index]
  self.tick, self.frame, self.finished, self.running, self.struck = 0, 1, false, false, {}
  self.moveX, self.moveY, self.launches, self.events = 0, 0, {}, {}
end

-- Freezes the fighter for hitstop: the given number of steps will do nothing.
function Fighter:freeze(ticks)
  self.frozen = math.max(self.frozen, ticks)
end

local function share(distance, into, ticks)
  return (math.modf(distance * into / ticks)) - (math.modf(distance * (into - 1) / ticks))
end

-- Shows the frame of a tick, and returns how far into that frame the tick is.
function Fighter:seek(tick)
  local into, frames = tick, self.animation.frames
  self.frame = 1
  while into > frames[self.frame].ticks do
    into, self.frame = into - frames[self.frame].ticks, self.frame + 1
  end
  return into
end

-- Call once per fixed update. Afterwards moveX and moveY say how far to move on this tick, launches and events list the projectiles to create
-- and the frame events that fire, and finished is true once an animation that does not loop has played its last tick.
function Fighter:step()
  self.moveX, self.moveY, self.launches, self.events, self.running = 0, 0, {}, {}, false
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
  local into = self:seek(self.tick)
  local frame, across, scale = animation.frames[self.frame], self.facing * self.flip * self.scale, self.scale
  self.running, self.events = true, into == 1 and frame.events or {}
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
  return Fighter.place(box, self.x, self.y, self.facing * self.flip, self.scale)
end

local function placed(self, boxes, kind)
  local result = {}
  for _, box in ipairs(boxes) do
    if box.kind == kind then result[#result + 1] = self:world(box) end
  end
  return result
end

function Fighter:pushbox()
  local frame = self.animation.frames[self.frame]
  return Fighter.place(frame.pushbox, self.x, self.y, self.facing * (frame.ownPushbox and self.flip or 1), self.scale)
end

-- The boxes of one of your own kinds.
function Fighter:boxes(kind)
  return placed(self, self.animation.frames[self.frame].boxes, kind)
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
      return self.x + point.x * self.facing * self.flip * self.scale, self.y + point.y * self.scale
    end
  end
  return nil
end

-- The new contacts of this tick, as { target, hit, hurtbox }.
-- Each hit id strikes a target once each time the animation plays, and never strikes the attacker.
-- Get every fighter's contacts before you apply any, so that two fighters who strike on the same tick both hit.
function Fighter:contacts(targets)
  local found = {}
  for _, box in ipairs(self.running and self:hitboxes() or {}) do
    local struck = self.struck[box.hit] or {}
    self.struck[box.hit] = struck
    for _, target in ipairs(targets) do
      for _, hurtbox in ipairs(target ~= self and target:hurtboxes() or {}) do
        if not struck[target] and Fighter.overlaps(box, hurtbox) then
          struck[target] = true
          found[#found + 1] = { target = target, hit = self:hit(box.hit), hurtbox = hurtbox.name or "" }
        end
      end
    end
  end
  return found
end

return Fighter
