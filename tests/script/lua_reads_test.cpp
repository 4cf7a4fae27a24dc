#include <fmt/core.h>

#include "core/files.hpp"
#include "core/folders.hpp"
#include "script/script_globals.hpp"
#include "scripted_game.hpp"

namespace inglewold {
namespace {

using LuaReads = Scripted;

std::string unknown_lua_names_in(std::string_view source) {
  std::string found;
  for (const UnknownLuaRead& read : unknown_reads_in(source, globals_of_a_script())) {
    found += fmt::format("{} {}>{};", read.line, read.name, read.meant);
  }
  return found;
}

TEST_F(LuaReads, MisspeltNamesAreFoundWithoutRunningThem) {
  EXPECT_EQ(unknown_lua_names_in(R"lua(--[[ A
    comment. ]] local amount = 1
    if false then game.notfy("a") pirnt(amuont + 1, amuont) end
    local t = { game = 1, wrold.time(), floor(1.5) }
    world.notify "b"
    return os.time())lua"),
            "3 game.notfy>game.notify;3 pirnt>print;3 amuont>amount;4 wrold>world;"
            "4 floor>math.floor;5 world.notify>game.notify;6 os>;");
}

TEST_F(LuaReads, ValidScriptsRaiseNoAlarm) {
  for (const char* source : {
           "#!/bin/lua x\nprint('a \\' b', [==[ c ]] d ]==], 1e3, 0xA.8p1, .5, 3. .. 'e') -- f",
           "local a <const>, b = 1 for i, v in pairs({}) do print(a, b, i, v) end",
           "function f(a, ...) return a, g() end function g() end local function h() h() end",
           "a, state.b, state[1], c = 1, 2, 3, 4 print(a, c, state.anything)",
           "local t = { k = 1, f = function() n, m = 1, 2 end } function t:go() return self, n end",
           "goto on_we ::on_we:: print(1)",
           "function string.trim() end math.tau, x = 6, 1 print(string.trim(), math.tau)",
           "local w = world w.more = print world.more()",
           "for name in pairs({}) do math[name] = 1 end print(math.any)",
           "local light = {} print(light.any)",
           "local u = table.unpack or unpack if world.later then world.later() end",
           "if os and os.time then os.time() end",
           "_G['made'] = 1 print(made, _G.made)",
           "local _ENV = { made = 1 } return made, world.any",
       }) {
    EXPECT_EQ(unknown_lua_names_in(source), "") << source;
  }
  for (const auto& file : std::filesystem::directory_iterator(data_folder() / "scripts/examples")) {
    EXPECT_EQ(unknown_lua_names_in(read_text_file(file.path(), 1U << 20U)), "") << file.path();
  }
}

TEST_F(LuaReads, TheKnownNamesAreThoseOfARunningGame) {
  std::string known;
  for (const auto& [name, fields] : globals_of_a_script()) {
    known += fmt::format("['{}'] = true,", name);
    for (const std::string& field : fields) {
      known += fmt::format("['{}.{}'] = true,", name, field);
    }
  }
  EXPECT_NO_THROW(start("local known = {" + known + R"(}
    local function strike(path) assert(known[path], path) known[path] = nil end
    for name, value in pairs(_G) do
      strike(name)
      for field in pairs(type(value) == "table" and value ~= _G and value or {}) do
        strike(name .. "." .. field)
      end
    end
    assert(next(known) == nil, (next(known))))"));
}

}  // namespace
}  // namespace inglewold
