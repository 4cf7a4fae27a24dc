-- Copies of one mesh spread over the meadow, as a field of grain round a scarecrow.

local x, z = tour.meadow()
local most, apart = tour.scaled(400), 1.7

stage.instance { model = "field", at = { x, 0, z }, heading = 1.4, size = 1.3 }
for n = 1, most do
  local east, south = tour.sunflower(n, apart)
  local shade = tour.between(0.9, 1.1)
  stage.instance { model = "field.ripe", detail = 1, at = { x + east, 0, z + south },
    heading = tour.between(0, tour.turn), size = tour.between(0.95, 1.15),
    dye = { shade, shade, shade }, from = n }
end

stage.ramp(most)
tour.fair_weather(9.5)

stage.each_frame(function(share)
  local distance = tour.mix(9, 30, share)
  tour.look_at(x, z, 1, tour.mix(1.1, 1.7, share), distance, 0.22 * distance)
end)
