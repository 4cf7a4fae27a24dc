-- What the scenes share. This runs before each one's own file.

tour = { turn = 2 * math.pi, golden_angle = math.pi * (3 - math.sqrt(5)) }

function tour.mix(from, to, share)
  return from + (to - from) * share
end

-- From 0 at `low` to 1 at `high`, with no jolt at either.
function tour.ease(low, high, value)
  local share = math.min(1, math.max(0, (value - low) / (high - low)))
  return share * share * (3 - 2 * share)
end

function tour.between(low, high)
  return tour.mix(low, high, math.random())
end

-- A count, as the setting `scale` has it.
function tour.scaled(count)
  return math.max(1, math.floor(count * stage.scale))
end

-- The nth of places that wind outwards and are about `apart` from one another.
function tour.sunflower(n, apart)
  local out, angle = 0.56 * apart * math.sqrt(n), n * tour.golden_angle
  return out * math.sin(angle), out * math.cos(angle)
end

-- Open ground across the pond from the town, where things are staged.
function tour.meadow()
  local x, z = stage.landmark("pond")
  return x + 66, z + 14
end

function tour.fair_weather(hour)
  stage.hour(hour)
  stage.weather(0, 0, 0.3)
end

-- From `distance` away on a heading, at a point. Heights are over the ground there.
function tour.look_at(x, z, height, heading, distance, eye_height)
  local eye_x, eye_z = x + distance * math.sin(heading), z + distance * math.cos(heading)
  local ground = stage.ground(x, z)
  local eye_y = math.max(ground, (stage.ground(eye_x, eye_z))) + eye_height
  stage.camera(eye_x, eye_y, eye_z, x, ground + height, z)
end

-- One number of a cubic B-spline, which runs from the first knot to the last as `share` runs to 1.
function tour.along(knots, part, share)
  local place = share * (#knots + 1)
  local first = math.floor(place)
  local t = place - first
  local rest = 1 - t
  local a = knots[math.max(1, math.min(#knots, first - 1))][part]
  local b = knots[math.max(1, math.min(#knots, first))][part]
  local c = knots[math.min(#knots, first + 1)][part]
  local d = knots[math.min(#knots, first + 2)][part]
  return (a * rest ^ 3 + b * ((3 * t - 6) * t * t + 4) + c * ((3 * rest - 6) * rest * rest + 4)
    + d * t ^ 3) / 6
end
