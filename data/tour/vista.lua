-- The valley from afternoon to midnight. A shower passes, and the cubemap gives way to the stars.

local x, z = stage.landmark("glade")

stage.each_frame(function(share)
  local shower = tour.ease(0.18, 0.3, share) - tour.ease(0.36, 0.48, share)
  stage.hour(tour.mix(13, 23.2, share))
  stage.weather(0.33 * shower, 0, 0.3 + 0.6 * shower)
  tour.look_at(x + 20, z, 17, tour.mix(1.75, 1.35, share), 105, 20)
end)
