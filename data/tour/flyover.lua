-- A flight just over the treetops, from the glade by the fall and the pines to the pond.

local camp_x, camp_z = stage.landmark("glade")
local knots = {}

-- The eye is at an offset from the landmark, and looks at a height over it. The camp stands in for
-- a landmark that a land lacks.
local function pass(name, east, south, height, looks_up)
  local x, z = stage.landmark(name)
  x, z = x or camp_x, z or camp_z
  local eye_y = stage.ground(x + east, z + south) + height
  knots[#knots + 1] = { x + east, eye_y, z + south, x, stage.ground(x, z) + looks_up, z }
end

pass("glade", -45, -30, 20, 4)
pass("glade", -12, -30, 22, 6)
pass("fall", -16, -66, 26, 4)
pass("fall", 0, -40, 15, 2)
pass("fall", 2, -26, 18, 4)
pass("pines", -34, 24, 29, 17)
pass("pines", 10, 38, 29, 17)
pass("pond", 56, 46, 26, 6)
pass("pond", 42, 8, 11, 3)
pass("pond", 30, -4, 7, 2)

tour.fair_weather(9.5)

stage.each_frame(function(share)
  stage.camera(tour.along(knots, 1, share), tour.along(knots, 2, share),
    tour.along(knots, 3, share), tour.along(knots, 4, share), tour.along(knots, 5, share),
    tour.along(knots, 6, share), 48)
end)
