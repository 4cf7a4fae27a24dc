#include "script/fence.hpp"

#include <bit>

#include "core/files.hpp"
#include "core/folders.hpp"
#include "core/text.hpp"
#include "script/lua_addresses.hpp"
#include "script/pattern_steps.hpp"
#include "script/sandbox.hpp"

namespace inglewold {
namespace {

/// Standard output is kept for results.
int print_to_standard_error(lua_State* lua) {
  constexpr std::size_t kLongestPieceBytes = 4096;
  constexpr int kInstructionsPerPiece = 1000;
  std::string line;
  for (int argument = 1; argument <= lua_gettop(lua); ++argument) {
    Sandbox::of(lua).charge(lua, kInstructionsPerPiece);
    hide_lua_address(lua, argument);
    const std::string_view piece = luaL_tolstring(lua, argument, nullptr);
    line += argument > 1 ? "\t" : "";
    for (std::size_t start = 0; start < std::min(piece.size(), kLongestPieceBytes);) {
      const std::size_t end = std::min(piece.find_first_of("\t\n", start), kLongestPieceBytes);
      line += printable(piece.substr(start, end - start));
      line += end < std::min(piece.size(), kLongestPieceBytes) ? piece.substr(end, 1) : "";
      start = end + 1;
    }
    lua_pop(lua, 1);
  }
  line += '\n';
  std::fputs(line.c_str(), stderr);
  return 0;
}

int draw_from_the_dice(lua_State* lua) {
  constexpr int kBitsOfADouble = 53;
  Random& dice = Sandbox::of(lua).dice();
  const int given = lua_gettop(lua);
  if (given == 0) {
    lua_pushnumber(lua, static_cast<double>(dice.next() >> (64U - kBitsOfADouble)) * 0x1p-53);
    return 1;
  }
  const lua_Integer low = given == 1 ? 1 : luaL_checkinteger(lua, 1);
  const lua_Integer high = luaL_checkinteger(lua, given == 1 ? 1 : 2);
  const bool wants_all_bits = given == 1 && high == 0;
  luaL_argcheck(lua, low <= high || wants_all_bits, given, "interval is empty");
  const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
  const std::uint64_t mask = UINT64_MAX >> std::countl_zero(span | 1U);
  std::uint64_t drawn = dice.next() & mask;
  while (drawn > span) {
    drawn = dice.next() & mask;
  }
  drawn += static_cast<std::uint64_t>(low);
  lua_pushinteger(lua, static_cast<lua_Integer>(drawn));
  return 1;
}

int seed_the_dice(lua_State* lua) {
  Sandbox& sandbox = Sandbox::of(lua);
  sandbox.dice() = lua_isnone(lua, 1)
                       ? sandbox.first_dice()
                       : Random{scramble(std::bit_cast<std::uint64_t>(luaL_checknumber(lua, 1)))};
  return 0;
}

constexpr std::int64_t kStepsPerInstruction = 4;

std::string_view text_argument(lua_State* lua, int argument) {
  std::size_t size = 0;
  const char* letters = luaL_checklstring(lua, argument, &size);
  return {letters, size};
}

/// Stands for the function of the string library that its second upvalue names.
int charge_and_search(lua_State* lua) {
  const std::string_view name = lua_tostring(lua, lua_upvalueindex(2));
  PatternSearch search{.text = text_argument(lua, 1),
                       .pattern = text_argument(lua, 2),
                       .can_anchor = name != "gmatch",
                       .wants_all = name.starts_with('g')};
  const lua_Integer start = name == "gsub" ? 1 : luaL_optinteger(lua, 3, 1);
  search.from =
      std::max<lua_Integer>(1, start < 0 ? std::ssize(search.text) + start + 1 : start) - 1;
  const bool is_plain = name == "find" && lua_toboolean(lua, 4) != 0;
  constexpr std::int64_t kBytesComparedInAStep = 256;
  const std::int64_t steps =
      is_plain ? std::ssize(search.text) * std::ssize(search.pattern) / kBytesComparedInAStep
               : steps_of_search(search, Sandbox::kMostInstructions * kStepsPerInstruction);
  Sandbox::of(lua).charge(lua, steps / kStepsPerInstruction + 1);
  return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void meter_searches(lua_State* lua) {
  lua_getglobal(lua, LUA_STRLIBNAME);
  for (const char* name : {"find", "match", "gmatch", "gsub"}) {
    lua_getfield(lua, -1, name);
    lua_pushstring(lua, name);
    lua_pushcclosure(lua, charge_and_search, 2);
    lua_setfield(lua, -2, name);
  }
  lua_pop(lua, 1);
}

/// The original runs in this very frame, so that its errors still name the script's line.
int charge_and_call(lua_State* lua) {
  const int given = lua_gettop(lua);
  luaL_checkstack(lua, given + 1, nullptr);
  lua_pushvalue(lua, lua_upvalueindex(2));
  for (int argument = 1; argument <= given; ++argument) {
    lua_pushvalue(lua, argument);
  }
  lua_call(lua, given, 1);
  const double instructions = lua_tonumber(lua, -1) / kStepsPerInstruction;
  lua_pop(lua, 1);
  if (instructions > 1) {
    Sandbox::of(lua).charge(
        lua, static_cast<std::int64_t>(std::min(instructions, Sandbox::kMostInstructions + 1.0)));
  }
  return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

/// metered(original, steps): a library function that is first charged for steps(its arguments).
int make_metered(lua_State* lua) {
  lua_pushcclosure(lua, charge_and_call, 2);
  return 1;
}

int true_metatable(lua_State* lua) {
  return lua_getmetatable(lua, 1);
}

void replace_function(lua_State* lua, const char* library, const char* name, lua_CFunction with) {
  lua_getglobal(lua, library);
  lua_pushcfunction(lua, with);
  lua_setfield(lua, -2, name);
  lua_pop(lua, 1);
}

}  // namespace

void load_lua_text(lua_State* lua, std::string_view source, const std::string& chunk_name) {
  if (luaL_loadbufferx(lua, source.data(), source.size(), chunk_name.c_str(), "t") != LUA_OK) {
    lua_error(lua);
  }
}

void open_fenced_libraries(lua_State* lua) {
  constexpr std::size_t kLargestFenceBytes = std::size_t{1} << 16U;
  constexpr std::array<luaL_Reg, 6> kLibraries{{{LUA_GNAME, luaopen_base},
                                                {LUA_COLIBNAME, luaopen_coroutine},
                                                {LUA_TABLIBNAME, luaopen_table},
                                                {LUA_STRLIBNAME, luaopen_string},
                                                {LUA_UTF8LIBNAME, luaopen_utf8},
                                                {LUA_MATHLIBNAME, luaopen_math}}};
  for (const luaL_Reg& library : kLibraries) {
    luaL_requiref(lua, library.name, library.func, 1);
    lua_pop(lua, 1);
  }
  replace_function(lua, LUA_GNAME, "print", print_to_standard_error);
  replace_function(lua, LUA_MATHLIBNAME, "random", draw_from_the_dice);
  replace_function(lua, LUA_MATHLIBNAME, "randomseed", seed_the_dice);
  meter_searches(lua);
  hide_lua_addresses(lua);

  const std::string fence = read_text_file(data_folder() / "scripts/fence.lua", kLargestFenceBytes);
  load_lua_text(lua, fence, fmt::format("={}", kFenceName));
  lua_pushcfunction(lua, make_metered);
  lua_pushcfunction(lua, true_metatable);
  lua_call(lua, 2, 0);
}

}  // namespace inglewold
