-- Plays fights.txt with Fight, in any Lua. It is handed the module, a way to load a fighter's data, the script and a writer.
local STATES, GUARDS = { free = 0, move = 1, stun = 2, defeated = 3 }, { none = 0, high = 1, low = 2, any = 3 }
local GUARD_NAMES = { "high", "low", "any" }

local function bit(flag)
  return flag and 1 or 0
end

local function describe(fight, contacts)
  local out = {}
  local function put(...)
    for _, value in ipairs({ ... }) do out[#out + 1] = string.format("%d", value) end
  end
  put(fight.tick, fight.hitstop)
  for _, body in ipairs(fight.fighters) do
    put(body.x, body.y, body.z, body.health, body.invulnerable, body.facing, body.flip, body.indexes[body.animation.name] - 1, body.frame - 1, STATES[body.state], body.age,
      body.locked, body.frozen, body.slideX, body.slideY, GUARDS[body.guard], body.damage, body.combo,
      bit(body:canAct()), bit(body:airborne()), bit(body:down()), #body.events)
    for _, boxes in ipairs({ { body:pushbox() }, body:hurtboxes(), body:hitboxes(), body:boxes("pickup") }) do
      local sum = 0
      for _, box in ipairs(boxes) do sum = sum + box.x + 3 * box.y + 5 * box.w + 7 * box.h end
      put(sum)
    end
  end
  for _, shot in ipairs(fight.shots) do put(shot.id, shot.owner.index - 1, shot.fineX, shot.fineY) end
  for _, c in ipairs(contacts) do
    put(c.by.index - 1, c.target.index - 1, c.by.indexes[c.move] - 1, c.hit.id, bit(c.blocked), bit(c.armoured), c.damage, c.combo, bit(c.counter), c.health, #c.hurtbox)
  end
  return table.concat(out, " ")
end

return function(Fight, dataOf, script, write)
  local fight, saved
  for line in script:gmatch("[^\n]+") do
    local n = {}
    for word in line:gmatch("%S+") do n[#n + 1] = tonumber(word) end
    if n[1] == 0 then
      fight = Fight.new({ left = n[2] ~= 0 and n[2] or nil, right = n[3] ~= 0 and n[3] or nil })
      for at = 4, #n, 6 do fight:add(dataOf(n[at]), n[at + 1], n[at + 2], n[at + 3], n[at + 4]).z = n[at + 5] end
    elseif n[1] == 1 then
      local inputs = {}
      for i, body in ipairs(fight.fighters) do
        local at = 9 * i - 7
        inputs[i] = {
          move = n[at] >= 0 and body.data.animations[n[at] + 1].name or nil, walk = n[at + 1], jump = n[at + 2] == 1,
          crouch = n[at + 3] == 1, guard = GUARD_NAMES[n[at + 4]], face = n[at + 5], aimX = n[at + 6], aimY = n[at + 7], walkZ = n[at + 8],
        }
      end
      write(describe(fight, fight:step(inputs)))
    elseif n[1] == 2 then
      saved = fight:save()
    else
      fight:load(saved)
    end
  end
end
