-- Brings a new camp through its first winter: it builds down a list, and keeps trees marked.
--
--   inglewold sim --days 12 --script data/scripts/examples/first_winter.lua

local HOUR = 600
local PLAN = { "forager_hut", "hut", "woodshed", "hut", "hunting_lodge", "fishery", "hut" }
local TREES_MARKED = 10
local WOOD_WANTED = 60

-- The table `state` is saved with the game, so a loaded one goes on down the list.
state.planned = state.planned or 0

local function count_sites()
  local sites = 0
  for _, building in ipairs(world.buildings()) do
    sites = sites + (building.stage == "site" and 1 or 0)
  end
  return sites
end

local function plan_the_next()
  local kind = PLAN[state.planned + 1]
  if kind and count_sites() < 2 then
    local site = world.find_site(kind)
    if site then
      command.place_building(site)
    end
    state.planned = state.planned + 1
  end
end

local function mark_trees()
  local village = world.village()
  local marked = village.marked
  if village.stock.wood >= WOOD_WANTED then
    return
  end
  for _, tree in ipairs(world.resources(village.centre, 30)) do
    if marked >= TREES_MARKED then
      return
    end
    local area = { from = tree.tile, to = tree.tile }
    if tree.gives == "wood" and tree.ripe and command.mark_trees({ area = area }) then
      marked = marked + 1
    end
  end
end

on("start", function()
  command.set_target({ good = "firewood", amount = 150 })
  command.set_target({ good = "berries", amount = 300 })
end)

every(HOUR, function()
  plan_the_next()
  mark_trees()
end)

on("built", function(building)
  print(("Day %d: the %s stands."):format(world.time().day, building.kind))
end)

on("died", function(news)
  print(news.words)
end)
