-- Runs before every script. It takes away what reaches outside, and mends whatever in Lua's library
-- could outlast the instruction limit or differ from run to run.

---Makes a library function pay first for the most steps that its arguments could take.
---@type fun(original: function, steps: fun(...): number): function
local metered = ...
---Unlike getmetatable, it cannot be deceived.
---@type fun(value: any): table?
local metatable_of = select(2, ...)

local error, next, pcall, rawget, type = error, next, pcall, rawget, type
local min, sort = math.min, table.sort

dofile, loadfile, string.dump = nil, nil, nil

local load_anything = load
function load(chunk, name, _, ...)
  return load_anything(chunk, name, "t", ...)
end

-- Lua counts no instructions in a finaliser.
setmetatable = metered(setmetatable, function(_, metatable)
  if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then
    error("a script cannot have __gc")
  end
  return 0
end)

-- Nor does it in a message handler, so one is called after the stack has unwound.
local function handled(handler, succeeded, ...)
  if succeeded then
    return true, ...
  end
  return false, handler((...))
end

function xpcall(work, handler, ...)
  return handled(handler, pcall(work, ...))
end

-- Nor while it closes the variables of a coroutine that was stopped, unless pcall closes them.
local function passed_on(succeeded, ...)
  if not succeeded then
    error((...), 0)
  end
  return ...
end

for _, name in ipairs({ "create", "wrap" }) do
  local start = coroutine[name]
  coroutine[name] = function(body)
    return start(function(...)
      return passed_on(pcall(body, ...))
    end)
  end
end

-- Lua's own order of keys depends on the clock.
local RANK = { number = 1, string = 2, boolean = 3 }

local function comes_before(a, b)
  if type(a) ~= type(b) then
    return (RANK[type(a)] or 4) < (RANK[type(b)] or 4)
  elseif type(a) == "boolean" then
    return b and not a
  end
  return RANK[type(a)] ~= nil and a < b
end

local unordered_pairs = pairs
function pairs(container)
  local step, subject, first = unordered_pairs(container)
  if step ~= next or type(subject) ~= "table" then
    return step, subject, first
  end
  local keys, place, sorts_plainly = {}, 0, true
  for key in next, subject do
    keys[#keys + 1] = key
    sorts_plainly = sorts_plainly and type(key) == type(keys[1]) and (RANK[type(key)] or 4) < 3
  end
  sort(keys, not sorts_plainly and comes_before or nil)
  return function()
    repeat
      place = place + 1
    until keys[place] == nil or rawget(subject, keys[place]) ~= nil
    return keys[place], rawget(subject, keys[place])
  end, subject, nil
end

-- So does the order that its sort leaves equals in. A merge keeps them as they were.
local function merge(from, into, first, width, count, is_less)
  local left, right = first, min(first + width, count + 1)
  local left_end, right_end = right, min(right + width, count + 1)
  for place = first, right_end - 1 do
    if left < left_end and (right == right_end or not is_less(from[right], from[left])) then
      into[place], left = from[left], left + 1
    else
      into[place], right = from[right], right + 1
    end
  end
end

local function is_smaller(a, b)
  return a < b
end

function table.sort(list, is_less)
  if type(list) ~= "table" then
    error("bad argument #1 to 'sort' (table expected, got " .. type(list) .. ")")
  end
  local count, from, into, width = #list, list, {}, 1
  while width < count do
    for first = 1, count, 2 * width do
      merge(from, into, first, width, count, is_less or is_smaller)
    end
    from, into, width = into, from, 2 * width
  end
  for place = 1, count do
    list[place] = from[place]
  end
end

-- The rest loop inside the library, where no instruction is counted.
local select, tonumber = select, tonumber

local function number_in(value)
  return (tonumber(value) or 0) + 0.0
end

local function length_of(list)
  local metatable = metatable_of(list)
  if type(list) == "table" and metatable and rawget(metatable, "__len") ~= nil then
    error("the table library cannot work on a table that has __len")
  end
  return type(list) == "table" and #list or 0
end

table.insert = metered(table.insert, function(list, ...)
  return select("#", ...) > 1 and length_of(list) - number_in((...)) or 0
end)
table.remove = metered(table.remove, function(list, place)
  return place and length_of(list) - number_in(place) or 0
end)
table.move = metered(table.move, function(_, first, last)
  return number_in(last) - number_in(first)
end)
table.concat = metered(table.concat, function(list, _, first, last)
  return number_in(last or length_of(list)) - number_in(first)
end)
string.rep = metered(string.rep, function(_, count)
  return number_in(count)
end)
