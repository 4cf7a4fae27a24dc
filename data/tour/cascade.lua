-- Logs and barrels pour on to a stack of barrels, and time slows as it gives way.

local x, z = tour.meadow()
local size, rows = 1.9, 4

for row = 0, rows - 1 do
  for place = 0, rows - 1 - row do
    stage.body { model = "keg", size = size, mass = 14,
      at = { x, 0.05 + row * 0.51 * size, z + (place - (rows - 1 - row) / 2) * 0.46 * size } }
  end
end

local count, begins, lasts = tour.scaled(56), 1.2, 5
for n = 1, count do
  local is_a_log = n % 3 ~= 0
  stage.body { model = is_a_log and "logs" or "keg", variant = n, size = is_a_log and 1.7 or size,
    mass = is_a_log and 45 or 20, after = begins + lasts * (n - 1) / count,
    at = { x - 3, 10 + n % 3, z + 2.2 * math.sin(n * tour.golden_angle) },
    heading = tour.between(0.9, 2.3), pitch = tour.between(0, tour.turn),
    velocity = { tour.between(2, 3.2), -2, 0 },
    spin = { tour.between(-1.5, 1.5), tour.between(-1, 1), tour.between(-4, -1) } }
end

tour.fair_weather(10.5)

stage.each_frame(function(share)
  local slow = tour.ease(0.2, 0.24, share) - tour.ease(0.42, 0.5, share)
  stage.time_scale(tour.mix(1, 0.15, slow))
  tour.look_at(x, z, 2, tour.mix(1.8, 1.05, share), 13 - 2 * slow, 3.4)
end)
