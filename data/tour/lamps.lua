-- Lanterns are lit one by one, up to the renderer's budget of lights.

local x, z = tour.meadow()
local most = stage.light_budget
local apart = 5.8
local colours = { { 3.6, 1.9, 0.6 }, { 3.8, 1.5, 0.4 }, { 3.4, 2.1, 0.8 } }

for n = 1, most do
  local east, south = tour.sunflower(n, apart)
  local post_x, post_z, heading = x + east, z + south, tour.between(0, tour.turn)
  local lamp_x, lamp_z = post_x + 0.45 * math.sin(heading), post_z + 0.45 * math.cos(heading)
  stage.instance { model = "lantern", at = { post_x, 0, post_z }, heading = heading, glow = 1,
    from = n }
  stage.light { at = { lamp_x, 1.6, lamp_z }, reach = 5, colour = colours[n % #colours + 1],
    halo = 0.8, from = n }
end
for n, clip in ipairs { "talk", "listen", "drink" } do
  local angle = n * tour.turn / 3
  stage.actor { seed = n, clip = clip, ahead = n, heading = angle + math.pi,
    at = { x + 0.7 * math.sin(angle), 0, z + 0.7 * math.cos(angle) } }
end

stage.ramp(most)
tour.fair_weather(23.5)

local farthest = 9 + 0.45 * apart * math.sqrt(most)
stage.each_frame(function(share)
  local distance = tour.mix(8, farthest, share)
  tour.look_at(x, z, 1.8, tour.mix(1.0, 1.7, share), distance, 0.27 * distance)
end)
