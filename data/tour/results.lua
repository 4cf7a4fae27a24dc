-- The town in the evening, behind the card of what was measured.

local x, z = stage.landmark("glade")
tour.fair_weather(19.5)

stage.each_frame(function(share)
  stage.orbit(x, z, 0.5 + 0.04 * share, 0.42, 42)
end)
