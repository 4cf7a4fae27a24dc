-- Each ledger in turn, in each language, beside somebody's own panel.

local x, z = stage.landmark("glade")
local languages = { stage.languages() }
local panels = { "goods", "work", "folk", "charts", "chains" }

stage.each_frame(function(share)
  local turn = math.min(#languages * #panels - 1, math.floor(share * #languages * #panels))
  stage.language(languages[1 + turn // #panels])
  stage.panel(panels[1 + turn % #panels])
  stage.orbit(x, z, 0.4 + 0.5 * share, 0.5, 55)
end)
