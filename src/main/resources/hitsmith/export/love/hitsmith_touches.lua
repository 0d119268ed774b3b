-- Every hit that reaches a fighter on one update. All hits are found before any is applied, so two fighters who strike on the same tick both hit.
local path = ...
local here = type(path) == "string" and path:gsub("hitsmith_%a+$", "") or "./"
local Fighter = require(here .. "hitsmith")
local Fine = require(here .. "hitsmith_fine")
local Strikes = require(here .. "hitsmith_strikes")

local Touches = {}
Touches.__index = Touches

function Touches.new(targets)
  return setmetatable({ targets = targets, found = {} }, Touches)
end

-- The name of the first hurtbox that a hitbox touches; nil if it touches none.
local function firstTouched(hitbox, target)
  for _, hurtbox in ipairs(target:hurtboxes()) do
    if Fighter.overlaps(hitbox, hurtbox) then return hurtbox.name or "" end
  end
  return nil
end

function Touches:addHitboxes(body)
  local struck, pushX, pushY = body.struck, body.clip.dx * body.facing, body.clip.dy
  for _, hitbox in ipairs(body:hitboxes()) do
    local hit = body:hitOf(hitbox.hit)
    for _, target in ipairs(self.targets) do
      local hurtbox = target:isOpenTo(body, body.z, hit, "strike") and Strikes.allows(struck, hit, target, body.tick)
        and firstTouched(hitbox, target)
      if hurtbox then
        local side = body.data.above and 0 or Fine.sign(target.x - body.x)
        struck = Strikes.having(struck, hit, target, body.tick)
        self.found[#self.found + 1] = {
          by = body, target = target, hit = hit, hurtbox = hurtbox, move = body.animation.name, swing = body.swing,
          pushX = pushX, pushY = pushY, awayX = side ~= 0 and side or pushX, awayY = side ~= 0 and 0 or pushY,
        }
      end
    end
  end
end

function Touches:addShot(shot)
  local nearest, targets = math.huge, {}
  for _, target in ipairs(self.targets) do
    local distance = target:isOpenTo(shot.owner, shot.z, shot.hit, "projectile")
      and Strikes.allows(shot.struck, shot.hit, target, shot.age) and shot:reach(target)
    -- A shot that does not pierce ends on the first body along its path.
    distance = distance and (shot.projectile.pierce and 0 or distance)
    if distance and distance < nearest then nearest, targets = distance, {} end
    if distance == nearest then targets[#targets + 1] = target end
  end
  for _, target in ipairs(targets) do
    local above = target.data.above
    local pushX, pushY = (above and shot.projectile.dx or 1) * shot.facing, above and shot.projectile.dy or 0
    self.found[#self.found + 1] = {
      by = shot.owner, target = target, hit = shot.hit, move = shot.move, swing = shot.swing, shot = shot,
      hurtbox = shot:touched(target)[1].name or "",
      pushX = pushX, pushY = pushY, awayX = pushX, awayY = pushY,
    }
  end
end

local function inOrder(a, b)
  if a.by ~= b.by then return a.by.index < b.by.index end
  if a.hit.id ~= b.hit.id then return a.hit.id < b.hit.id end
  if a.shot ~= b.shot then return (a.shot and a.shot.id or 0) < (b.shot and b.shot.id or 0) end
  return a.target.index < b.target.index
end

-- The contacts to apply, in the order that Hitsmith's sandbox uses. A throw is dropped if the thrower was struck on the same update.
function Touches:thatCount()
  local struck, kept = {}, {}
  for _, touch in ipairs(self.found) do
    struck[touch.target] = struck[touch.target] or touch.hit.guard ~= "throw"
  end
  for _, touch in ipairs(self.found) do
    if touch.hit.guard ~= "throw" or touch.shot or not struck[touch.by] then kept[#kept + 1] = touch end
  end
  table.sort(kept, inOrder)
  return kept
end

return Touches
