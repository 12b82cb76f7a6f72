local k, damping, dt = 4.0, 0.001, 0.01
local x, v, y, w = 1.0, 0.0, 0.0, 0.0
local xs, vs, ys, ws = {x}, {v}, {y}, {w}
for tick = 1, 100000 do
  local stretch = y - x
  local pull = k * stretch + 0.5 * stretch * stretch * stretch
  v = v + (pull - k * x - damping * v) * dt
  w = w + (1 - pull - damping * w / (1 + w * w)) * dt
  x = x + v * dt
  y = y + w * dt
  if x < -0.5 and v < 0 then v = -v end
  local row = tick + 1
  xs[row], vs[row], ys[row], ws[row] = x, v, y, w
end
return x + v + y + w
