-- A crowd gathers, each in their own time, behind one who walks and stands by turns.

local x, z = tour.meadow()
local facing = 1.35
local most = math.min(400, tour.scaled(120))
local clips = { "idle", "talk", "drink", "watch", "listen", "carry", "eat", "sow", "hammer" }

-- Rows curve round the one in front, and each is longer than the last.
local row, seat = 1, 0
for n = 1, most do
  local seats, out = 5 + 2 * row, 2.6 + 1.35 * row
  local aside = (seat % 2 == 0 and 1 or -1) * math.ceil(seat / 2) + (row % 2) / 2 - 0.25
  local angle = facing + math.pi + (1.15 * aside + tour.between(-0.2, 0.2)) / out
  out = out + tour.between(-0.3, 0.3)
  stage.actor { seed = 100 + n, clip = clips[math.random(#clips)], age = math.random(8, 64),
    at = { x + out * math.sin(angle), 0, z + out * math.cos(angle) },
    heading = angle + math.pi + tour.between(-0.5, 0.5), ahead = tour.between(0, 60), from = n }
  seat = seat + 1
  if seat == seats then
    row, seat = row + 1, 0
  end
end

local walker = stage.actor { seed = 4, clip = "idle", at = { x, 0, z } }
local speed, radius, fade, turn_lasts = 1.8, 1.4, 0.5, 2.4
local walked, last = 0, 0

stage.ramp(most)
tour.fair_weather(9.5)

stage.each_frame(function(share, seconds)
  local within = seconds % (2 * turn_lasts)
  local pace = tour.ease(0, fade, within) - tour.ease(turn_lasts, turn_lasts + fade, within)
  walked, last = walked + speed * pace * (seconds - last), seconds
  local angle = walked / radius - math.pi / 2
  stage.play(walker, within < turn_lasts and "walk" or "idle", fade)
  stage.move(walker, x + radius * math.sin(angle), z + radius * math.cos(angle),
    angle + math.pi / 2)
  tour.look_at(x, z, 1.65, facing + tour.mix(0.2, -0.15, share), tour.mix(6.2, 7.5, share),
    tour.mix(2, 2.7, share))
end)
