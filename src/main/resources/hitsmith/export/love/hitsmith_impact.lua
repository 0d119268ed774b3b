-- The combined effect of one update's contacts on one fighter. Each value is a sum or a maximum, so the order of the contacts does not matter.
local path = ...
local here = type(path) == "string" and path:gsub("hitsmith_%a+$", "") or "./"
local Fine = require(here .. "hitsmith_fine")

local max = math.max

local Impact = {}
Impact.__index = Impact

-- An impact's hitstun stays below 0 until a hit lands that is neither blocked nor absorbed by armour.
function Impact.new(body)
  return setmetatable({
    body = body, pushing = {}, hitstop = 0, hitstun = -1, blockstun = 0, knockdown = 0, low = false,
    slideX = 0, slideY = 0, slideTicks = 0, launches = false, launchX = 0, launchY = 0, launchDown = 0,
  }, Impact)
end

local function pushback(contact)
  return Fine.perAxis(contact.pushX, contact.pushY, contact.hit.pushback)
end

-- Works out whether a contact is blocked, armoured or a counter hit, applies its damage, and stores the results in the contact.
function Impact:take(contact)
  local body, hit = self.body, contact.hit
  contact.blocked = body.guard ~= "none" and hit.guard ~= "none" and hit.guard ~= "throw"
    and (hit.guard == "mid" or body.guard == "any" or body.guard == hit.guard)
  contact.armoured = not contact.blocked and hit.guard ~= "throw" and body.state ~= "stun" and body.pose.armour
  contact.counter = body.state == "move" and body.age < body.animation.firstActive
  contact.damage, contact.combo = contact.blocked and hit.chip or hit.damage, 0
  body.damage = body.damage + contact.damage
  if body.health > 0 then body.health = max(0, body.health - contact.damage) end
  contact.health = body.health
  if not contact.blocked then
    body.combo = body.combo + 1
    contact.combo = body.combo
    -- The extra 1 covers the rest of the current tick.
    if body.data.invulnerableAfterHit then body.invulnerable = body.data.invulnerableAfterHit + 1 end
  end
  self.hitstop = max(self.hitstop, hit.hitstop)
  if contact.armoured then return end
  if contact.blocked then
    self.blockstun, self.low = max(self.blockstun, hit.blockstun), self.low or hit.guard == "low"
  else
    self:hurt(contact)
  end
  self.slideX, self.slideY = self.slideX + contact.pushX * pushback(contact), self.slideY + contact.pushY * pushback(contact)
  self.slideTicks = max(self.slideTicks, hit.pushbackTicks or 0)
  self.pushing[#self.pushing + 1] = contact
end

function Impact:hurt(contact)
  local hit = contact.hit
  self.hitstun = max(self.hitstun, hit.hitstun + (contact.counter and hit.counter or 0))
  self.knockdown = max(self.knockdown, hit.knockdown)
  if not hit.launches then return end
  local speed = Fine.perAxis(contact.awayX, contact.awayY, hit.launchXFine)
  self.launches, self.launchDown = true, self.launchDown + hit.launchYFine
  self.launchX, self.launchY = self.launchX + contact.awayX * speed, self.launchY + contact.awayY * speed
end

-- Applies the combined effect. The fighter keeps its current frame for this update, so that the screen shows the boxes that touched.
function Impact:settle()
  local body = self.body
  body.frozen = max(body.frozen, self.hitstop)
  if #self.pushing > 0 then
    if self.launches then self.slideX, self.slideY, self.slideTicks = 0, 0, 0 end
    body:push(self.slideX, self.slideY, self.slideTicks)
    if self.hitstun < 0 then body:blockstun(self.blockstun, self.low) else body:stun(self) end
  end
  if body.health == 0 and not body:defeated() then body:defeat() end
end

-- When a wall will stop the target's pushback, the melee attackers are pushed back by the remainder.
-- Each takes a share in proportion to the pushback that it dealt.
function Impact:recoil(left, right)
  local way, whole = Fine.sign(self.slideX), 0
  if way == 0 then return end
  local reeling = self.body:copy()
  reeling:show()
  local box = reeling:pushbox()
  local stopped = math.abs(self.slideX) - max(0, way > 0 and right - box.x - box.w or box.x - left)
  if stopped <= 0 then return end
  local function toward(contact)
    return max(0, way * contact.pushX * pushback(contact))
  end
  for _, contact in ipairs(self.pushing) do whole = whole + toward(contact) end
  for _, contact in ipairs(self.pushing) do
    local by = contact.by
    if not contact.shot then
      by:push(by.slideX - way * Fine.divide(stopped * toward(contact), whole), by.slideY, max(by.pushTicks, self.slideTicks))
    end
  end
end

return Impact
