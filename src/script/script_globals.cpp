#include "script/script_globals.hpp"

#include <algorithm>

#include "core/files.hpp"
#include "core/folders.hpp"
#include "script/fence.hpp"
#include "script/sandbox.hpp"

namespace inglewold {
namespace {

/// In order, of the value on top of the stack, if it is a table.
std::vector<std::string> names_in_lua_table(lua_State* lua) {
  std::vector<std::string> names;
  if (lua_type(lua, -1) == LUA_TTABLE) {
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
      if (lua_type(lua, -2) == LUA_TSTRING) {
        names.emplace_back(lua_tostring(lua, -2));
      }
    }
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace

LuaGlobals globals_of_a_script() {
  constexpr std::size_t kLargestAnnotationsBytes = std::size_t{1} << 20U;
  const std::filesystem::path folder = data_folder() / "scripts/types";
  LuaGlobals globals;
  Sandbox(folder, {}).take_turn([&](lua_State* lua) {
    for (const char* file : {"verbs.lua", "events.lua"}) {
      load_lua_text(lua, read_text_file(folder / file, kLargestAnnotationsBytes), file);
      lua_call(lua, 0, 0);
    }
    lua_pushglobaltable(lua);
    for (const std::string& name : names_in_lua_table(lua)) {
      lua_getfield(lua, -1, name.c_str());
      globals[name] = names_in_lua_table(lua);
      lua_pop(lua, 1);
    }
  });
  globals["_G"].clear();  // It gains whatever the script defines.
  return globals;
}

}  // namespace inglewold
