-- A projectile in a fight. Its position is calculated from its launch and its age. Read x, y, z, radius, age, owner and projectile.
local path = ...
local here = type(path) == "string" and path:gsub("hitsmith_%a+$", "") or "./"
local Fighter = require(here .. "hitsmith")
local Fine = require(here .. "hitsmith_fine")
local Strikes = require(here .. "hitsmith_strikes")

local FINE = Fine.PER_PIXEL

local max, min = math.max, math.min

local Shot = {}
Shot.__index = Shot

function Shot.new(id, owner, projectile, born)
  return setmetatable({
    id = id, owner = owner, projectile = projectile, radius = projectile.radius, born = born,
    hit = owner:hitOf(projectile.hit), move = owner.animation.name, swing = owner.swing, struck = Strikes.NONE,
    originX = owner.x, originY = owner.y, z = owner.z, facing = owner.facing * owner.flip,
  }, Shot)
end

local function finePlace(shot, age)
  local projectile = shot.projectile
  local x, y = projectile.x * FINE + projectile.vxFine * age, projectile.y * FINE
  if projectile.arrival == 0 then
    y = y + Fine.fallen(projectile.vyFine, projectile.gravityFine, age)
  else
    local arrival = projectile.arrival
    local function bend(gap, speed)
      return Fine.divide((gap * FINE - speed * arrival) * age * age, arrival * arrival)
    end
    x = x + bend(projectile.targetX - projectile.x, projectile.vxFine)
    y = y + projectile.vyFine * age + bend(projectile.targetY - projectile.y, projectile.vyFine)
  end
  return shot.originX * FINE + x * shot.facing, shot.originY * FINE + y
end

function Shot:flyTo(tick)
  self.age = tick - self.born
  self.fineX, self.fineY = finePlace(self, self.age)
  self.x, self.y = self.fineX / FINE, self.fineY / FINE
end

function Shot:isSpent(left, right)
  local projectile = self.projectile
  return self.age >= (projectile.arrival > 0 and min(projectile.life, projectile.arrival) or projectile.life)
    or (#self.struck > 0 and not projectile.pierce)
    or self.fineX <= left * FINE or self.fineX >= right * FINE
end

-- The target's hurtboxes that the projectile touches as it moves on this tick.
function Shot:touched(target)
  local x, y = finePlace(self, max(0, self.age - 1))
  local met = {}
  for _, box in ipairs(target:hurtboxes()) do
    if Fighter.sweeps(x, y, self.fineX, self.fineY, self.radius * FINE, box) then met[#met + 1] = box end
  end
  return met
end

-- The distance from where the projectile starts this tick to the bounds of the nearest hurtbox that it meets; nil if it meets none.
function Shot:reach(target)
  local x, y = finePlace(self, max(0, self.age - 1))
  local least
  for _, box in ipairs(self:touched(target)) do
    local distance = max(0, box.x * FINE - x, x - (box.x + box.w) * FINE) + max(0, box.y * FINE - y, y - (box.y + box.h) * FINE)
    least = min(least or distance, distance)
  end
  return least
end

function Shot:copy()
  local copy = setmetatable({}, Shot)
  for key, value in pairs(self) do copy[key] = value end
  return copy
end

return Shot
