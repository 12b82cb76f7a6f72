local abs, min = math.abs, math.min
local accel, drag, gravity, top = 0.9, 0.91, 0.08, 6.0
local x, y, vx, vy = 0.0, 0.0, 0.0, 0.0
local xs, ys, vxs, vys = {x}, {y}, {vx}, {vy}
for tick = 1, 100000 do
  local push = y > 0 and accel * 0.2 or accel
  vx = (vx + push) * drag
  vx = min(vx, top)
  if abs(vy) < 0.003 then vy = 0.0 end
  if y == 0 and vx > 2 then vy = 0.42 + 0.01 * vx; vx = vx + 0.2 end
  x = x + vx
  y = y + vy
  vy = (vy - gravity) * 0.98 - 0.001 * vy * abs(vy)
  if y <= 0 then y = 0.0; vy = 0.0; vx = vx * 0.6 end
  if x > 1000 then x = x - 1000 end
  local row = tick + 1
  xs[row], ys[row], vxs[row], vys[row] = x, y, vx, vy
end
return x + y + vx + vy
