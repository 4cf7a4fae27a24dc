#pragma once

#include <lua.hpp>

#include <exception>
#include <string>
#include <string_view>

namespace inglewold {

/// What Lua's messages call data/scripts/fence.lua.
inline constexpr std::string_view kFenceName = "fence";

/// Gives a Sandbox the parts of Lua's library that touch nothing outside it, mended so that they
/// always end and give the same results on every run.
void open_fenced_libraries(lua_State* lua);

/// Pushes the function that some source text compiles to, or raises a Lua error.
void load_lua_text(lua_State* lua, std::string_view source, const std::string& chunk_name);

/// For the body of a C function. Lua would catch our exceptions, but lose what they say.
template <class Body>
int as_lua_errors(lua_State* lua, Body body) {
  try {
    return body();
  } catch (const std::exception& error) {
    return luaL_error(lua, "%s", error.what());
  }
}

}  // namespace inglewold
