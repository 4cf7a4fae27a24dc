-- Low along the shore of the pond, where the water mirrors most.

local x, z = stage.landmark("pond")
tour.fair_weather(9)

stage.each_frame(function(share)
  tour.look_at(x, z, 2.5, tour.mix(0.7, 1.7, share), 19, tour.mix(3.2, 2.2, share))
end)
