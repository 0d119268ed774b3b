-- A whole fight between fighters exported from Hitsmith, by the same rules as its sandbox.
-- Plain Lua 5.1 and valid Luau: it calls no engine, and works in whole numbers, so every machine gets the same result.
-- Lengths are pixels of the art, with y down and the floor at 0. A "fine" value is in thousandths of a pixel.
local path = ...
local Fighter = require(type(path) == "string" and (path:gsub("_fight$", "")) or "./hitsmith")

local FINE = 1000
local NO_WALL = 2 ^ 30
local LONGEST_FLIGHT = 3600
local MOST_PASSES = 64
local NONE = {}

local abs, floor, max, min = math.abs, math.floor, math.max, math.min

-- Rounds toward zero, so that a mirrored fight gives the mirrored result.
local function div(a, b)
  return a < 0 and 0 - floor(-a / b) or floor(a / b)
end

local function sign(value)
  return value > 0 and 1 or value < 0 and -1 or 0
end

-- One tick's share of a distance.
local function share(distance, tick, ticks)
  return div(distance * tick, ticks) - div(distance * (tick - 1), ticks)
end

-- So many pixels in one of the eight directions.
local function along(dx, dy, pixels)
  local each = (dx == 0 or dy == 0) and pixels or sign(pixels) * floor((abs(pixels) * 707 + 500) / FINE)
  return dx * each, dy * each
end

local function fallen(down, gravity, ticks)
  return down * ticks + gravity * floor(ticks * (ticks + 1) / 2)
end

local function contains(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then return true end
  end
  return false
end

local function hitOf(animation, id)
  for _, hit in ipairs(animation.hits) do
    if hit.id == id then return hit end
  end
  return nil
end

local function copy(from, to)
  for key in pairs(to) do to[key] = nil end
  for key, value in pairs(from) do to[key] = value end
  return to
end

-- A swing or a shot remembers whom it has struck. The list is replaced, never changed, so saved states can share it.
local function mayStrike(struck, hit, target, tick)
  for _, earlier in ipairs(struck) do
    if earlier.hit == hit.id and earlier.target == target then
      return hit.rehit > 0 and tick - earlier.tick >= hit.rehit
    end
  end
  return true
end

local function having(struck, hit, target, tick)
  local all = { { hit = hit.id, target = target, tick = tick } }
  for _, earlier in ipairs(struck) do
    if earlier.hit ~= hit.id or earlier.target ~= target then all[#all + 1] = earlier end
  end
  return all
end

------------------------------------------------------------------------------------------------------------------------
-- One fighter in a fight. Read x, y, facing, animation, frame, state ("free", "move" or "stun"), damage, combo and
-- events. You may set x, y and facing between steps.
local Body = {}
Body.__index = Body

-- Takes new data, for tuning while the game runs. The fighter goes back to idle.
function Body:reload(data)
  Fighter.check(data)
  self.data, self.view, self.indexes = data, data.views[1], {}
  for index, animation in ipairs(data.animations) do
    self.indexes[animation.name] = index
    self.indexes[animation.moveName] = self.indexes[animation.moveName] or index
  end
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

-- Knocked down, and so beyond reach.
function Body:down()
  return self.knockdown > 0 and self.age > 0 and self.age >= self.lands and self.age <= self.lands + self.knockdown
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
  return placed(self, self:down() and NONE or self.pose.hurtboxes)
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

-- Hitboxes and projectiles count in a move, and in a free stance that loops.
function Body:armed()
  return self.state == "move" or (self.state == "free" and self.loops)
end

function Body:enter(state, stance, guard)
  self.state, self.stance, self.guard = state, stance, guard
  self.age, self.locked, self.walk, self.lands, self.knockdown = 0, 0, 0, 0, 0
end

-- Finds the animation, the tick within it and the frame that the state shows.
function Body:show()
  local stance, tick = self.stance, self.age
  if self:down() then
    stance, tick = "down", self.age - max(0, self.lands - 1)
  elseif self.age < self.lands then
    stance = "launched"
  end
  local clip = self.state == "move" and self.view.moves[self.move] or self.view.stances[stance]
  local animation = self.data.animations[clip.animation + 1]
  self.clip, self.animation, self.flip = clip, animation, clip.flip
  self.loops = animation.loop and not clip.still
  if self.state ~= "move" and (self.loops or stance == "idle" or stance == "walk") then
    tick = max(0, tick - 1) % (clip.still and animation.frames[1].ticks or animation.total) + 1
  end
  self.tick, self.frame, self.into = tick, 1, tick
  while not clip.still and self.frame < #animation.frames and self.into > animation.frames[self.frame].ticks do
    self.into, self.frame = self.into - animation.frames[self.frame].ticks, self.frame + 1
  end
  self.pose = animation.frames[self.frame]
end

function Body:cancelsInto(clip)
  for _, cancel in ipairs(self.state == "move" and self.pose.cancels or NONE) do
    local met = cancel.on == "always" or (self.hit and cancel.on ~= "block") or (self.blocked and cancel.on ~= "hit")
    if met and self.view.moves[cancel.move + 1].animation == clip.animation then return true end
  end
  return false
end

function Body:fly(groundX, groundY, down, from)
  self.flying, self.arcX, self.arcY, self.arcDown, self.arcFrom, self.arcAge = true, groundX, groundY, down, from, 0
end

function Body:landsBy(ticks)
  return self.arcFrom * FINE + fallen(self.arcDown, self.data.speeds.gravity, ticks) >= 0 or ticks >= LONGEST_FLIGHT
end

-- Seen from above, each direction has its own versions of the moves and stances.
function Body:aim(dx, dy)
  for _, view in ipairs(self.data.views) do
    if view.dx == sign(dx) * self.facing and view.dy == sign(dy) then self.view = view end
  end
end

function Body:beFree(input, walk)
  local guard = not self.flying and input.guard or "none"
  local low = guard == "low" or (input.crouch and guard ~= "high" and not self.data.above)
  local stance = low and "crouch" or walk ~= 0 and "walk" or "idle"
  if self.flying then
    local rising = self.arcDown + self.data.speeds.gravity * (self.arcAge + 1) < 0
    stance = (rising or not self.view.stances.fall.own) and "jump" or "fall"
  elseif guard ~= "none" then
    stance = low and "crouchBlock" or "block"
  end
  local age = self.state == "free" and self.stance == stance and self.age or 0
  self:enter("free", stance, guard)
  self.age, self.walk = age, stance == "walk" and walk or 0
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

-- One tick's travel and flight, with half of the pushback that is left.
function Body:travel()
  local above, speeds = self.data.above, self.data.speeds
  local forward, down
  if self.state == "move" then
    forward = share(self.pose.moveX * self.flip, self.into, self.pose.ticks)
    down = share(self.pose.moveY, self.into, self.pose.ticks)
  else
    forward, down = along(self.view.dx, self.view.dy, self.walk * share(speeds.walk, self.age, FINE))
    down = down + ((above or self.flying) and 0 or speeds.sink)
  end
  local leftX, leftY = div(self.slideX, 2), div(self.slideY, 2)
  self.x = self.x + self.facing * forward + self.slideX - leftX
  self.y = self.y + down + self.slideY - leftY
  self.slideX, self.slideY = leftX, leftY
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
    self.y = self.flying and self.arcFrom + div(fallen(self.arcDown, speeds.gravity, self.arcAge), FINE) or 0
  end
end

function Body:advance(input)
  local guard = input.guard or "none"
  assert(guard == "none" or guard == "high" or guard == "low" or guard == "any", "a guard is high, low or any")
  if self.state == "stun" and self.guard ~= "none" and guard ~= "none" and guard ~= self.guard then
    self.stance = guard == "low" and "crouchBlock" or guard == "high" and "block" or self.stance
    self.guard = guard
  end
  self.events, self.running = NONE, self.frozen == 0
  if not self.running then
    self.frozen = self.frozen - 1
    self:show()
    return
  end
  self:obey(input)
  self.age, self.locked = self.age + 1, max(0, self.locked - 1)
  self:show()
  local flew = self.flying
  self:travel()
  -- Landing ends a jump, and an air move with it.
  if flew and not self.flying and self.state ~= "stun" then
    self:enter("free", "idle", "none")
    self.age = 1
    self:show()
  end
  if self.tick == 1 then
    self.swing, self.struck, self.hit, self.blocked = self.swing + 1, NONE, false, false
  end
  if self.into == 1 and not self.clip.still then self.events = self.pose.events end
end

-- Whether a hit can touch this fighter at all, wherever it lands.
function Body:isOpenTo(hit, threat)
  local grabs = hit.guard == "throw"
  return not self:down() and not contains(self.pose.immune, grabs and "throw" or threat)
    and not (grabs and (self:airborne() or self.state == "stun"))
end

------------------------------------------------------------------------------------------------------------------------
-- Pushboxes. Every pair is judged before anyone moves, so order gives no one an edge.
local function part(fight, first, second, pushes)
  local a, b = first:pushbox(), second:pushbox()
  if not Fighter.overlaps(a, b) then return end
  local function push(body, dx, dy)
    pushes[#pushes + 1] = { body = body, dx = dx, dy = dy }
  end
  local order = (2 * b.x + b.w) - (2 * a.x + a.w)
  local firstOnLeft = order > 0
  if order == 0 then
    firstOnLeft = (first.facing > 0) ~= (first.facing == second.facing and first.y < second.y)
  end
  local left, right = firstOnLeft and a or b, firstOnLeft and b or a
  local depth = left.x + left.w - right.x
  local firstAbove = 2 * a.y + a.h <= 2 * b.y + b.h
  local height = firstAbove and a.y + a.h - b.y or b.y + b.h - a.y
  if fight.fighters[1].data.above and height < depth then
    push(firstAbove and first or second, 0, -div(height + 1, 2))
    push(firstAbove and second or first, 0, div(height + 1, 2))
  else
    push(firstOnLeft and first or second, right.x + right.w >= fight.right and -depth or -div(depth + 1, 2), 0)
    push(firstOnLeft and second or first, left.x <= fight.left and depth or div(depth + 1, 2), 0)
  end
end

local function separate(fight)
  for pass = 1, MOST_PASSES do
    local pushes = {}
    for _, body in ipairs(fight.fighters) do
      local box = body:pushbox()
      body.x = body.x + max(fight.left, min(fight.right - box.w, box.x)) - box.x
    end
    for i, first in ipairs(fight.fighters) do
      for j = i + 1, #fight.fighters do part(fight, first, fight.fighters[j], pushes) end
    end
    if #pushes == 0 or pass == MOST_PASSES then return end
    for _, push in ipairs(pushes) do
      push.body.x, push.body.y = push.body.x + push.dx, push.body.y + push.dy
    end
  end
end

------------------------------------------------------------------------------------------------------------------------
-- Projectiles. A shot's place follows from its launch and its age.
local function finePlace(shot, age)
  local projectile = shot.projectile
  local x, y = projectile.x * FINE + projectile.vxFine * age, projectile.y * FINE
  if projectile.arrival == 0 then
    y = y + fallen(projectile.vyFine, projectile.gravityFine, age)
  else
    local arrival = projectile.arrival
    local function bend(gap, speed)
      return div((gap * FINE - speed * arrival) * age * age, arrival * arrival)
    end
    x = x + bend(projectile.targetX - projectile.x, projectile.vxFine)
    y = y + projectile.vyFine * age + bend(projectile.targetY - projectile.y, projectile.vyFine)
  end
  return shot.originX * FINE + x * shot.facing, shot.originY * FINE + y
end

local function age(shot, tick)
  shot.age = tick - shot.born
  shot.fineX, shot.fineY = finePlace(shot, shot.age)
  shot.x, shot.y = shot.fineX / FINE, shot.fineY / FINE
end

local function launch(fight, body)
  for _, projectile in ipairs(body.into == 1 and body.pose.projectiles or NONE) do
    fight.launched = fight.launched + 1
    local shot = {
      id = fight.launched, owner = body, projectile = projectile, radius = projectile.radius, born = fight.tick,
      hit = hitOf(body.animation, projectile.hit), move = body.animation.name, swing = body.swing, struck = NONE,
      originX = body.x, originY = body.y, facing = body.facing * body.flip,
    }
    age(shot, fight.tick)
    fight.shots[#fight.shots + 1] = shot
  end
end

local function spent(fight, shot)
  local projectile = shot.projectile
  return shot.age >= (projectile.arrival > 0 and min(projectile.life, projectile.arrival) or projectile.life)
    or (#shot.struck > 0 and not projectile.pierce)
    or shot.fineX <= fight.left * FINE or shot.fineX >= fight.right * FINE
end

------------------------------------------------------------------------------------------------------------------------
-- Touches: every hit that reaches a fighter, found before any is applied.
local function meets(hitbox, target)
  for _, hurtbox in ipairs(target:hurtboxes()) do
    if Fighter.overlaps(hitbox, hurtbox) then return true end
  end
  return false
end

local function touchByHitboxes(fight, body, touches)
  local found = NONE
  for _, hitbox in ipairs(body:hitboxes()) do
    local hit = hitOf(body.animation, hitbox.hit)
    for _, target in ipairs(fight.fighters) do
      if target ~= body and mayStrike(found, hit, target, 0) and mayStrike(body.struck, hit, target, body.tick)
        and target:isOpenTo(hit, "strike") and meets(hitbox, target) then
        local pushX, pushY = body.clip.dx * body.facing, body.clip.dy
        local side = body.data.above and 0 or sign(target.x - body.x)
        found = having(found, hit, target, 0)
        touches[#touches + 1] = {
          by = body, target = target, hit = hit, move = body.animation.name, swing = body.swing,
          pushX = pushX, pushY = pushY, awayX = side ~= 0 and side or pushX, awayY = side ~= 0 and 0 or pushY,
        }
      end
    end
  end
end

-- From the start of this tick's path to the nearest bounds of a hurtbox that the shot meets; nil if it meets none.
local function reach(shot, target)
  local x, y = finePlace(shot, max(0, shot.age - 1))
  local least
  for _, box in ipairs(target:hurtboxes()) do
    if Fighter.sweeps(x, y, shot.fineX, shot.fineY, shot.radius * FINE, box) then
      local distance = max(0, box.x * FINE - x, x - (box.x + box.w) * FINE) + max(0, box.y * FINE - y, y - (box.y + box.h) * FINE)
      least = min(least or distance, distance)
    end
  end
  return least
end

local function touchByShot(fight, shot, touches)
  local nearest, targets = math.huge, {}
  for _, target in ipairs(fight.fighters) do
    local distance = target ~= shot.owner and mayStrike(shot.struck, shot.hit, target, shot.age)
      and target:isOpenTo(shot.hit, "projectile") and reach(shot, target)
    -- A shot that does not pierce ends on the first body along its path.
    distance = distance and (shot.projectile.pierce and 0 or distance)
    if distance and distance < nearest then nearest, targets = distance, {} end
    if distance == nearest then targets[#targets + 1] = target end
  end
  for _, target in ipairs(targets) do
    local above = target.data.above
    local pushX, pushY = (above and shot.projectile.dx or 1) * shot.facing, above and shot.projectile.dy or 0
    touches[#touches + 1] = {
      by = shot.owner, target = target, hit = shot.hit, move = shot.move, swing = shot.swing, shot = shot,
      pushX = pushX, pushY = pushY, awayX = pushX, awayY = pushY,
    }
  end
end

local function withoutDroppedThrows(touches)
  local struck, kept = {}, {}
  for _, touch in ipairs(touches) do
    struck[touch.target] = struck[touch.target] or touch.hit.guard ~= "throw"
  end
  for _, touch in ipairs(touches) do
    if touch.hit.guard ~= "throw" or touch.shot or not struck[touch.by] then kept[#kept + 1] = touch end
  end
  return kept
end

local function inOrder(a, b)
  if a.by ~= b.by then return a.by.index < b.by.index end
  if a.hit.id ~= b.hit.id then return a.hit.id < b.hit.id end
  if a.shot ~= b.shot then return (a.shot and a.shot.id or 0) < (b.shot and b.shot.id or 0) end
  return a.target.index < b.target.index
end

------------------------------------------------------------------------------------------------------------------------
-- An impact is what one tick's touches do to one fighter. They add up or take the most, so their order cannot matter.
local function newImpact(body)
  return { body = body, pushing = {}, hitstop = 0, hitstun = -1, blockstun = 0, knockdown = 0, slideX = 0, slideY = 0 }
end

local function take(impact, touch)
  local body, hit = impact.body, touch.hit
  local blocked = body.guard ~= "none" and hit.guard ~= "none" and hit.guard ~= "throw"
    and (hit.guard == "mid" or body.guard == "any" or body.guard == hit.guard)
  local armoured = not blocked and hit.guard ~= "throw" and body.state ~= "stun" and body.pose.armour
  local counter = body.state == "move" and body.age < body.animation.firstActive
  local damage = blocked and hit.chip or hit.damage
  body.damage, body.combo = body.damage + damage, body.combo + (blocked and 0 or 1)
  impact.hitstop = max(impact.hitstop, hit.hitstop)
  if blocked then
    impact.blockstun, impact.low = max(impact.blockstun, hit.blockstun), impact.low or hit.guard == "low"
  elseif not armoured then
    impact.hitstun = max(impact.hitstun, hit.hitstun + (counter and hit.counter or 0))
    impact.knockdown = max(impact.knockdown, hit.knockdown)
    if hit.launches then
      local x, y = along(touch.awayX, touch.awayY, hit.launchXFine)
      local before = impact.launch or { x = 0, y = 0, down = 0 }
      impact.launch = { x = before.x + x, y = before.y + y, down = before.down + hit.launchYFine }
    end
  end
  if not armoured then
    local x, y = along(touch.pushX, touch.pushY, hit.pushback)
    impact.slideX, impact.slideY, touch.push = impact.slideX + x, impact.slideY + y, x
    impact.pushing[#impact.pushing + 1] = touch
  end
  return {
    by = touch.by, target = body, hit = hit, move = touch.move, shot = touch.shot, blocked = blocked,
    armoured = armoured, damage = damage, combo = blocked and 0 or body.combo, counter = counter,
  }
end

local function stun(impact)
  local body, knockdown, lands = impact.body, impact.knockdown, 0
  local height = body.data.above and 0 or body.y
  if impact.launch then
    body:fly(impact.launch.x, impact.launch.y, impact.launch.down, height)
  elseif body.flying and body.state == "stun" then
    -- A juggle that does not launch leaves the flight, and what follows it, as they were.
    knockdown = max(knockdown, body.knockdown)
  elseif body.flying or (body:airborne() and (knockdown > 0 or body.data.speeds.ownGravity)) then
    body:fly(0, 0, 0, height)
  end
  if body.flying then
    repeat lands = lands + 1 until body:landsBy(body.arcAge + lands)
  end
  body:enter("stun", "hurt", "none")
  body.locked, body.lands, body.knockdown = max(impact.hitstun, lands + knockdown), lands, knockdown
end

-- The frame on screen stays as it was tested, so that this tick shows what touched.
local function settle(impact)
  local body = impact.body
  body.frozen = max(body.frozen, impact.hitstop)
  if #impact.pushing == 0 then return end
  if impact.launch then impact.slideX, impact.slideY = 0, 0 end
  body.slideX, body.slideY = impact.slideX, impact.slideY
  if impact.hitstun >= 0 then
    stun(impact)
  else
    body:enter("stun", impact.low and "crouchBlock" or body.stance, body.guard)
    body.locked = impact.blockstun
  end
end

-- Gives melee attackers the pushback that a wall will stop, each in proportion to its own.
local function recoil(fight, impact)
  local way, whole = sign(impact.slideX), 0
  if way == 0 then return end
  local reeling = setmetatable(copy(impact.body, {}), Body)
  reeling:show()
  local box = reeling:pushbox()
  local stopped = abs(impact.slideX) - max(0, way > 0 and fight.right - box.x - box.w or box.x - fight.left)
  for _, touch in ipairs(impact.pushing) do whole = whole + max(0, way * touch.push) end
  for _, touch in ipairs(stopped > 0 and impact.pushing or NONE) do
    if not touch.shot then touch.by.slideX = touch.by.slideX - way * div(stopped * max(0, way * touch.push), whole) end
  end
end

-- Tells the swing, and the shot, what they have done. Only a melee hit freezes its owner.
local function credit(fight, touch, blocked)
  local owner, shot = touch.by, touch.shot
  if owner.swing == touch.swing then
    owner.hit, owner.blocked = owner.hit or not blocked, owner.blocked or blocked
  end
  if shot then
    shot.struck = having(shot.struck, touch.hit, touch.target, shot.age)
  else
    owner.struck = having(owner.struck, touch.hit, touch.target, owner.tick)
    owner.frozen, fight.hitstop = max(owner.frozen, touch.hit.hitstop), max(fight.hitstop, touch.hit.hitstop)
  end
end

local function apply(fight, found)
  local touches, impacts, contacts = withoutDroppedThrows(found), {}, {}
  table.sort(touches, inOrder)
  for i, touch in ipairs(touches) do
    impacts[touch.target] = impacts[touch.target] or newImpact(touch.target)
    contacts[i] = take(impacts[touch.target], touch)
  end
  for _, impact in pairs(impacts) do settle(impact) end
  for _, impact in pairs(impacts) do recoil(fight, impact) end
  for i, touch in ipairs(touches) do credit(fight, touch, contacts[i].blocked) end
  return contacts
end

------------------------------------------------------------------------------------------------------------------------
-- Read tick (which leaves hitstop out), hitstop, fighters and shots. A shot has x, y, radius, age, owner and projectile.
local Fight = {}
Fight.__index = Fight

-- walls has left and right, the x of their inner faces. Leave them out for none.
function Fight.new(walls)
  return setmetatable({
    left = walls and walls.left or -NO_WALL, right = walls and walls.right or NO_WALL,
    tick = 0, hitstop = 0, launched = 0, fighters = {}, shots = {},
  }, Fight)
end

-- Adds a fighter with its feet at a whole x, facing 1 (right) or -1. Seen from above, give it a y too.
function Fight:add(data, x, facing, y)
  local body = setmetatable({
    index = #self.fighters + 1, x = x, y = y or 0, facing = facing or 1, scale = 1,
    slideX = 0, slideY = 0, frozen = 0, flying = false, damage = 0, combo = 0,
    swing = 0, struck = NONE, hit = false, blocked = false, events = NONE,
  }, Body)
  body:reload(data)
  self.fighters[body.index] = body
  return body
end

-- Call on every fixed update, hitstop included, with one input for each fighter in the order added. An input may have
--   move (a name), walk (-1 left, 1 right), jump, crouch, guard ("high", "low" or "any") and face (-1 or 1).
-- Seen from above, aimX and aimY point the fighter, and walk = 1 goes that way. What a fighter cannot do is ignored.
-- Returns this update's contacts: by, target, hit, move, shot, blocked, armoured, damage, combo and counter.
function Fight:step(inputs)
  local held, older, touches = self.hitstop > 0, self.launched, {}
  self.tick, self.hitstop = self.tick + (held and 0 or 1), max(0, self.hitstop - 1)
  for i, body in ipairs(self.fighters) do body:advance(inputs and inputs[i] or NONE) end
  separate(self)
  for _, shot in ipairs(self.shots) do age(shot, self.tick) end
  for _, body in ipairs(self.fighters) do
    if body.running and body:armed() then
      launch(self, body)
      touchByHitboxes(self, body, touches)
    end
  end
  for _, shot in ipairs(self.shots) do
    if not held or shot.id > older then touchByShot(self, shot, touches) end
  end
  local contacts = apply(self, touches)
  for i = #self.shots, 1, -1 do
    if spent(self, self.shots[i]) then table.remove(self.shots, i) end
  end
  return contacts
end

local function copies(list)
  local result = {}
  for i, item in ipairs(list) do result[i] = copy(item, {}) end
  return result
end

-- The whole state, for rollback. It can be loaded any number of times, into this fight.
function Fight:save()
  return {
    tick = self.tick, hitstop = self.hitstop, launched = self.launched,
    fighters = copies(self.fighters), shots = copies(self.shots),
  }
end

-- The fighters that add gave you stay the same objects. Any that were added since the save leave the fight.
function Fight:load(saved)
  self.tick, self.hitstop, self.launched, self.shots = saved.tick, saved.hitstop, saved.launched, copies(saved.shots)
  for i = #self.fighters, 1, -1 do
    self.fighters[i] = saved.fighters[i] and copy(saved.fighters[i], self.fighters[i])
  end
end

return Fight
