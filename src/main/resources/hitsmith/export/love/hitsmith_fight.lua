-- A whole fight between fighters exported from Hitsmith, by the same rules as its sandbox.
-- Plain Lua 5.1 and valid Luau: it calls no engine, and works in whole numbers, so every machine gets the same result.
-- Lengths are pixels of the art, with y down and the floor at 0. A "fine" value is in thousandths of a pixel.
local path = ...
local here = type(path) == "string" and path:gsub("hitsmith_%a+$", "") or "./"
local Body = require(here .. "hitsmith_body")
local Impact = require(here .. "hitsmith_impact")
local Pushboxes = require(here .. "hitsmith_pushboxes")
local Shot = require(here .. "hitsmith_shot")
local Strikes = require(here .. "hitsmith_strikes")
local Touches = require(here .. "hitsmith_touches")

local NO_WALL = 2 ^ 30
local NOTHING = {}

-- Read tick (which does not advance during hitstop), hitstop, fighters and shots.
local Fight = {}
Fight.__index = Fight

-- walls has left and right, the x of each wall's inner face. Omit the walls for an open stage.
function Fight.new(walls)
  return setmetatable({
    left = walls and walls.left or -NO_WALL, right = walls and walls.right or NO_WALL,
    tick = 0, hitstop = 0, launched = 0, fighters = {}, shots = {},
  }, Fight)
end

-- Adds a fighter with its feet at x, which must be a whole number, facing 1 (right) or -1. In a top-down game, pass a y too.
-- Fighters on the same team cannot hit one another, and 0 means no team.
function Fight:add(data, x, facing, y, team)
  local body = Body.new(#self.fighters + 1, data)
  body.x, body.y, body.facing, body.team = x, y or 0, facing or 1, team or 0
  self.fighters[body.index] = body
  return body
end

local function launch(fight, body)
  for _, projectile in ipairs(body.pose.projectiles) do
    fight.launched = fight.launched + 1
    fight.shots[#fight.shots + 1] = Shot.new(fight.launched, body, projectile, fight.tick)
  end
end

-- Records the contact on the attacker's move and on the projectile, if there is one. Only a melee hit freezes the attacker.
local function credit(fight, contact)
  local owner, shot, hit = contact.by, contact.shot, contact.hit
  if owner.swing == contact.swing then
    owner.swingHit, owner.swingBlocked = owner.swingHit or not contact.blocked, owner.swingBlocked or contact.blocked
  end
  if shot then
    shot.struck = Strikes.having(shot.struck, hit, contact.target, shot.age)
  else
    owner.struck = Strikes.having(owner.struck, hit, contact.target, owner.tick)
    owner.frozen, fight.hitstop = math.max(owner.frozen, hit.hitstop), math.max(fight.hitstop, hit.hitstop)
  end
end

local function apply(fight, contacts)
  local impacts = {}
  for i, body in ipairs(fight.fighters) do impacts[i] = Impact.new(body) end
  for _, contact in ipairs(contacts) do impacts[contact.target.index]:take(contact) end
  for _, impact in ipairs(impacts) do impact:settle() end
  for _, impact in ipairs(impacts) do impact:recoil(fight.left, fight.right) end
  for _, contact in ipairs(contacts) do credit(fight, contact) end
end

-- Call on every fixed update, even during hitstop, with one input for each fighter in the order added. An input may have
--   move (a name), walk (-1 left, 1 right), jump, crouch, guard ("high", "low" or "any") and face (-1 or 1).
-- In a belt-scroller, walkZ = 1 goes away from the camera. In a top-down game, aimX and aimY point the fighter, and walk = 1 goes that way.
-- What a fighter cannot do is ignored.
-- Returns this update's contacts: by, target, hit, move, shot, blocked, armoured, damage, combo, counter and health.
function Fight:step(inputs)
  local held, older, touches = self.hitstop > 0, self.launched, Touches.new(self.fighters)
  self.tick, self.hitstop = self.tick + (held and 0 or 1), math.max(0, self.hitstop - 1)
  for i, body in ipairs(self.fighters) do body:advance(inputs and inputs[i] or NOTHING, not held) end
  Pushboxes.separate(self)
  for _, body in ipairs(self.fighters) do
    if body.running and body:armed() then
      if body.into == 1 then launch(self, body) end
      touches:addHitboxes(body)
    end
  end
  for _, shot in ipairs(self.shots) do
    shot:flyTo(self.tick)
    if not held or shot.id > older then touches:addShot(shot) end
  end
  local contacts = touches:thatCount()
  if #contacts > 0 then apply(self, contacts) end
  for i = #self.shots, 1, -1 do
    if self.shots[i]:isSpent(self.left, self.right) then table.remove(self.shots, i) end
  end
  return contacts
end

local function copies(list)
  local result = {}
  for i, item in ipairs(list) do result[i] = item:copy() end
  return result
end

-- Returns a snapshot of the whole fight, for rollback. You can load the snapshot into this fight any number of times.
function Fight:save()
  return {
    tick = self.tick, hitstop = self.hitstop, launched = self.launched,
    fighters = copies(self.fighters), shots = copies(self.shots),
  }
end

-- Restores a snapshot. The fighters that add gave you stay the same objects.
-- Fighters that were added after the snapshot are removed from the fight.
function Fight:load(saved)
  self.tick, self.hitstop, self.launched, self.shots = saved.tick, saved.hitstop, saved.launched, copies(saved.shots)
  for i = #self.fighters, 1, -1 do
    if saved.fighters[i] then self.fighters[i]:restore(saved.fighters[i]) else self.fighters[i] = nil end
  end
end

return Fight
