-- Records which fighters an attack or a projectile has struck. A list is replaced, never changed, so saved states share it.
local Strikes = {}

Strikes.NONE = {}

function Strikes.allows(strikes, hit, target, tick)
  for _, earlier in ipairs(strikes) do
    if earlier.hit == hit.id and earlier.target == target then
      return hit.rehit > 0 and tick - earlier.tick >= hit.rehit
    end
  end
  return true
end

function Strikes.having(strikes, hit, target, tick)
  local all = { { hit = hit.id, target = target, tick = tick } }
  for _, earlier in ipairs(strikes) do
    if earlier.hit ~= hit.id or earlier.target ~= target then all[#all + 1] = earlier end
  end
  return all
end

return Strikes
