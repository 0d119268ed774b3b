-- Gives a LÖVE character of your own the boxes and the timing that you set in Hitsmith.
local FORMAT = 1
local POLL_SECONDS = 0.25
-- In seconds. Frames end slightly early, because rounding could make a frame that ends exactly on an update last one update too long.
local EARLY = 0.0001
local SLACK = 0.001

local Link = {}
Link.__index = Link

local exports = {}
-- The anim8 animations that have Hitsmith's frame durations, each with its original frames.
local retimed = setmetatable({}, { __mode = "k" })

local function plain(name) return (name:lower():gsub("[%s_%-]", "")) end

-- A file that is only half written does not compile, and is passed over.
local function read(export)
  local text = love.filesystem.read(export.path)
  local chunk = text and text ~= export.text and loadstring(text)
  local data = chunk and chunk()
  if type(data) ~= "table" then return end
  export.text = text
  if data.format ~= FORMAT then
    error(("Hitsmith: %s has format %s, and this script reads format %d. Export it again from Hitsmith, and let the export replace the script.")
      :format(export.path, tostring(data.format), FORMAT))
  end
  export.tickRate, export.clips, export.warned = data.tickRate, {}, {}
  for _, clip in ipairs(data.animations) do export.clips[plain(clip.key)] = clip end
  for _, clip in ipairs(data.animations) do export.clips[plain(clip.name)] = clip end
end

-- path is the fighter's boxes.lua. Unless the game is fused, the link reloads that file whenever you export again.
function Link.new(path)
  exports[path] = exports[path] or { path = path, due = 0 }
  if not exports[path].clips then read(exports[path]) end
  assert(exports[path].clips, "Hitsmith: " .. path .. " could not be read")
  return setmetatable({ export = exports[path], frame = 0, struck = {}, transform = love.math.newTransform() }, Link)
end

-- Hitsmith's animation of that name, if it has as many drawings as the game's.
function Link:find(name, drawings)
  local export = self.export
  if not love.filesystem.isFused() and love.timer.getTime() >= export.due then
    export.due = love.timer.getTime() + POLL_SECONDS
    read(export)
  end
  local clip = export.clips[plain(name)]
  if not clip or #clip.drawings == drawings then return clip end
  if not export.warned[name] then
    print(("Hitsmith: '%s' has %d frames here and %d in Hitsmith, so it is left as it is. Export again."):format(name, drawings, #clip.drawings))
  end
  export.warned[name] = true
end

function Link:show(clip, frame, seconds)
  local goesOn = clip and self.clip and clip.name == self.clip.name and seconds >= self.seconds
  local first = goesOn and self.frame + 1 or 1
  if not goesOn then self.struck = {} end
  self.clip, self.frame, self.seconds = clip, frame, seconds
  for passed = first, frame do
    for _, event in ipairs(clip.frames[passed].events) do
      if self.onEvent then self.onEvent(event) end
    end
  end
end

-- For a game that times its own animations. Pass the animation's name, its number of drawings and the seconds for which it has played.
-- Returns the drawing to show, counted from 1, and whether the animation has ended.
-- It returns nil for an animation that Hitsmith does not know.
function Link:at(name, drawings, seconds)
  local clip = self:find(name, drawings)
  self.flipX, self.flipY = false, false
  if not clip then return self:show(nil, 0, 0) end
  local total = 0
  for _, frame in ipairs(clip.frames) do total = total + frame.ticks end
  local ticks = (seconds + EARLY) * self.export.tickRate
  local left, index = clip.loop and ticks % total or ticks, 1
  local within = left
  while index < #clip.frames and left >= clip.frames[index].ticks do
    left, index = left - clip.frames[index].ticks, index + 1
  end
  self:show(clip, index, within)
  return clip.frames[index].drawing + 1, not clip.loop and ticks >= total
end

-- For a game that uses anim8. Call it after the animation's update.
-- The animation gets Hitsmith's frame durations, and the boxes follow its current frame.
function Link:anim8(name, animation)
  local own = retimed[animation] or { frames = animation.frames }
  local clip = self:find(name, #own.frames)
  if clip and own.clip ~= clip then
    retimed[animation], own.clip = own, clip
    animation.frames, animation.durations, animation.intervals, animation.totalDuration = {}, {}, { 0 }, 0
    for index, frame in ipairs(clip.frames) do
      animation.frames[index] = own.frames[frame.drawing + 1]
      animation.durations[index] = frame.ticks / self.export.tickRate - (index == 1 and EARLY or 0)
      animation.totalDuration = animation.totalDuration + animation.durations[index]
      animation.intervals[index + 1] = animation.totalDuration
    end
    animation.position = math.min(animation.position, #clip.frames)
  end
  self.flipX, self.flipY = animation.flippedH, animation.flippedV
  self:show(clip, clip and animation.position or 0, animation.timer)
end

-- Tells the link where the sprite is drawn. Pass the arguments that you give to love.graphics.draw after the quad.
function Link:place(x, y, r, sx, sy, ox, oy)
  self.transform:setTransformation(x, y, r or 0, sx or 1, sy or sx or 1, ox or 0, oy or 0)
end

function Link:now() return self.clip and self.clip.frames[self.frame] or { boxes = {}, points = {} } end

function Link:world(x, y)
  local drawing = self.clip.drawings[self:now().drawing + 1]
  return self.transform:transformPoint(self.flipX and drawing.width - x or x, self.flipY and drawing.height - y or y)
end

-- The x and y to add to the position at which you draw this frame, in world units. The boxes already include this offset.
function Link:offset()
  if not self.clip then return 0, 0 end
  local fromX, fromY = self:world(0, 0)
  local toX, toY = self:world(self:now().offsetX or 0, self:now().offsetY or 0)
  return toX - fromX, toY - fromY
end

-- This frame's boxes of a kind, in world coordinates.
-- Each has x, y, w and h, and a circle or capsule also has a radius around the line from x1, y1 to x2, y2.
-- Pass a part, such as "head", to get only the boxes with that name.
function Link:boxes(kind, part)
  local found = {}
  for _, box in ipairs(self:now().boxes) do
    if box.kind == kind and (not part or box.name == part) then
      local ax, ay = self:world(box.x, box.y)
      local bx, by = self:world(box.x + box.w, box.y)
      local cx, cy = self:world(box.x, box.y + box.h)
      local dx, dy = self:world(box.x + box.w, box.y + box.h)
      local shape = { x = math.min(ax, bx, cx, dx), y = math.min(ay, by, cy, dy), radius = box.radius * math.sqrt((cx - ax) ^ 2 + (cy - ay) ^ 2) / box.h }
      shape.w, shape.h = math.max(ax, bx, cx, dx) - shape.x, math.max(ay, by, cy, dy) - shape.y
      if box.radius > 0 then
        shape.x1, shape.y1 = self:world(box.x1, box.y1)
        shape.x2, shape.y2 = self:world(box.x2, box.y2)
      end
      found[#found + 1] = shape
    end
  end
  return found
end

-- A named point of this frame in world coordinates, or nil.
function Link:point(name)
  for _, point in ipairs(self:now().points) do
    if point.name == name then return self:world(point.x, point.y) end
  end
end

-- The hit that the active hitboxes deal, with its id, damage, fields and other numbers; nil while no hitbox is active.
function Link:currentHit()
  for _, box in ipairs(self:now().boxes) do
    for _, hit in ipairs(self.clip.hits) do
      if hit.id == box.hit then
        local fields = {}
        for _, field in ipairs(hit.fields) do fields[field.key] = field.value end
        return setmetatable({ fields = fields }, { __index = hit })
      end
    end
  end
end

local function distance(x, y, shape)
  if (shape.radius or 0) == 0 then
    return math.sqrt(math.max(shape.x - x, 0, x - shape.x - shape.w) ^ 2 + math.max(shape.y - y, 0, y - shape.y - shape.h) ^ 2)
  end
  local dx, dy = shape.x2 - shape.x1, shape.y2 - shape.y1
  local along = math.min(1, math.max(0, ((x - shape.x1) * dx + (y - shape.y1) * dy) / math.max(dx * dx + dy * dy, 1e-9)))
  return math.sqrt((x - shape.x1 - along * dx) ^ 2 + (y - shape.y1 - along * dy) ^ 2) - shape.radius
end

-- Whether two shapes overlap. Edges that only touch do not.
function Link.overlaps(a, b)
  if math.min(a.x + a.w, b.x + b.w) - math.max(a.x, b.x) < SLACK or math.min(a.y + a.h, b.y + b.h) - math.max(a.y, b.y) < SLACK then return false end
  if (a.radius or 0) == 0 then a, b = b, a end
  if (a.radius or 0) == 0 then return true end
  local function gap(along) return distance(a.x1 + along * (a.x2 - a.x1), a.y1 + along * (a.y2 - a.y1), b) end
  -- The distance to the other shape has a single minimum along the line, so a ternary search finds it.
  local low, high = 0, 1
  while high - low > 1e-7 do
    local third = (high - low) / 3
    if gap(low + third) < gap(high - third) then high = high - third else low = low + third end
  end
  return gap(low) < a.radius - SLACK
end

-- Whether a hitbox overlaps another link's hurtboxes, or a table with x, y, w and h.
function Link:touches(target)
  for _, box in ipairs(self:boxes("hitboxes")) do
    for _, other in ipairs(getmetatable(target) == Link and target:boxes("hurtboxes") or { target }) do
      if Link.overlaps(box, other) then return true end
    end
  end
  return false
end

-- Whether the current hit has already struck the target during this play of the animation.
-- The call records the target as struck, so only the first call returns false.
function Link:alreadyHit(target)
  local id = (self:currentHit() or { id = 0 }).id
  self.struck[id] = self.struck[id] or {}
  local already = self.struck[id][target] == true
  self.struck[id][target] = true
  return already
end

-- Outlines the bounds of the boxes, for debugging.
function Link:draw()
  love.graphics.push("all")
  for kind, colour in pairs({ hurtboxes = { 0.24, 0.61, 1 }, hitboxes = { 1, 0.3, 0.3 } }) do
    love.graphics.setColor(colour)
    for _, box in ipairs(self:boxes(kind)) do love.graphics.rectangle("line", box.x, box.y, box.w, box.h) end
  end
  love.graphics.pop()
end

return Link
