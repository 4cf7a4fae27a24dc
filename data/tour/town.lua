-- The planning camera goes once round the town, pans in a figure of eight, and leans in and out.

local x, z = stage.landmark("glade")
stage.panel("bars")

stage.each_frame(function(share)
  local angle = share * tour.turn
  stage.orbit(x + 12 * math.sin(angle), z + 8 * math.sin(2 * angle), angle, 0.55,
    95 + 8 * math.cos(3 * angle))
end)
