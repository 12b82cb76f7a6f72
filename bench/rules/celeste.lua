local abs, min, max = math.abs, math.min, math.max
local function approach(x, target, step)
  if x > target then return max(x - step, target) else return min(x + step, target) end
end
local top, launch, gravity, ice, dt = 90.0, 105.0, 900.0, false, 0.0166667
local x, y, vx, vy, lift = 0.0, 0.0, 0.0, 0.0, 0.0
local xs, ys, vxs, vys, lifts = {x}, {y}, {vx}, {vy}, {lift}
local left, right = 0.0, 1.0
for tick = 1, 100000 do
  local jump = tick <= 45 and tick >= 10
  local way = right - left
  local grip = y > 0 and 0.65 or ice and 0.3 or 1.0
  vx = approach(vx, top * way, (vx * way > top and 400 or 1000) * grip * dt)
  lift = jump and max(lift - dt, 0.0) or 0.0
  if y > 0 then
    local floating = jump and abs(vy) < 40
    vy = approach(vy, -160.0, (floating and gravity / 2 or gravity) * dt)
    if lift > 0 then vy = launch end
  elseif tick == 10 then
    vx = vx + 40 * way
    vy = launch
    lift = 0.2
  end
  x = x + vx * dt
  y = y + vy * dt
  if y <= 0 then y = 0.0; vy = 0.0 end
  local row = tick + 1
  xs[row], ys[row], vxs[row], vys[row], lifts[row] = x, y, vx, vy, lift
end
return x + y + vx + vy + lift
