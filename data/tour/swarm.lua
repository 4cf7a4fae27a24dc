-- A bonfire at dusk throws ever more sparks, and fireflies gather round it.

local x, z = tour.meadow()
local most, batch = tour.scaled(6000), 20

stage.instance { model = "campfire", at = { x, 0, z }, glow = 1 }
stage.light { at = { x, 1.5, z }, reach = 15, colour = { 2.8, 1.35, 0.45 } }
stage.particles { kind = "flames", at = { x, 0.45, z }, radius = 0.4, height = 1.3, count = 22,
  colour = { 1, 0.66, 0.22 } }
for n, clip in ipairs { "talk", "drink", "idle", "listen" } do
  local angle = 2.6 + 0.8 * n
  stage.actor { seed = 10 + n, clip = clip, ahead = n, heading = angle + math.pi,
    at = { x + 2.9 * math.sin(angle), 0, z + 2.9 * math.cos(angle) } }
end

for n = 1, math.ceil(most / batch) do
  local from = (n - 1) * batch + 1
  local count = math.min(batch, most - from + 1)
  if n % 3 == 1 then
    stage.particles { kind = "sparks", at = { x, 0.8, z }, radius = 5, height = 9,
      colour = { 0.9, 0.55, 0.18 }, count = count, from = from }
  else
    local angle, out = tour.between(0, tour.turn), tour.between(7, 34)
    stage.particles { kind = "fireflies", radius = 4, height = 4, colour = { 0.75, 0.95, 0.3 },
      at = { x + out * math.sin(angle), 0.2, z + out * math.cos(angle) }, count = count,
      from = from }
  end
end

stage.ramp(most)
tour.fair_weather(22.3)

stage.each_frame(function(share)
  tour.look_at(x, z, 2.4, tour.mix(1.7, 0.9, share), tour.mix(10, 16, share),
    tour.mix(2.2, 4.2, share))
end)
