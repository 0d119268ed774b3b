-- Keeps fighters apart and within the walls. Every pair is judged before anyone moves, so order gives no one an edge.
local path = ...
local here = type(path) == "string" and path:gsub("hitsmith_%a+$", "") or "./"
local Fighter = require(here .. "hitsmith")

local MOST_PASSES = 64

local abs, ceil, max, min = math.abs, math.ceil, math.max, math.min

local Pushboxes = {}

local function solid(body)
  return not body.data.passable and not body:defeated()
end

-- Adds the pushes that would part two fighters.
local function part(fight, first, second, pushes)
  if not solid(first) or not solid(second) then return end
  if abs(first.z - second.z) > max(first.data.depth or 0, second.data.depth or 0) then return end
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
  local width = left.x + left.w - right.x
  local firstAbove = 2 * a.y + a.h <= 2 * b.y + b.h
  local height = firstAbove and a.y + a.h - b.y or b.y + b.h - a.y
  if fight.fighters[1].data.above and height < width then
    push(firstAbove and first or second, 0, -ceil(height / 2))
    push(firstAbove and second or first, 0, ceil(height / 2))
  else
    push(firstOnLeft and first or second, right.x + right.w >= fight.right and -width or -ceil(width / 2), 0)
    push(firstOnLeft and second or first, left.x <= fight.left and width or ceil(width / 2), 0)
  end
end

function Pushboxes.separate(fight)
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

return Pushboxes
