---@meta

---What a script keeps. It is saved with the game, and is as it was when the script runs again after
---a load. It may hold numbers, text, booleans and tables, up to 1 MiB.
---@type table
state = {}

---@alias Handle integer

---Calls a function after each tick in which something happens. "start" comes once, when the script
---first joins a town.
---@param event "news"|"arrived"|"born"|"came_of_age"|"married"|"bitten"|"slew"|"died"|"milestone"|"beasts_came"|"livestock_taken"
---| "caravan_came"|"caravan_robbed"|"emigrated"|"word_came"|"promise_kept"|"promise_broken"|"raided"|"raid_repelled"
---@param handler fun(news: News)
---@return Handle
---@overload fun(event: "start"|"hour"|"day"|"season", handler: fun(time: Time)): Handle
---@overload fun(event: "built", handler: fun(building: Building)): Handle
function on(event, handler) end

---Calls a function whenever the tick is a multiple of a number.
---@param ticks integer
---@param handler fun()
---@return Handle
function every(ticks, handler) end

---Calls a function at a tick, unless that has passed.
---@param tick integer
---@param handler fun()
---@return Handle
function at(tick, handler) end

---Calls a function once, some ticks from now. A save does not hold this timer.
---@param ticks integer
---@param handler fun()
---@return Handle
function after(ticks, handler) end

---Ends a handler or a timer.
---@param handle Handle
function cancel(handle) end

---Whether this run's frames are being recorded.
---@return boolean
function benchmark.isArmed() end
