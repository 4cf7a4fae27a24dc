-- Flies from view to view, each in its own light, and times each as a benchmark scene.
--
--   INGLEWOLD_BENCHMARK=1 inglewold --scenario town --script data/scripts/examples/postcards.lua

local TICKS_PER_SECOND = 10
local FLIGHT_SECONDS = 2
local STAY_SECONDS = 3

local POSTCARDS = {
  { view = "overview", hour = 7, caption = "Morning over the valley" },
  { view = "street", hour = 13, caption = "The street at noon" },
  { view = "campfire", hour = 21.5, caption = "Dusk by the fire" },
}

local function finish()
  light.release()
  camera.move({ view = "camp", seconds = FLIGHT_SECONDS })
  if benchmark.isArmed() then
    game.quit()
  end
end

local function show(number)
  benchmark.endScene()
  local card = POSTCARDS[number]
  if not card then
    return finish()
  end
  camera.move({ view = card.view, seconds = FLIGHT_SECONDS })
  light.hold(card.hour, FLIGHT_SECONDS)
  after(FLIGHT_SECONDS * TICKS_PER_SECOND, function()
    benchmark.begin(card.view)
    game.notify(card.caption, STAY_SECONDS)
    after(STAY_SECONDS * TICKS_PER_SECOND, function()
      show(number + 1)
    end)
  end)
end

on("start", function()
  show(1)
end)
