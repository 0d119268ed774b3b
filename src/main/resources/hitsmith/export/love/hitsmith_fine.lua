-- Arithmetic in whole numbers. Division rounds toward zero, so a mirrored fight gives the mirrored result.
local Fine = {}

-- A fine value is in thousandths of a pixel.
Fine.PER_PIXEL = 1000

function Fine.divide(a, b)
  return a < 0 and 0 - math.floor(-a / b) or math.floor(a / b)
end

function Fine.sign(value)
  return value > 0 and 1 or value < 0 and -1 or 0
end

-- The whole pixels to move on one tick, when a distance is spread over several ticks.
function Fine.share(distance, tick, ticks)
  return Fine.divide(distance * tick, ticks) - Fine.divide(distance * (tick - 1), ticks)
end

-- The distance to move along each axis, to cover a distance in one of the eight directions.
function Fine.perAxis(dx, dy, distance)
  if dx == 0 or dy == 0 then return distance end
  return Fine.sign(distance) * math.floor((math.abs(distance) * 707 + 500) / Fine.PER_PIXEL)
end

function Fine.fallen(down, gravity, ticks)
  return down * ticks + gravity * math.floor(ticks * (ticks + 1) / 2)
end

-- The part of a distance that is covered after age ticks, when the movement slows evenly to a stop over the given number of ticks.
function Fine.eased(distance, age, ticks)
  return Fine.divide(distance * age * (2 * ticks - age), ticks * ticks)
end

return Fine
