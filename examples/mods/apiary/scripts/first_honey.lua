-- Tells the player of the first honey. The table `state` is saved, so it does so only once.

on("hour", function()
  if not state.told and world.village().stock.honey > 0 then
    state.told = true
    game.notify("The first honey is in.")
  end
end)
