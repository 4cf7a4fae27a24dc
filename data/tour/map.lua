-- The region's map, which moves with the game's clock.

local x, z = stage.landmark("glade")
stage.panel("map")
stage.time_scale(10)
stage.orbit(x, z, 0.5, 0.55, 70)
