#include <fmt/core.h>

#include "perf/memory.hpp"
#include "scripted_game.hpp"

namespace inglewold {
namespace {

using LuaFence = Scripted;

auto names_place_and_cause(const std::string& place, const std::string& cause) {
  return testing::AllOf(testing::StartsWith("mods/test.lua" + place), testing::HasSubstr(cause));
}

TEST_F(LuaFence, NothingReachesFilesProcessesOrBytecode) {
  EXPECT_NO_THROW(start(R"(
    for _, name in ipairs{"io", "os", "package", "require", "dofile", "loadfile", "debug"} do
      assert(_G[name] == nil, name)
    end
    assert(string.dump == nil and ("").dump == nil)
    assert(select(2, load("\27Lua", "x", "b")):find("binary"))
    assert(load("return 1 + x", "x", "t", {x = 2})() == 3 and load("return world")() == world))"));
  EXPECT_THAT(error_of("\x1bLuaT"), names_place_and_cause(": ", "bytecode"));
}

TEST_F(LuaFence, EveryWayOfNeverEndingIsStoppedAtItsLine) {
  for (
      const char* endless : {
          "while true do end",
          "while true do pcall(function() while true do end end) end",
          "xpcall(function() while true do end end, function() while true do end end)",
          "coroutine.resume(coroutine.create(function() while true do end end))",
          R"(coroutine.wrap(function() local x <close> = setmetatable({}, {__close = function() while true do end end}) while true do end end)())",
          "('a'):rep(5000):find('.-.-.-.-.-b')",
          "('a'):rep(5000):gsub('a*a*a*a*b', '')",
          "('ab'):rep(999):match('()(.*)[%w]*%f[a](.*)%2[^c-e]?c')",
          "(''):rep(math.maxinteger)",
          "table.move({}, 1, math.maxinteger - 1, 2)",
      }) {
    // Most of the turn is spent at a stroke, which keeps the test quick.
    EXPECT_THAT(error_of(fmt::format("pcall(table.move, nil, 1, 79e6, 1);\n{}", endless)),
                names_place_and_cause(":2: ", "instructions"))
        << endless;
  }
  EXPECT_THAT(error_of("setmetatable({}, {__gc = print})"),
              names_place_and_cause(":1: a script", "__gc"));
  EXPECT_THAT(
      error_of("table.insert(setmetatable({}, {__len = function() return 2^60 end}), 1, 1)"),
      names_place_and_cause(":1: ", "__len"));
}

TEST_F(LuaFence, MemoryIsLimitedAndCounted) {
  EXPECT_THAT(error_of("local text = 'x'\nwhile true do\ntext = text .. text\nend"),
              names_place_and_cause(":3: ", "64 MiB"));
  start("at(1, function() for i = 1, 1000 do state[i] = {} end end)");
  const std::uint64_t before = allocation_count();
  game->run(1);
  EXPECT_GE(allocation_count() - before, 1000U);
}

TEST_F(LuaFence, TheMendedLibraryStillDoesItsJob) {
  EXPECT_NO_THROW(start(R"lua(
    local list = {}
    for i = 1, 500 do list[i] = {key = i * 7919 % 10, place = i} end
    table.sort(list, function(a, b) return a.key < b.key end)
    for i = 2, #list do
      local a, b = list[i - 1], list[i]
      assert(a.key < b.key or a.key == b.key and a.place < b.place)
    end
    local keys, mixed = {}, {b = 1, a = 1, [2] = 1, [1] = 1, [false] = 1}
    for key in pairs(mixed) do keys[#keys + 1] = tostring(key) end
    assert(table.concat(keys, " ") == "1 2 a b false")
    table.insert(keys, 1, "x")
    assert(table.remove(keys, 1) == "x" and table.remove(keys) == "false")
    assert((" a b "):match("^%s*(.-)%s*$") == "a b" and ("f(a(b))"):match("%b()") == "(a(b))")
    assert(select(2, ("one two "):rep(5000):gsub("%f[%w][%a]+", "%0")) == 10000)
    assert(select(6, ("2026-01-02 03:04:05"):match("(%d+)-(%d+)-(%d+) (%d+):(%d+):(%d+)")) == "05")
    assert(select(6, ("hut,120,131,south,3,by it"):match("^(.-),(.-),(.-),(.-),(.-),(.*)$")) == "by it")
    for line in ("a line\n"):rep(9000):gmatch("(.-)\n") do assert(line == "a line") end
    assert(("say 'a' b"):match("(['\"])(.-)%1") == "'" and not pcall(string.find, "a", "[a"))
    assert(select(2, xpcall(error, function(e) return e .. "!" end, "no", 0)) == "no!")
    local count = coroutine.wrap(function(a) local b = coroutine.yield(a + 1) return b * 2 end)
    assert(count(1) == 2 and count(4) == 8))lua"));
}

TEST_F(LuaFence, NoAddressIsShown) {
  EXPECT_NO_THROW(start(R"lua(
    local list = {}
    assert(tostring(list) == "table: 0x00000001" and tostring(print) == "function: 0x00000002")
    assert(("%d%% %s %-11p|"):format(5, list, list) == "5% table: 0x00000001 0x00000001 |")
    assert(string.format("%p %p %p", "a", "a", 1) == "0x00000003 0x00000003 (null)")
    assert(tostring(coroutine.create(print)) == "thread: 0x00000004")
    assert(tostring(setmetatable({}, {__name = "Bee"})) == "Bee: 0x00000005")
    local own = setmetatable({}, {__tostring = function() return "own" end})
    assert(tostring(own) == "own" and ("%s %s %s"):format(own, nil, 1.5) == "own nil 1.5")
    assert(not pcall(tostring) and not pcall(string.format, "%p") and not pcall(string.format, "%"))
    )lua"));
  testing::internal::CaptureStderr();
  start("print({})");
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "table: 0x00000001\n");
}

TEST_F(LuaFence, ChanceFollowsTheSeed) {
  const std::string draw = R"(
    local seen = {}
    for _ = 1, 200 do seen[math.random(-1, 1)] = true assert(math.random() < 1) end
    assert(seen[-1] and seen[0] and seen[1] and not seen[2] and not seen[-2])
    command.set_target{good = "wood", amount = math.random(100000)})";
  start(draw, 1);
  const int first = shown();
  start(draw, 1);
  EXPECT_EQ(shown(), first);
  start(draw, 2);
  EXPECT_NE(shown(), first);
}

TEST_F(LuaFence, AnErrorNamesTheFileTheLineAndTheCause) {
  for (const auto& [source, error] : std::vector<std::pair<std::string, std::string>>{
           {"\nlocal = 1", ":2: <name> expected"},
           {"#!/bin/lua\r\n\r\nerror('no\\27[m', 0)", ":3: no?[m"},
           {"every(3, function()\nerror({})\nend)", ":2: it raised an error that is a table"},
           {"coroutine.wrap(function()\nerror('deep')\nend)()", ":2: deep"},
           {"\ntable.sort({1, 'a'})", ":2: attempt to compare"},
           {"local function f() return 1 + f() end\nf()", ":1: it needs more than 64 MiB"},
           {"\ncommand.set_target{good = 'wod', amount = 1}",
            R"(:2: set_target.good: unknown name "wod"; did you mean "wood"?)"},
           {"command.lay_road{from = {1, 2}}", ":1: lay_road.to: it is missing"},
           {"world.tile(1.5, 2)", ":1: tile.x: it must be a whole number, not 1.5"},
           {"local t = {} t.x = t world.tile(t)", ":1: tile: its arguments hold more than"},
           {"string.match(nil, 'a')", ":1: bad argument #1 to 'match'"},
           {"world.village(3)", ":1: village: the villages are numbered from 0 to 0"},
           {"camera.move{view = 'stret'}", ":1: camera.move.view: unknown view"},
           {"on('dead', print)", ":1: on: unknown event"},
       }) {
    EXPECT_THAT(error_of(source, 3), testing::StartsWith("mods/test.lua" + error));
  }
}

TEST_F(LuaFence, InAGameAnErrorStopsThatScriptAlone) {
  on_error = OnScriptError::kStopTheScript;
  game =
      std::make_unique<Playthrough>(new_camp(1, 64), SaveHeader{}, Conduct{.threads = 1}, keeping);
  invite(
      *game,
      {{"bad.lua", "every(2, function() error('oops') end)"},
       {"good.lua",
        "every(1, function() command.set_target{good = 'wood', amount = world.time().tick} end)"}});
  game->run(10);
  EXPECT_EQ(shown(), 10);
  const std::vector<Tiding> tidings = game->take_tidings();
  ASSERT_EQ(tidings.size(), 1U);
  EXPECT_THAT(tidings[0].words, testing::HasSubstr("bad.lua:1: oops"));
}

}  // namespace
}  // namespace inglewold
