-- One fighter in a fight. Read animation, frame, state ("free", "move", "stun" or "defeated"), team, invulnerable, damage, combo
-- and events. You may set x, y, z, facing and health between steps. Health is -1 for a fighter that is never defeated.
local path = ...
local here = type(path) == "string" and path:gsub("hitsmith_%a+$", "") or "./"
local Fighter = require(here .. "hitsmith")
local Fine = require(here .. "hitsmith_fine")
local Strikes = require(here .. "hitsmith_strikes")

local FINE = Fine.PER_PIXEL
local LONGEST_FLIGHT = 3600
local NONE = {}

local max, min, sign, share = math.max, math.min, Fine.sign, Fine.share

local Body = {}
Body.__index = Body

function Body.new(index, data)
  local self = setmetatable({
    index = index, team = 0, x = 0, y = 0, z = 0, facing = 1, scale = 1, frozen = 0, flying = false, invulnerable = 0,
    damage = 0, combo = 0, swing = 0, struck = Strikes.NONE, swingHit = false, swingBlocked = false, events = NONE,
  }, Body)
  self:push(0, 0, 0)
  self:reload(data)
  return self
end

-- Loads new data, for tuning while the game runs. The fighter goes back to idle, with all of its health.
function Body:reload(data)
  Fighter.check(data)
  self.data, self.view, self.indexes = data, data.views[1], {}
  for index, animation in ipairs(data.animations) do
    self.indexes[animation.name] = index
    self.indexes[animation.moveName] = self.indexes[animation.moveName] or index
  end
  self.health = data.health or -1
  self:enter("free", "idle", "none")
  self:show()
end

-- Whether the next step will obey any input.
function Body:canAct()
  return self.locked == 0 and self.frozen == 0
end

function Body:airborne()
  return self.flying or (self.y < 0 and not self.data.above)
end

-- Whether the fighter is lying knocked down, when nothing can hit it.
function Body:down()
  return self.knockdown > 0 and self.age > 0 and self.age >= self.lands and self.age <= self.lands + self.knockdown
end

function Body:defeated()
  return self.state == "defeated"
end

-- Whether the fighter's hitboxes and projectiles are in effect.
-- They are during a move, and during a looping stance while the fighter is free to act.
function Body:armed()
  return self.state == "move" or (self.state == "free" and self.loops)
end

local function placed(body, boxes, kind)
  local result = {}
  for _, box in ipairs(boxes) do
    if box.kind == kind then
      result[#result + 1] = Fighter.place(box, body.x, body.y, body.facing * body.flip, 1)
    end
  end
  return result
end

function Body:pushbox()
  local flip = self.pose.ownPushbox and self.flip or 1
  return Fighter.place(self.pose.pushbox, self.x, self.y, self.facing * flip, 1)
end

function Body:hurtboxes()
  return placed(self, (self:down() or self:defeated()) and NONE or self.pose.hurtboxes)
end

function Body:hitboxes()
  return placed(self, self:armed() and self.pose.hitboxes or NONE)
end

-- The boxes of one of your own kinds.
function Body:boxes(kind)
  return placed(self, self.pose.boxes, kind)
end

-- A named point of this frame as x, y; nil if the frame has none of that name.
function Body:point(name)
  for _, point in ipairs(self.pose.points) do
    if point.name == name then return self.x + point.x * self.facing * self.flip, self.y + point.y end
  end
  return nil
end

-- The hit with this id in the fighter's current animation.
function Body:hitOf(id)
  for _, hit in ipairs(self.animation.hits) do
    if hit.id == id then return hit end
  end
  return nil
end

-- Runs one update: the fighter obeys the input if it can, and then moves. ticked is false while hitstop pauses the fight's clock.
function Body:advance(input, ticked)
  local guard = input.guard or "none"
  assert(guard == "none" or guard == "high" or guard == "low" or guard == "any", "a guard is high, low or any")
  if self.state == "stun" and self.guard ~= "none" and guard ~= "none" and guard ~= self.guard then
    self.stance = guard == "low" and "crouchBlock" or guard == "high" and "block" or self.stance
    self.guard = guard
  end
  if ticked then self.invulnerable = max(0, self.invulnerable - 1) end
  self.events, self.running = NONE, self.frozen == 0
  if not self.running then
    self.frozen = self.frozen - 1
    self:show()
    return
  end
  self:obey(input)
  self.age = self.age + 1
  if not self:defeated() then self.locked = max(0, self.locked - 1) end
  self:show()
  local flew = self.flying
  self:travel()
  -- Landing ends a jump, and an air move with it.
  if flew and not self.flying and (self.state == "free" or self.state == "move") then
    self:enter("free", "idle", "none")
    self.age = 1
    self:show()
  end
  if self.tick == 1 then
    self.swing, self.struck, self.swingHit, self.swingBlocked = self.swing + 1, Strikes.NONE, false, false
  end
  if self.into == 1 and not self.clip.still then self.events = self.pose.events end
end

function Body:obey(input)
  local acts, above, speeds = self.locked == 0, self.data.above, self.data.speeds
  if acts and above then self:aim(input.aimX or 0, input.aimY or 0) end
  if acts and not self.flying and (input.face or 0) ~= 0 then self.facing = sign(input.face) end
  local index = input.move and (self.indexes[input.move] or error("no animation named " .. tostring(input.move)))
  local clip = index and self.view.moves[index]
  local animation = clip and self.data.animations[clip.animation + 1]
  local jump = self.view.stances.jump
  local walk = sign(input.walk or 0) * (above and 1 or self.facing)
  local starts = clip and (acts or self:cancelsInto(clip)) and (above or animation.air == self:airborne())
  local jumps = not starts and input.jump and not above and not self:airborne()
    and (acts or (jump.own and self:cancelsInto(jump)))
  local doing = starts and animation or (self.state == "move" and not acts and not jumps and self.animation)
  if jumps then
    self:fly(self.facing * walk * speeds.walk, 0, -speeds.jump, 0)
  elseif not self.flying and self:airborne() and (doing and doing.air or not doing and speeds.ownGravity) then
    self:fly(0, 0, 0, self.y)
  end
  if starts then
    self:enter("move", "idle", "none")
    self.move, self.locked = index, animation.total
  elseif acts or jumps then
    self:beFree(input, walk)
  end
  if acts then self.combo = 0 end
end

-- In a top-down game, each direction has its own versions of the moves and stances.
function Body:aim(dx, dy)
  for _, view in ipairs(self.data.views) do
    if view.dx == sign(dx) * self.facing and view.dy == sign(dy) then self.view = view end
  end
end

function Body:cancelsInto(clip)
  for _, cancel in ipairs(self.state == "move" and self.pose.cancels or NONE) do
    local met = cancel.on == "always" or (self.swingHit and cancel.on ~= "block") or (self.swingBlocked and cancel.on ~= "hit")
    if met and self.view.moves[cancel.move + 1].animation == clip.animation then return true end
  end
  return false
end

function Body:beFree(input, walk)
  local guard = not self.flying and input.guard or "none"
  local low = guard == "low" or (input.crouch and guard ~= "high" and not self.data.above)
  local further = self.data.speeds.walkZ and sign(input.walkZ or 0) or 0
  local stance = low and "crouch" or (walk ~= 0 or further ~= 0) and "walk" or "idle"
  if self.flying then
    local rising = self.arcDown + self.data.speeds.gravity * (self.arcAge + 1) < 0
    stance = (rising or not self.view.stances.fall.own) and "jump" or "fall"
  elseif guard ~= "none" then
    stance = low and "crouchBlock" or "block"
  end
  local age = self.state == "free" and self.stance == stance and self.age or 0
  self:enter("free", stance, guard)
  self.age = age
  if stance == "walk" then self.walk, self.walkZ = walk, further end
end

-- One tick's travel, pushback and flight.
function Body:travel()
  local above, speeds = self.data.above, self.data.speeds
  local forward, down
  if self.state == "move" then
    forward = share(self.pose.moveX * self.flip, self.into, self.pose.ticks)
    down = share(self.pose.moveY, self.into, self.pose.ticks)
  else
    local pace = Fine.perAxis(self.view.dx, self.view.dy, self.walk * share(speeds.walk, self.age, FINE))
    forward, down = self.view.dx * pace, self.view.dy * pace + ((above or self.flying) and 0 or speeds.sink)
  end
  self.x, self.y = self.x + self.facing * forward, self.y + down
  self.z = self.z + self.walkZ * share(speeds.walkZ or 0, self.age, FINE)
  self:slide()
  if not self.flying then
    self.y = above and self.y or min(0, self.y)
    return
  end
  self.arcFrom, self.arcAge = self.arcFrom + (above and 0 or down), self.arcAge + 1
  self.flying = not self:landsBy(self.arcAge)
  self.x = self.x + share(self.arcX, self.arcAge, FINE)
  if above then
    self.y = self.y + share(self.arcY, self.arcAge, FINE)
  else
    self.y = self.flying and self.arcFrom + Fine.divide(Fine.fallen(self.arcDown, speeds.gravity, self.arcAge), FINE) or 0
  end
end

-- Pushback slows evenly over its duration. If the duration is 0, the fighter moves half of the remaining distance on each tick.
function Body:slide()
  local evenly = self.pushTicks > 0
  self.pushAge = self.pushAge + 1
  local leftX = evenly and self.pushX - Fine.eased(self.pushX, self.pushAge, self.pushTicks) or Fine.divide(self.slideX, 2)
  local leftY = evenly and self.pushY - Fine.eased(self.pushY, self.pushAge, self.pushTicks) or Fine.divide(self.slideY, 2)
  self.x, self.y = self.x + self.slideX - leftX, self.y + self.slideY - leftY
  self.slideX, self.slideY = leftX, leftY
  if self.pushAge >= self.pushTicks then self:push(leftX, leftY, 0) end
end

-- Starts a pushback, in place of any other.
function Body:push(x, y, ticks)
  self.slideX, self.slideY, self.pushX, self.pushY, self.pushTicks, self.pushAge = x, y, x, y, ticks, 0
end

function Body:fly(groundX, groundY, down, from)
  self.flying, self.arcX, self.arcY, self.arcDown, self.arcFrom, self.arcAge = true, groundX, groundY, down, from, 0
end

function Body:landsBy(ticks)
  return self.arcFrom * FINE + Fine.fallen(self.arcDown, self.data.speeds.gravity, ticks) >= 0 or ticks >= LONGEST_FLIGHT
end

function Body:flightLeft()
  local ticks = self.flying and 1 or 0
  while self.flying and not self:landsBy(self.arcAge + ticks) do ticks = ticks + 1 end
  return ticks
end

function Body:enter(state, stance, guard)
  self.state, self.stance, self.guard = state, stance, guard
  self.age, self.locked, self.walk, self.walkZ, self.lands, self.knockdown = 0, 0, 0, 0, 0, 0
end

-- Finds the animation, the tick within it and the frame that the state shows.
function Body:show()
  local stance = self:down() and "down" or self.age < self.lands and "launched" or self.stance
  local tick = (stance == "down" or stance == "death") and self.age - max(0, self.lands - 1) or self.age
  local clip = self.state == "move" and self.view.moves[self.move] or self.view.stances[stance]
  local animation = self.data.animations[clip.animation + 1]
  self.clip, self.animation, self.flip = clip, animation, clip.flip
  self.loops = animation.loop and not clip.still
  if self.state ~= "move" and not self:defeated() and (self.loops or stance == "idle" or stance == "walk") then
    tick = max(0, tick - 1) % (clip.still and animation.frames[1].ticks or animation.total) + 1
  end
  self.tick, self.frame, self.into = tick, 1, tick
  while not clip.still and self.frame < #animation.frames and self.into > animation.frames[self.frame].ticks do
    self.into, self.frame = self.into - animation.frames[self.frame].ticks, self.frame + 1
  end
  self.pose = animation.frames[self.frame]
end

-- Whether a hit from a depth of z is allowed to strike this fighter. Whether the boxes overlap is tested separately.
function Body:isOpenTo(by, z, hit, threat)
  local grabs = hit.guard == "throw"
  if by == self or (by.team ~= 0 and by.team == self.team) or math.abs(self.z - z) > (hit.depth or 0) then return false end
  for _, immune in ipairs(self.pose.immune) do
    if immune == (grabs and "throw" or threat) then return false end
  end
  return not self:down() and not self:defeated() and self.invulnerable == 0
    and not (grabs and (self:airborne() or self.state == "stun"))
end

function Body:stun(impact)
  local height, knockdown = self.data.above and 0 or self.y, impact.knockdown
  if impact.launches then
    self:fly(impact.launchX, impact.launchY, impact.launchDown, height)
  elseif self.flying and self.state == "stun" then
    -- A hit that does not launch lets a stunned fighter continue its flight, and keeps the knockdown that was due on landing.
    knockdown = max(knockdown, self.knockdown)
  elseif self.flying or (self:airborne() and (knockdown > 0 or self.data.speeds.ownGravity)) then
    self:fly(0, 0, 0, height)
  end
  local lands = self:flightLeft()
  self:enter("stun", "hurt", "none")
  self.locked, self.lands, self.knockdown = max(impact.hitstun, lands + knockdown), lands, knockdown
end

function Body:blockstun(ticks, low)
  self:enter("stun", low and "crouchBlock" or self.stance, self.guard)
  self.locked = ticks
end

function Body:defeat()
  self:enter("defeated", "death", "none")
  self.locked, self.lands = 1, self:flightLeft()
end

function Body:copy()
  local copy = setmetatable({}, Body)
  copy:restore(self)
  return copy
end

-- A shallow copy is enough, because the values inside a fighter are replaced and never modified.
function Body:restore(saved)
  for key in pairs(self) do self[key] = nil end
  for key, value in pairs(saved) do self[key] = value end
end

return Body
