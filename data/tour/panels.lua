-- Each ledger in turn, in each language, beside somebody's own panel.

local x, z = stage.landmark("camp")
local languages = { stage.languages() }
local panels = { "goods", "work", "folk", "charts", "chains" }

local function one_of(list, share)
  return list[math.min(#list, 1 + math.floor(share * #list))]
end

stage.each_frame(function(share)
  stage.language(one_of(languages, share))
  stage.panel(one_of(panels, (share * #languages) % 1))
  stage.orbit(x, z, 0.4 + 0.5 * share, 0.5, 55)
end)
